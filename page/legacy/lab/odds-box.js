// The odds under the set-up form, which follow it as it is filled in.

import { button, fill, h, whenChanged } from "../dom.js";
import { openLab } from "../screens/lab.js";
import { inquiry } from "./inquiry.js";
import { shares } from "./shares.js";

const POLL_MS = 300;

/** @param {() => import("../setup-link.js").Matchup} current @param {AbortSignal} leaving */
export function oddsBox(current, leaving) {
  const shown = h("div", { class: "stack" });
  const rough = h("p", { class: "muted" }, "These odds are rough: the lab says why.");
  const reword = (/** @type {string} */ refusal) => `No odds yet. ${refusal}`;
  const odds = inquiry((findings) => fill(shown, shares(findings), findings?.is_rough && rough), leaving, {
    brief: true,
    reword,
  });
  const changed = whenChanged();
  const follow = () => changed(current(), () => odds.ask(structuredClone(current())));
  const timer = setInterval(follow, POLL_MS);
  leaving.addEventListener("abort", () => clearInterval(timer));
  follow();

  const explore = button("Explore in the lab", () => openLab(current()), { class: "quiet" });
  return h(
    "section",
    { class: "box", "aria-label": "The odds" },
    h("h2", {}, "The odds", explore),
    h("div", { class: "stack odds" }, shown, odds.element),
  );
}
