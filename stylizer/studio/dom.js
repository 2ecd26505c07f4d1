// Builds the page from nodes. A string is only ever text.

const SVG = new Set(["svg", "circle", "line", "title"]);

/** `h("button.primary", {onclick}, "Save")`. Children may be nested lists, and false is skipped. */
export function h(selector, ...rest) {
  const [tag, ...classes] = selector.split(".");
  const node = SVG.has(tag)
    ? document.createElementNS("http://www.w3.org/2000/svg", tag)
    : document.createElement(tag);
  node.classList.add(...classes);
  const attributes = rest[0]?.constructor === Object ? rest.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (name.startsWith("aria-") || (value !== false && value != null)) {
      node.setAttribute(name, value);
    }
  }
  return fill(node, rest);
}

export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter(Boolean));
  return node;
}

export const note = (kind, ...children) =>
  h(`p.note.${kind}`, { role: kind === "error" ? "alert" : "status" }, children);

export const counted = (number, thing) =>
  `${number.toLocaleString("en")} ${thing}${number === 1 ? "" : "s"}`;

const latest = new WeakMap();

/** Shows in `place` that `work` is under way, then its nodes or its error. The last call wins. */
export async function load(place, work, label = "Loading…") {
  latest.set(place, work);
  place.setAttribute("aria-busy", true);
  if (label) fill(place, note("loading", label));
  let found;
  try {
    found = await work();
  } catch (error) {
    const again = h("button", { onclick: () => load(place, work, label) }, "Try again");
    found = note("error", error.message, again);
  }
  if (latest.get(place) !== work) return;
  place.removeAttribute("aria-busy");
  fill(place, found);
}

export function form(selector, submit, ...children) {
  const onsubmit = (event) => {
    event.preventDefault();
    submit();
  };
  return h(`form${selector}`, { onsubmit }, children);
}

export function select(label, options, chosen, onchange) {
  const option = (name) => h("option", { value: name, selected: name === chosen }, name);
  const changed = (event) => onchange(event.target.value);
  return h("label.field", label, h("select", { onchange: changed }, options.map(option)));
}

/** A place to drop files on, or to click and choose them. */
export function dropZone(title, hint, take) {
  const input = h("input", { type: "file", multiple: true });
  const zone = h("label.drop", input, h("strong", title), h("span", hint));
  input.onchange = () => {
    if (input.files.length) take([...input.files]);
    input.value = "";
  };
  zone.ondragover = () => zone.classList.add("over");
  zone.ondragleave = () => zone.classList.remove("over");
  zone.ondrop = (event) => {
    zone.classList.remove("over");
    if (event.dataTransfer.files.length) take([...event.dataTransfer.files]);
  };
  return zone;
}

export function progressBar({ stage, done, total }) {
  const count = total ? `: ${done.toLocaleString("en")} of ${total.toLocaleString("en")}` : "…";
  const bar = h("progress", total ? { value: done, max: total } : {});
  return h("label.progress", { role: "status" }, stage + count, bar);
}

/** A result of /v1/explain, with its new words marked. Offsets count code points. */
export function marked({ text, edits }) {
  const letters = [...text];
  const cuts = [0, ...edits.flat(), letters.length];
  const pieces = cuts.slice(1).map((end, at) => letters.slice(cuts[at], end).join(""));
  return pieces.map((piece, at) => (at % 2 ? h("mark", piece) : piece));
}

export function save(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
