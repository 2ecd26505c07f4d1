// The latent space, and the replies on the way from a draft toward an example.

import { call, own, session } from "./api.js";
import { fill, form, h, load, marked, note, select } from "./dom.js";

const [WIDTH, HEIGHT, MARGIN] = [600, 480, 24];
const STRENGTHS = [0, 0.25, 0.5, 0.75, 1];
const LEGEND = {
  context: "Drafts, z_S2S(x)",
  response: "Plain replies, z_AE(y)",
  example: "Examples, z_AE(s)",
};
let draft = "Yes, I would like to play. What is the game?";

const at = ({ x, y }) => [MARGIN + x * (WIDTH - 2 * MARGIN), MARGIN + y * (HEIGHT - 2 * MARGIN)];

export function mapView() {
  const [plane, way] = [h("section.card.stack"), h("section.card.stack.way")];
  const input = h("input", { value: draft, required: true, maxlength: 500 });

  function draw() {
    const [persona, text] = [session.persona, (draft = input.value)];
    fill(
      way,
      note("empty", "Choose an example on the map to see the replies along the way toward it."),
    );
    load(plane, async () => {
      const { points } = await call("POST", own(persona, "/map"), { text });
      return chart(points, (example) => walk(persona, text, example));
    });
  }

  function walk(persona, text, toward) {
    const stop = (strength) => {
      const place = h("div.answer");
      load(
        place,
        async () => {
          const found = await call("POST", "explain", {
            persona,
            text,
            toward,
            strength,
            method: "stylefusion",
          });
          return [
            h("p.said", marked(found)),
            strength > 0 && found.reason && h("p.guidance", `Unchanged: ${found.reason}.`),
            found.approved && h("span.badge.approved", "An approved line"),
          ];
        },
        "Restyling…",
      );
      return h("li", h("h3", `Strength ${100 * strength}%`), place);
    };
    fill(way, h("div", h("h3", "Toward"), h("p.template", toward)), h("ol", STRENGTHS.map(stop)));
  }

  const choose = (name) => {
    session.persona = name;
    draw();
  };
  draw();
  const names = session.personas.map((each) => each.name);
  const fields = [
    select("Persona", names, session.persona, choose),
    h("label.field.wide", "Draft", input),
  ];
  return [
    form(".card.line", draw, fields, h("button.primary", "Map")),
    h("div.halves", plane, way),
  ];
}

function chart(points, choose) {
  const [trail, caption] = [h("svg"), h("p.caption", "Point at a dot to read it.")];
  const [x1, y1] = at(points[0]);

  function dot(point) {
    const [cx, cy] = at(point);
    const read = () => fill(caption, point.text);
    if (point.kind !== "example")
      return h(`circle.${point.kind}`, { cx, cy, r: 4, onpointerenter: read });
    const onclick = () => {
      const stop = (u) =>
        h("circle.stop", { cx: x1 + u * (cx - x1), cy: y1 + u * (cy - y1), r: u === 1 ? 11 : 3.5 });
      fill(trail, h("line", { x1, y1, x2: cx, y2: cy }), STRENGTHS.slice(1).map(stop));
      choose(point.text);
    };
    const onkeydown = (event) =>
      ["Enter", " "].includes(event.key) && (event.preventDefault(), onclick());
    const access = { tabindex: 0, role: "button", "aria-label": point.text };
    return h("circle.example", {
      cx,
      cy,
      r: 6.5,
      ...access,
      onclick,
      onkeydown,
      onfocus: read,
      onpointerenter: read,
    });
  }

  const origin = h("circle.origin", { cx: x1, cy: y1, r: 9 });
  const key = ([kind, label]) => h(`span.${kind}`, label);
  return [
    h("svg.plane", { viewBox: `0 0 ${WIDTH} ${HEIGHT}` }, points.slice(1).map(dot), trail, origin),
    caption,
    h("div.legend", Object.entries({ origin: "Your draft", ...LEGEND }).map(key)),
  ];
}
