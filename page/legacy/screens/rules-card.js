// One page to print, for a table that plays with real cards.

import { pip } from "../art/cards.js";
import { gameMenu, gameNamed } from "../catalogue.js";
import { button, fill, h, labelled, svg } from "../dom.js";
import { clearFault, faults, showFault } from "../forms/faults.js";
import { usualOptions } from "../forms/grids.js";
import { houseRulesFields } from "../forms/house-rules.js";
import { loadRoster } from "../roster/storage.js";
import { gameInUse, ofItsGame } from "../setup-draft.js";
import { checked, linkParts, NOT_WHOLE, readLink, shareButtons } from "../setup-link.js";
import { keepDraft, readDraft, writeDraft } from "../storage.js";
import { call } from "../transport.js";

/** @param {() => Json} setup it may be on its way @param {(error: unknown) => void} [refused] by default, a toast */
export function rulesCardButton(setup, refused) {
  async function open() {
    const parts = linkParts({ setup: await checkedSetup(await setup()), moves: [] });
    writeDraft(`card/${parts}`, null); // The card is asked for these rules, not for what was made of them before.
    location.hash = `#/card/${parts}`;
  }
  return button("Rules card", () => open().catch(refused));
}

/** Its clean form, without the stand-ins that house rules are checked with. @param {Json} given */
async function checkedSetup(given) {
  const { setup } = await checked({ setup: given, moves: [] });
  return given.fighters ? setup : { ...setup, fighters: undefined };
}

/** The first release's links have the set-up as plain JSON. @param {string[]} parts */
function linkedSetup(parts) {
  if (!/^(%7B|\{)/i.test(parts[0])) return readLink(parts).setup;
  try {
    return JSON.parse(decodeURIComponent(parts[0]));
  } catch {
    throw new Error(NOT_WHOLE);
  }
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
export async function rulesCardScreen(parts, leaving) {
  await loadRoster();
  const draftName = `card/${parts.join("/")}`;
  const setup =
    readDraft(draftName) ??
    (parts[0] ? await checkedSetup(linkedSetup(parts)) : { rules: gameInUse(), options: usualOptions() });
  keepDraft(draftName, () => setup, leaving);
  const [paper, house] = [h("div"), h("div")];
  const refused = (/** @type {unknown} */ error) => showFault(choices, error);
  let [drawings, drawnFor] = [0, ""];

  /** Whether the card now shows what the form says. A fault takes the keyboard only if `focus`. */
  async function redraw(focus = false) {
    const [drawing, wanted] = [++drawings, JSON.stringify(ofItsGame(setup))];
    if (wanted === drawnFor) return true;
    const drawn = await card(JSON.parse(wanted)).catch((error) => error);
    if (drawing !== drawings) return false;
    const failed = drawn instanceof Error;
    drawnFor = failed ? "" : wanted;
    fill(paper, !failed && drawn);
    if (failed) showFault(choices, drawn, { focus });
    else clearFault(choices);
    return !failed;
  }

  /** @param {string} rules */
  function showGame(rules) {
    setup.rules = rules;
    // These mean nothing without a screen, or without the fighters' names.
    fill(house, houseRulesFields(setup, "hints", "setting", "first"));
  }

  function dropFighters() {
    delete setup.fighters;
    delete setup.options.first;
    fighters.remove();
    return redraw();
  }

  const covered = h("p", {}, `It is made for ${setup.fighters?.length} fighters and what they bring.`);
  const fighters = h("div", { class: "title-bar" }, covered, button("Make it for anyone", dropFighters));
  const choices = h(
    "section",
    { class: "box stack", "aria-label": "House rules", oninput: () => redraw(), onchange: () => redraw() },
    labelled("Game", gameMenu(setup.rules, showGame)),
    setup.fighters && fighters,
    house,
    faults(),
  );
  showGame(setup.rules);
  await redraw();
  document.title = "Rules card · Passado";
  return h(
    "div",
    { class: "page card-page" },
    h(
      "div",
      { class: "stack unprinted" },
      h("h1", {}, "The rules card"),
      h("p", {}, "It shows only what your table plays. Print one for each player, on A4 or Letter."),
      choices,
      h(
        "div",
        { class: "buttons" },
        button("Print", async () => (await redraw(true)) && print(), { class: "primary" }),
        shareButtons(() => ({ setup: ofItsGame(setup), moves: [] }), refused),
      ),
    ),
    paper,
  );
}
