// One page to print, for a table that plays with real cards.

import { pip } from "../art/cards.js";
import { catalogue, gameMenu, gameNamed } from "../catalogue.js";
import { button, fill, h, labelled, messageOf, svg } from "../dom.js";
import { fields, optionsSchema } from "../fields.js";
import { call } from "../transport.js";

/** Opens a tab of its own, so that a half-filled form is not lost. @param {() => Json} setup */
export function rulesCardButton(setup) {
  const href = () => `#/card/${encodeURIComponent(JSON.stringify(setup()))}`;
  return button("Rules card", () => open(href(), "_blank", "noopener"));
}

/** @param {Place} place */
function matPlace({ label, note, suit }) {
  const emblem = suit && svg("svg", { viewBox: "-20 -20 40 40", "aria-hidden": "true" }, pip(suit, 0, 0, 1));
  return h("li", { "data-suit": suit }, h("b", {}, label), emblem, h("small", {}, note));
}

/** @param {[string, string[]]} section */
function rulesSection([heading, lines]) {
  const items = lines.map((line) => h("li", {}, line));
  return h("section", {}, h("h3", {}, heading), h("ul", {}, items));
}

/** @param {Json} setup */
async function card(setup) {
  const { rules, mat } = await call("rules-card", { setup });
  return h(
    "article",
    { class: "rules-card", "aria-label": "The rules card" },
    h("h2", {}, gameNamed(setup.rules).title, h("small", {}, setup.title ?? "Passado")),
    h("div", { class: "rulebook" }, Object.entries(rules).map(rulesSection)),
    h("ul", { class: "mat", "aria-label": "The mat" }, mat.map(matPlace)),
  );
}

/** The largest type that keeps to one page. It is measured, since house rules and fonts both vary. */
function fitToPaper() {
  const card = document.querySelector(".rules-card");
  if (!(card instanceof HTMLElement)) return;
  card.classList.add("on-paper");
  const page = Math.ceil(Number.parseFloat(getComputedStyle(card).minHeight));
  for (let points = 13; points >= 5; points -= 0.25) {
    card.style.setProperty("--print-size", `${points}pt`);
    if (card.offsetHeight <= page) return;
  }
}

addEventListener("beforeprint", fitToPaper);
addEventListener("afterprint", () => document.querySelector(".on-paper")?.classList.remove("on-paper"));

/** @type {ScreenMaker} */
export async function rulesCardScreen([given]) {
  let setup = given ? JSON.parse(decodeURIComponent(given)) : { rules: catalogue.games[0].name, options: {} };
  let drawings = 0;
  const [paper, problem] = [h("div"), h("p", { class: "error", role: "alert" })];
  const house = h("div", { onchange: redraw });
  const game = gameMenu(setup.rules, changeGame);

  async function redraw() {
    const drawing = ++drawings;
    const drawn = await card(setup).catch(messageOf);
    if (drawing !== drawings) return;
    fill(problem, typeof drawn === "string" && drawn);
    fill(paper, typeof drawn !== "string" && drawn);
  }

  function drawHouse() {
    const root = gameNamed(setup.rules).schema;
    // Neither means anything without a screen, or without the fighters' names.
    const { hints: _, first: __, ...properties } = optionsSchema(root).properties;
    fill(house, fields(properties, root, setup.options));
    return redraw();
  }

  /** @param {string} rules */
  function changeGame(rules) {
    setup = { rules, options: {} };
    return drawHouse();
  }

  await drawHouse();
  document.title = "Rules card · Passado";
  return h(
    "div",
    { class: "page card-page" },
    h(
      "div",
      { class: "stack unprinted" },
      h("h1", {}, "The rules card"),
      h("p", {}, "It shows only what your table plays. Print one for each player, on A4 or Letter."),
      h("section", { class: "box stack", "aria-label": "House rules" }, labelled("Game", game), house),
      problem,
      h(
        "div",
        { class: "buttons" },
        button("Print", () => print(), { class: "primary" }),
      ),
    ),
    paper,
  );
}
