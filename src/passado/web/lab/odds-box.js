// The odds under the set-up form, which follow it as it is filled in.

import { button, fill, h, messageOf } from "../dom.js";
import { openLab } from "../screens/lab.js";
import { askLab, basis, percent } from "./figures.js";

const POLL_MS = 300;

/** @param {Sweep} sweep */
function figures(sweep) {
  const [point] = sweep.points;
  const nobody = point.undecided >= 0.005 ? [{ name: "Nobody", chance: point.undecided }] : [];
  const shares = [...point.teams, ...nobody];
  const colour = (/** @type {number} */ n) => (n < point.teams.length ? `team-${n}` : "nobody");
  const parts = shares.map(({ chance }, n) => {
    const part = h("span", { class: colour(n) });
    part.style.flexGrow = `${chance}`;
    return part;
  });
  const entry = (/** @type {typeof shares[0]} */ { name, chance }, /** @type {number} */ n) =>
    h("li", { class: colour(n) }, h("bdi", {}, name), " ", h("b", {}, percent(chance)));
  return [
    h("div", { class: "shares", "aria-hidden": "true" }, parts),
    h("ul", { class: "legend" }, shares.map(entry)),
    h("p", { class: "muted" }, `About ${Math.round(point.mean_rounds)} rounds. ${basis(sweep)}`),
  ];
}

/** @param {() => import("./figures.js").Matchup} current @param {AbortSignal} leaving */
export function oddsBox(current, leaving) {
  const shown = h("div", { class: "stack odds", "aria-live": "polite" });
  const say = (/** @type {string} */ text) => fill(shown, h("p", { class: "muted" }, text));

  // One question at a time, and always the latest, however fast the form changes.
  async function follow() {
    let asked = "";
    while (!leaving.aborted) {
      const now = JSON.stringify(current());
      if (now !== asked) {
        asked = now;
        shown.setAttribute("aria-busy", "true");
        await askLab(current(), [], say).then(
          (sweep) => fill(shown, figures(sweep)),
          (error) => say(`No odds yet: ${messageOf(error)}`),
        );
        shown.removeAttribute("aria-busy");
      }
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  say("Working out the odds…");
  follow();
  const explore = button("Explore in the lab", () => openLab(current()), { class: "quiet" });
  return h("section", { class: "box", "aria-label": "The odds" }, h("h2", {}, "The odds", explore), shown);
}
