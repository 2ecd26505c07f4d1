// Signing off a bot's prepared lines, from the keyboard.

import { call, download, own, session, upload } from "./api.js";
import { counted, dropZone, fill, form, h, load, note, progressBar, save, select } from "./dom.js";

const KEYS = [
  ["↑ ↓", "move"],
  ["A", "approve"],
  ["E", "edit"],
  ["R", "reject"],
  ["M", "more"],
];
const domain = new Map(); // The files that have been dropped, which an export adds to.

const standing = (line) => (line.status === "approved" && line.old_voice ? "pending" : line.status);

export function reviewView() {
  const [bar, status, list] = [h("div.actions"), h("div.stack"), h("div.stack")];
  let lines = [];
  const path = (rest = "") => own(session.persona, `/prepared${rest}`);

  function draw() {
    const persona = session.persona;
    fill(bar);
    load(list, async () => {
      const found = await call("GET", path());
      if (persona !== session.persona) return;
      lines = found.lines.filter((line) => !line.withdrawn);
      if (!lines.length)
        return note("empty", `Nothing is prepared for ${persona} yet. Drop a domain above.`);
      drawBar();
      requestAnimationFrame(() =>
        list.querySelector(".prepared.pending")?.focus({ preventScroll: true }),
      );
      return [...Map.groupBy(lines, (line) => line.template).values()].map(card);
    });
  }

  function drawBar() {
    const count = (kind) => lines.filter((line) => standing(line) === kind).length;
    const sheet = async () => save(`${session.persona}.xlsx`, await download(path("/sheet")));
    fill(
      bar,
      h(
        "span.tally",
        `${count("approved")} approved · ${count("rejected")} rejected · ${count("pending")} waiting`,
      ),
      h(
        "span.keys",
        KEYS.map(([key, does]) => h("span", h("kbd", key), does)),
      ),
      h("button", { onclick: () => load(status, sheet) }, "Spreadsheet"),
      h(
        "button.primary",
        { disabled: !count("approved"), onclick: exportLines },
        "Export approved",
      ),
    );
  }

  function take(files) {
    const show = (step) => fill(status, progressBar(step));
    load(status, async () => {
      const isSheet = files[0].name.toLowerCase().endsWith(".xlsx");
      const done = await upload("POST", path(isSheet ? "/sheet" : ""), files, show);
      draw();
      if (isSheet) return note("success", `Took ${counted(done.lines.length, "decision")}.`);
      for (const file of files) domain.set(file.name, file);
      const withdrawn = done.withdrawn
        ? ` Withdrew ${done.withdrawn} whose template has changed.`
        : "";
      const plain = done.plain.length ? ` Nothing suits ${done.plain.join(", ")}.` : "";
      return note("success", `Wrote ${counted(done.written, "new line")}.${withdrawn}${plain}`);
    });
  }

  function exportLines() {
    scrollTo(0, 0);
    if (!domain.size)
      return fill(
        status,
        note("warning", "Drop the bot's domain again, to have the lines added to it."),
      );
    load(status, async () => {
      const done = await upload("POST", path("/export"), domain.values());
      for (const [name, text] of Object.entries(done.files)) save(name, text);
      const plain = Object.entries(done.plain).map(([name, why]) =>
        h("p.muted", `${name}: ${why}`),
      );
      return [
        note(
          "success",
          `Exported ${counted(done.lines, "variation")}. Put the download in place of the bot's own.`,
        ),
        plain.length > 0 && h("details", h("summary", `${plain.length} stay plain`), plain),
      ];
    });
  }

  function card(members) {
    const [{ id, response, template }] = members;
    const [rows, place] = [h("div.rows"), h("div")];
    const more = () =>
      load(
        place,
        async () => {
          const found = (await call("POST", path("/more"), { id })).lines;
          const added = found.filter((line) => !lines.some((each) => each.id === line.id));
          lines.push(...added);
          const made = added.map((line) => row(line, more));
          rows.append(...made);
          made[0]?.focus();
          drawBar();
          return !added.length && note("empty", "This voice has no other way to say it.");
        },
        "Writing more…",
      );
    const head = h(
      "div.heading",
      h("div", h("h3", response), h("p.template", template)),
      h("button.quiet", { onclick: more }, "More"),
    );
    return h(
      "section.card.stack",
      head,
      fill(
        rows,
        members.map((line) => row(line, more)),
      ),
      place,
    );
  }

  function row(line, more) {
    const [item, problem] = [h("div", { tabindex: 0 }), h("div.problem")];

    function move(by) {
      const all = [...list.querySelectorAll(".prepared")];
      const next = all[all.indexOf(item) + by] ?? item;
      next.focus({ preventScroll: true });
      next.scrollIntoView({ block: "nearest" });
    }

    async function decide(verdict, text) {
      if (text === undefined) move(1); // At once, so that a quick second key is the next line's.
      try {
        const decisions = [{ id: line.id, status: verdict, text: text ?? line.text }];
        Object.assign(line, (await call("PATCH", path(), { decisions })).lines[0]);
        show();
        drawBar();
        if (text !== undefined) move(1);
      } catch (error) {
        fill(problem, note("error", error.message));
      }
    }

    function edit() {
      const box = h(
        "textarea",
        { rows: line.text.split("\n").length + 1, "aria-label": "Your wording" },
        line.text,
      );
      const submit = () => decide("approved", box.value);
      const cancel = () => (show(), item.focus());
      box.onkeydown = (event) => {
        if (event.key === "Escape") cancel();
        if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
        event.preventDefault();
        submit();
      };
      const buttons = [
        h("button.primary", "Approve"),
        h("button", { type: "button", onclick: cancel }, "Cancel"),
      ];
      fill(item, form(".line", submit, box, buttons), problem);
      box.focus();
    }

    const [approve, reject] = [() => decide("approved"), () => decide("rejected")];
    const keys = {
      a: approve,
      r: reject,
      e: edit,
      m: more,
      arrowdown: () => move(1),
      arrowup: () => move(-1),
    };
    item.onkeydown = (event) => {
      const action = keys[event.key.toLowerCase()];
      if (!action || event.target.closest("form") || event.ctrlKey || event.metaKey || event.altKey)
        return;
      event.preventDefault();
      if (!event.repeat || event.key.startsWith("Arrow")) action(); // A held key signs nothing.
    };

    function show() {
      item.className = `item prepared ${standing(line)}`;
      const button = (label, onclick) => h("button.quiet", { tabindex: -1, onclick }, label);
      const badges = [
        standing(line) !== "pending" && h(`span.badge.${line.status}`, line.status),
        line.old_voice &&
          h(
            "span.badge.bold",
            line.status === "approved" ? "approved in the old voice" : "old voice",
          ),
        line.bold && standing(line) === "pending" && h("span.badge.bold", "check the meaning"),
      ];
      const buttons = h(
        "div.buttons",
        button("Approve", approve),
        button("Edit", edit),
        button("Reject", reject),
      );
      return fill(item, h("span", h("span.said", line.text), badges), buttons, fill(problem));
    }
    return show();
  }

  const choose = (name) => {
    session.persona = name;
    fill(status);
    draw();
  };
  draw();
  const names = session.personas.map((each) => each.name);
  const zone = dropZone(
    "Drop the bot's domain.yml",
    "Each response gets a few wordings. A marked spreadsheet goes here too.",
    take,
  );
  return [
    h(
      "section.card.stack",
      h("div.start", select("Persona", names, session.persona, choose), zone),
      status,
    ),
    bar,
    list,
  ];
}
