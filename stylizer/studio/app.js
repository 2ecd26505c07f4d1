// Shows the view that the address names, or asks for the token.

import { session } from "./api.js";
import { fill, form, h, load, note } from "./dom.js";
import { mapView } from "./map.js";
import { personasView } from "./personas.js";
import { reviewView } from "./review.js";
import { tryView } from "./try.js";

const VIEWS = { try: tryView, personas: personasView, review: reviewView, map: mapView };
const main = document.querySelector("main");

function show() {
  if (location.hash.startsWith("#token=")) {
    sessionStorage.setItem("token", location.hash.slice("#token=".length));
    history.replaceState(null, "", "#try");
  }
  const name = Object.hasOwn(VIEWS, location.hash.slice(1)) ? location.hash.slice(1) : "try";
  for (const link of document.querySelectorAll("nav a")) {
    link.ariaCurrent = link.hash === `#${name}` ? "page" : null;
  }
  const place = h(`div.${name}`);
  fill(main, place);
  load(place, async () => {
    await session.refresh();
    if (session.persona || name === "personas") return VIEWS[name]();
    return note("empty", "There are no personas yet. ", h("a", { href: "#personas" }, "Make one"));
  });
}

function askForToken() {
  if (main.querySelector(".lock")) return;
  const input = h("input", { type: "password", required: true, pattern: "[ -~]+" });
  const unlock = () => {
    sessionStorage.setItem("token", input.value.trim());
    show();
  };
  const fields = [
    h("h1", "Unlock the studio"),
    h("p.muted", "Paste the admin token, or open the link that “stylizer studio” printed."),
    sessionStorage.getItem("token") && note("error", "That token does not open this."),
    h("label.field", "Admin token", input),
    h("button.primary", "Unlock"),
  ];
  fill(main, form(".card.lock", unlock, fields));
  input.focus();
}

addEventListener("hashchange", show);
addEventListener("locked", askForToken);
// Or the browser would leave the page to show a file that missed its mark.
for (const name of ["dragover", "drop"]) {
  addEventListener(
    name,
    (event) => event.dataTransfer.types.includes("Files") && event.preventDefault(),
  );
}
show();
