// Dropping files to make a persona or swap its examples, and the report of what came of it.

import { own, session, upload } from "./api.js";
import { counted, dropZone, fill, form, h, note, progressBar } from "./dom.js";

const HINT = "A book, play, transcript, spreadsheet, character card or list of lines";

/** With no `name` it makes a new persona. `done` is given the report. */
export function importer(name, done) {
  const status = h("div.stack");

  async function send(target, files, options = {}) {
    const path = own(target, `?${new URLSearchParams(options)}`);
    const show = (step) => fill(status, progressBar(step));
    try {
      done(await upload(name ? "PUT" : "POST", path, files, show));
    } catch (error) {
      if (!error.choices) return ask(files, target, note("error", error.message));
      const choose = (choice) =>
        h(
          "button.chip",
          { onclick: () => send(target, files, { ...options, [error.option]: choice }) },
          choice,
        );
      fill(
        status,
        h("strong", `Which ${error.option}?`),
        h("div.chips", error.choices.map(choose)),
      );
    }
  }

  function ask(files, suggested, problem) {
    if (name) return fill(status, problem);
    const rule = { pattern: "[a-z0-9][a-z0-9_\\-]{0,63}", title: "Small letters, digits, - and _" };
    const input = h("input", { value: suggested, required: true, ...rule });
    const fields = [h("label.field", "Name", input), h("button.primary", "Import")];
    const chosen = h("p.muted", files.map((file) => file.name).join(", "));
    fill(
      status,
      chosen,
      problem,
      form(".line", () => send(input.value, files), fields),
    );
    input.select();
  }

  const take = (files) => (name ? send(name, files) : ask(files, nameFor(files[0])));
  const title = name ? "Drop files to swap all the examples" : "Drop a file to make a persona";
  return h(
    "div.stack",
    dropZone(title, name ? "The old ones stay in the history" : HINT, take),
    status,
  );
}

function nameFor(file) {
  const words = file.name
    .toLowerCase()
    .split(".")[0]
    .match(/[a-z0-9]+/g) ?? ["voice"];
  const name = words.join("-").slice(0, 40);
  return session.personas.some((each) => each.name === name) ? `${name}-2` : name;
}

export function reportCard(report) {
  const listed = (label, counts) => {
    const items = Object.entries(counts).map(([why, n]) => `${why} (${n.toLocaleString("en")})`);
    return items.length > 0 && h("p.muted", `${label}: ${items.join(", ")}.`);
  };
  const sample = ([draft, reply]) => h("div", h("p.muted", draft), h("p.said", reply));
  return h(
    "section.card.stack.report",
    h("h2", `Kept ${counted(report.persona.examples, "example")}`),
    h(
      "div",
      h("p.muted", `Read as ${report.read_as.join("; ")}.`),
      listed("Dropped", report.dropped),
      listed("Stored, but never used", report.unused),
    ),
    report.warnings.map((warning) => note("warning", warning)),
    report.samples.map(sample),
  );
}
