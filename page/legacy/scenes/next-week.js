// Taking a scene's fighters back to the roster, with all that befell them.

import { button, h, toast } from "../dom.js";
import { only, without } from "../fields.js";
import { roster } from "../roster/storage.js";
import { call } from "../transport.js";

const OF_THE_SCENE = ["bot", "team", "reserve"];

/** The sheet is the fighter as the roster last gave or got them, so only what happened since is carried.
 * @param {ParticipantView} fighter @returns {import("../roster/merging.js").Change} */
function changeOf({ character, sheet, name }) {
  const asBefore = only(sheet ?? { name }, (key) => key === "name" || OF_THE_SCENE.includes(key));
  return { base: sheet, next: { ...without(character, ...OF_THE_SCENE), ...asBefore } };
}

/** @param {SceneClient} client @param {number[]} numbers */
async function keep({ keys }, numbers) {
  const { fighters } = await call("scene", keys.access());
  const changes = numbers.map((number) => changeOf(fighters[number - 1]));
  const kept = await roster.change(changes, "In this scene");
  if (!kept) return;
  for (const [n, number] of numbers.entries())
    await call("set-sheet", { ...keys.access(), number, sheet: { ...changes[n].next, name: kept[n]?.name } });
  toast(`Kept on the roster: ${kept.map((entry) => entry?.name).join(", ") || "nobody"}.`);
}

/** @param {SceneClient} client @param {SceneView} scene @param {Record<number, boolean>} ticked edited in place */
export function nextWeek(client, { fighters }, ticked) {
  const line = (/** @type {ParticipantView} */ { number, name, condition, bot, sheet }) => {
    ticked[number] ??= !bot || Boolean(sheet);
    const onchange = () => Object.assign(ticked, { [number]: box.checked });
    /** @type {HTMLInputElement} */
    const box = h("input", { type: "checkbox", checked: ticked[number], onchange });
    return h("label", { class: "check" }, box, h("span", {}, h("bdi", {}, name), `: ${condition}`));
  };
  const chosen = () => fighters.map(({ number }) => number).filter((number) => ticked[number]);
  return h(
    "section",
    { class: "box stack", "aria-label": "For next week" },
    h("h2", {}, "For next week"),
    h("div", {}, fighters.map(line)),
    h(
      "div",
      { class: "buttons" },
      button("Keep on the roster", () => keep(client, chosen()), { class: "primary" }),
    ),
  );
}
