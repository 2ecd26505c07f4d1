// One reply, in several personas and by both methods.

import { call, session } from "./api.js";
import { fill, form, h, load, marked, note } from "./dom.js";

const METHODS = { fewguide: "FewGuide", stylefusion: "StyleFusion" };
const MODES = { reply: "Restyle a reply", chat: "Chat" };
const MOST_SHOWN = 4;
const state = {
  mode: "reply",
  draft: "Sorry, I could not find your booking. Can you give me the number again?",
  strength: 0.7,
  shown: null,
  turns: [],
};

export function tryView() {
  const names = session.personas.map((each) => each.name);
  const first = [session.persona, "pirate", "elizabethan"];
  state.shown = [...new Set(state.shown ?? first)].filter((name) => names.includes(name));
  const [composer, chips, results] = [h("div.stack"), h("div.chips"), h("div.stack")];

  function compare() {
    const text = state.mode === "chat" ? state.turns.at(-1)?.text : state.draft.trim();
    if (!text)
      return fill(results, note("empty", "Type something above to hear it in each voice."));
    if (!state.shown.length) return fill(results, note("empty", "Choose a persona above."));
    fill(
      results,
      state.shown.map((persona) => row(persona, text)),
    );
  }

  function drawChips() {
    const toggle = (name) => {
      const others = state.shown.filter((each) => each !== name);
      state.shown = state.shown.includes(name) ? others : [...others, name].slice(-MOST_SHOWN);
      for (const chip of chips.children) chip.ariaPressed = state.shown.includes(chip.textContent);
      compare();
    };
    const chip = (name) =>
      h(
        "button.chip",
        { "aria-pressed": state.shown.includes(name), onclick: () => toggle(name) },
        name,
      );
    fill(chips, names.map(chip));
  }

  function drawComposer() {
    const tab = ([mode, label]) => {
      const onclick = () => {
        state.mode = mode;
        drawComposer();
        compare();
      };
      return h("button", { "aria-pressed": mode === state.mode, onclick }, label);
    };
    const editor = state.mode === "chat" ? chatBox(compare) : draftBox(compare);
    fill(composer, h("div.segments", Object.entries(MODES).map(tab)), editor);
  }

  drawComposer();
  drawChips();
  compare();
  return [h("section.card.stack", composer, h("div.controls", chips, slider(compare))), results];
}

function draftBox(compare) {
  const attributes = { rows: 2, maxlength: 10000, "aria-label": "The bot's plain reply" };
  const box = h("textarea", attributes, state.draft);
  box.oninput = () => (state.draft = box.value);
  box.onkeydown = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    compare();
  };
  return form(".line", compare, box, h("button.primary", "Restyle"));
}

function chatBox(compare) {
  const [log, status] = [h("div.log"), h("div")];
  const input = h("input", { required: true, maxlength: 2000, "aria-label": "Your message" });
  const draw = (turns) => {
    fill(
      log,
      turns.map((turn) => h(`p.bubble.${turn.speaker}`, turn.text)),
    );
    log.scrollTop = log.scrollHeight;
  };
  function send() {
    const turns = [...state.turns, { speaker: "user", text: input.value }];
    input.value = "";
    draw(turns);
    const answer = async () => {
      const asked = {
        turns: turns.slice(-6),
        persona: state.shown[0] ?? session.persona,
        strength: 0,
      };
      const { draft } = await call("POST", "reply", asked);
      draw((state.turns = [...turns, { speaker: "bot", text: draft }]));
      compare();
    };
    load(status, answer, "Drafting a plain answer…");
  }
  draw(state.turns);
  input.placeholder = "Say something. The bot drafts a plain answer, and each voice says it below.";
  return [log, status, form(".line", send, input, h("button.primary", "Send"))];
}

function slider(compare) {
  const percent = () => `${Math.round(100 * state.strength)}%`;
  const shown = h("output", percent());
  const input = h("input", { type: "range", min: 0, max: 1, step: 0.05, value: state.strength });
  input.oninput = () => {
    state.strength = input.valueAsNumber;
    fill(shown, percent());
  };
  input.onchange = compare;
  return h("label.slider", "Strength", input, shown);
}

function row(persona, text) {
  const cell = ([method, label]) => {
    const place = h("div.answer");
    const asked = { text, persona, method, strength: state.strength };
    load(place, async () => answer(await call("POST", "explain", asked)), "Restyling…");
    return h("div", h("h3", label), place);
  };
  return h("section.card.versus", h("h2", persona), Object.entries(METHODS).map(cell));
}

function answer(result) {
  const guidance = [...new Set(result.passages.flatMap((passage) => passage.guidance))];
  return [
    h("p.said", marked(result)),
    result.reason && note("warning", `Unchanged: ${result.reason}.`),
    result.approved && h("span.badge.approved", "An approved line"),
    guidance.slice(0, 3).map((line) => h("p.guidance", "Guided by ", h("q", line))),
  ];
}
