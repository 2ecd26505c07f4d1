// The personas: their voice profiles, examples and history.

import { call, download, own, session } from "./api.js";
import { counted, fill, form, h, load, note, save } from "./dom.js";
import { importer, reportCard } from "./importer.js";

const PAGE = 12;
const KINDS = {
  habit: "Habits",
  address: "Forms of address",
  any: "Anywhere",
  statement: "On statements",
  question: "On questions",
  request: "On requests",
  good: "On good news",
  bad: "On bad news",
  phrase: "Other phrases",
};

export function personasView() {
  const [list, detail, newOne] = [h("div.roster"), h("div.stack"), h("div")];

  async function open(name, report) {
    session.persona = name;
    const show = async () => {
      await session.refresh();
      drawList();
      return sections(name, report, open, drawList);
    };
    await load(detail, show, "Finding the voice…");
  }

  function drawList() {
    const entry = ({ name, examples }) =>
      h(
        "button",
        { "aria-pressed": name === session.persona, onclick: () => open(name) },
        name,
        h("small", examples.toLocaleString("en")),
      );
    fill(list, session.personas.map(entry));
  }

  function drawImporter() {
    const done = (report) => {
      drawImporter();
      open(report.persona.name, report);
    };
    fill(newOne, importer(null, done));
  }

  drawImporter();
  drawList();
  if (session.persona) open(session.persona);
  else fill(detail, note("empty", "There are no personas yet. Drop a file to make one."));
  return [h("aside.stack", newOne, list), detail];
}

async function sections(name, report, open, drawList) {
  const [summary, voice, past, problem] = [h("p.muted"), h("div.stack"), h("div"), h("div.toast")];

  /** Makes a change, and draws again what every change affects. */
  async function change(method, path, body) {
    try {
      await call(method, own(name, path), body);
      await Promise.all([draw(), session.refresh()]);
      drawList();
      fill(problem);
      return true;
    } catch (error) {
      fill(problem, note("error", error.message));
      return false;
    }
  }

  async function draw() {
    const [found, { versions }] = await Promise.all([
      call("GET", own(name)),
      call("GET", own(name, "/history")),
    ]);
    const registers = found.voice.registers.join(", ");
    fill(
      summary,
      `${counted(found.examples, "example")} · version ${found.version} · ${registers}`,
    );
    const focused = voice.contains(document.activeElement) && document.activeElement.textContent;
    fill(voice, traits(found.voice.traits, change));
    [...voice.querySelectorAll("button")].find((each) => each.textContent === focused)?.focus();
    const back = async (version) => (await change("POST", "/rollback", { version })) && open(name);
    fill(
      past,
      versions.reverse().map((each, at) => versionRow(each, at > 0 && back)),
    );
  }

  await draw();
  const keep = () =>
    load(problem, async () => save(`${name}.persona`, await download(own(name, "/file"))), "");
  return [
    h("div.heading", h("div", h("h1", name), summary), h("button", { onclick: keep }, "Download")),
    problem,
    report && reportCard(report),
    h("section.card.stack", h("h2", "Voice"), voice),
    h("section.card.stack", h("h2", "Examples"), examples(name, change)),
    h(
      "section.card.stack",
      h("h2", "History"),
      past,
      importer(name, (done) => open(name, done)),
    ),
  ];
}

function traits(found, change) {
  if (!found.length)
    return note("empty", "No marks or habits were found, so only the wording will change.");
  const chip = ({ name, on }) => {
    const onclick = () => change("PATCH", "/voice", { [on ? "off" : "on"]: [name] });
    return h("button.chip.switch", { "aria-pressed": on, onclick }, name);
  };
  const group = ([kind, label]) => {
    const members = found.filter((trait) => trait.kind === kind);
    return members.length > 0 && h("div.group", h("h3", label), h("div.chips", members.map(chip)));
  };
  return [h("p.muted", "Click one to switch it off or on."), Object.entries(KINDS).map(group)];
}

function examples(name, change) {
  const place = h("div");
  const search = h("input", {
    type: "search",
    placeholder: "Search",
    "aria-label": "Search the examples",
  });
  const adding = h("input", {
    required: true,
    placeholder: "A new example",
    "aria-label": "A new example",
  });
  let offset = 0;

  async function edit(body) {
    const done = await change("PATCH", "/examples", body);
    if (done) draw(offset);
    return done;
  }

  function row(text) {
    const item = h("div.item");
    const rewrite = () => {
      const input = h("input", { value: text, required: true, "aria-label": "The example" });
      const cancel = h(
        "button",
        { type: "button", onclick: () => item.replaceWith(row(text)) },
        "Cancel",
      );
      fill(
        item,
        form(
          ".line",
          () => edit({ add: [input.value], remove: [text] }),
          input,
          h("button.primary", "Save"),
          cancel,
        ),
      );
      input.focus();
    };
    const remove = () => edit({ remove: [text] });
    return fill(
      item,
      h("span", text),
      h("button.quiet", { onclick: rewrite }, "Edit"),
      h("button.quiet", { onclick: remove }, "Remove"),
    );
  }

  function draw(from) {
    const query = new URLSearchParams({
      search: search.value,
      offset: (offset = from),
      limit: PAGE,
    });
    const page = async () => {
      const { total, examples: lines } = await call("GET", own(name, `/examples?${query}`));
      if (!lines.length) return total ? void draw(0) : note("empty", "No example matches.");
      const turn = (label, to) =>
        h("button", { disabled: to < 0 || to >= total, onclick: () => draw(to) }, label);
      const range = h(
        "span.muted",
        `${from + 1}–${from + lines.length} of ${total.toLocaleString("en")}`,
      );
      return [
        lines.map(row),
        h("div.pager", range, turn("Previous", from - PAGE), turn("Next", from + PAGE)),
      ];
    };
    load(place, page, place.hasChildNodes() ? "" : undefined);
  }

  async function add() {
    if (await change("PATCH", "/examples", { add: [adding.value] })) {
      [search.value, adding.value] = [adding.value, ""];
      draw(0);
    }
  }

  let timer;
  search.oninput = () => {
    clearTimeout(timer);
    timer = setTimeout(draw, 250, 0);
  };
  draw(0);
  return [search, place, form(".line", add, adding, h("button", "Add"))];
}

function versionRow({ version, made, note: what, examples: size }, back) {
  const when =
    made && ` · ${new Date(made).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`;
  return h(
    "div.item",
    h("span", `Version ${version}: ${what}`, h("small", counted(size, "example") + when)),
    back
      ? h("button", { onclick: () => back(version) }, "Roll back")
      : h("span.badge.approved", "live"),
  );
}
