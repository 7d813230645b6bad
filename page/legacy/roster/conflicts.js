// Asking which is right, where one field was changed in two places.

import { button, capital, h, openSheet } from "../dom.js";
import { valueInWords } from "./summary.js";

/** @typedef {import("./merging.js").Conflict} Conflict */
/** @typedef {import("./merging.js").Answers} Answers */

/** @param {Conflict} conflict @param {string} source @param {Answers} answers */
function question({ id, field, kept, next }, source, answers) {
  answers.set(id, false);
  const choice = (/** @type {string} */ where, /** @type {Json} */ value, /** @type {boolean} */ wins) =>
    h(
      "label",
      { class: "check" },
      h("input", {
        type: "radio",
        name: id,
        checked: !wins,
        "data-wins": wins,
        onchange: () => answers.set(id, wins),
      }),
      h("span", {}, `${where}: `, h("b", {}, value === undefined ? "not set" : valueInWords(value))),
    );
  const legend = h("legend", {}, capital(field.replaceAll("_", " ")));
  return h("fieldset", {}, legend, choice("On the roster", kept, false), choice(source, next, true));
}

/** @param {Conflict[]} conflicts all of one name @param {string} source @param {Answers} answers */
function questions(conflicts, source, answers) {
  const [{ name, stranger }] = conflicts;
  const list = h("div", { class: "stack" }, ...conflicts.map((each) => question(each, source, answers)));
  const onchange = () => {
    answers.set(name, both.checked);
    list.hidden = both.checked;
  };
  const both = h("input", { type: "checkbox", onchange });
  return h(
    "section",
    { class: "conflict stack", "aria-label": name },
    h("h3", {}, h("bdi", {}, name)),
    stranger && h("label", { class: "check" }, both, "They only share a name: keep both"),
    list,
  );
}

/** Null if the user backs out. @param {Conflict[]} conflicts @param {string} source @returns {Promise<Answers | null>} */
export function askAbout(conflicts, source) {
  /** @type {Answers} */
  const answers = new Map();
  const names = [...new Set(conflicts.map(({ name }) => name))];
  const about = (/** @type {string} */ name) => conflicts.filter((each) => each.name === name);
  const pickAll = () => {
    for (const radio of sheet.querySelectorAll("input")) if ("wins" in radio.dataset) radio.click();
  };
  const sheet = openSheet(
    "Which is right?",
    h("p", {}, "Choose where the two disagree. Everything else is merged."),
    names.map((name) => questions(about(name), source, answers)),
    h(
      "div",
      { class: "buttons main-action" },
      button("Keep these", () => sheet.close("keep"), { class: "primary" }),
      conflicts.length > 1 && button(`All as ${source[0].toLowerCase()}${source.slice(1)}`, pickAll),
    ),
  );
  return new Promise((resolve) =>
    sheet.addEventListener("close", () => resolve(sheet.returnValue ? answers : null)),
  );
}
