// A set-up that came as a link: what it is, and what can be done with it.

import { portrait, still } from "../art/stills.js";
import { catalogue, gameNamed } from "../catalogue.js";
import { button, h } from "../dom.js";
import { fighterSchema, optionsSchema, without } from "../fields.js";
import { fieldsInWords, summary } from "../roster/summary.js";
import { draftOf, openInForm, start } from "../setup-draft.js";
import { checked, readLink, shareButtons } from "../setup-link.js";
import { openLab } from "./lab.js";
import { rulesCardButton } from "./rules-card.js";

/** The reader takes the first seat that is not the computer's, and the computer every other.
 * @param {import("../setup-link.js").Matchup} matchup */
export function playAlone(matchup) {
  /** @type {(string | undefined)[]} */
  const bots = matchup.setup.fighters.map((/** @type {Json} */ { bot }) => bot);
  const mine = Math.max(bots.indexOf(undefined), 0);
  const players = bots.map((bot, n) => (n === mine ? "here" : (bot ?? catalogue.default_bot)));
  return start("duel", { ...draftOf(matchup), players });
}

/** @type {ScreenMaker} */
export async function linkedSetupScreen(parts) {
  const file = await checked(readLink(parts));
  const { setup, moves, title, setting, looks } = file;
  const game = gameNamed(setup.rules);
  const fighter = (/** @type {Character} */ each, /** @type {number} */ n) => {
    const about = summary(each, { ...game.schema, ...fighterSchema(game.schema) });
    const words = h("div", {}, h("b", {}, h("bdi", {}, each.name)), h("p", { class: "muted" }, about));
    return h("li", {}, h("span", { class: "face" }, portrait(looks[n])), words);
  };
  const changes = fieldsInWords(
    without(setup.options, "setting"),
    optionsSchema(game.schema).properties,
    game.schema,
  );
  document.title = `${title} · Passado`;
  return h(
    "div",
    { class: "page linked-setup" },
    h("div", { class: "scenery" }, still(setting, looks[0], looks[1])),
    h("h1", {}, h("bdi", {}, title)),
    h("p", { class: "lead" }, `${game.title}. ${game.pitch}`),
    h(
      "div",
      { class: "buttons" },
      button("Play it", () => playAlone(file), { class: "primary" }),
      button("Measure it", () => openLab({ setup, moves })),
      button("Change it", () => openInForm(file)),
    ),
    h(
      "section",
      { class: "box" },
      h("h2", {}, "The fighters"),
      h("ul", { class: "rows" }, setup.fighters.map(fighter)),
    ),
    h(
      "section",
      { class: "box" },
      h("h2", {}, "House rules"),
      changes.length
        ? h("ul", {}, ...changes.map((line) => h("li", {}, line)))
        : h("p", {}, "The usual rules."),
      moves.length > 0 && h("p", {}, `The duel goes on from its record of ${moves.length} moves.`),
    ),
    h(
      "div",
      { class: "buttons" },
      rulesCardButton(() => setup),
      shareButtons(() => file),
    ),
  );
}
