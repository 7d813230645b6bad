// A finished duel gone over: where it turned, the fighters' habits, how the chances swung, and the costliest decisions.

import { addressOf } from "../board/ending.js";
import { h, svg } from "../dom.js";
import { percent } from "../lab/figures.js";
import { Keyring } from "../storage.js";
import { call } from "../transport.js";

const MOST_MISTAKES = 5;
const signed = (/** @type {number} */ share) =>
  Math.round(100 * share)
    .toLocaleString("en", { signDisplay: "exceptZero" })
    .replace("-", "−");

/** Each team is a band, as tall as its chance of winning. @param {Reviewed} review */
function graph({ moments, teams }) {
  const edge = (/** @type {number} */ below) =>
    moments.map(({ chances }, n) => {
      const height = teams.slice(0, below).reduce((sum, { seat }) => sum + chances[seat - 1], 0);
      return `${n},${1 - Math.min(1, height)}`;
    });
  const bands = teams.map((_, n) =>
    svg("polygon", { class: `team-${n}`, points: [...edge(n + 1), ...edge(n).reverse()].join(" ") }),
  );
  const [{ seat, name }] = teams;
  const label = `${name}: ${moments.map(({ chances }) => percent(chances[seat - 1])).join(", ")}`;
  const box = { viewBox: `0 0 ${moments.length - 1} 1`, preserveAspectRatio: "none" };
  const even = svg("line", { x1: 0, x2: moments.length - 1, y1: 0.5, y2: 0.5 });
  const key = teams.map((team, n) =>
    h(
      "li",
      { class: `team-${n}` },
      h("bdi", {}, team.name),
      ` began at ${percent(moments[0].chances[team.seat - 1])}`,
    ),
  );
  return h(
    "figure",
    { class: "chances" },
    svg("svg", { ...box, role: "img", "aria-label": label }, bands, even),
    h("figcaption", {}, h("span", {}, "Start"), h("span", {}, `Round ${moments.at(-1)?.round}`)),
    h("ul", {}, key),
  );
}

/** @param {Mistake} mistake @param {Reviewed} review */
function mistakeItem({ round, seat, played, better, reason, cost }, { accounts }) {
  return h(
    "li",
    {},
    h("b", { class: "cost" }, `−${(100 * cost).toFixed(1)}`),
    h("p", {}, `Round ${round}, `, h("bdi", {}, accounts[seat - 1].name), `: ${played}.`),
    h("p", {}, h("b", {}, `Better: ${better}. `), reason),
  );
}

/** @param {Reviewed} review */
function ledger({ accounts }) {
  const row = (/** @type {Account} */ { name, shares }) =>
    h(
      "tr",
      {},
      h("th", { scope: "row" }, h("bdi", {}, name)),
      Object.values(shares).map((share) => h("td", {}, signed(share))),
    );
  const headings = ["Fighter", ...Object.keys(accounts[0].shares)];
  const head = headings.map((words) => h("th", { scope: "col" }, words));
  const rows = accounts.filter(({ entered }) => entered).map(row);
  return h("table", {}, h("thead", {}, h("tr", {}, head)), h("tbody", {}, rows));
}

/** The turning point, and then habits: the reader's own first. @param {Reviewed} review @param {Keyring} keys */
function opening({ summary, turned_at, habits, accounts }, keys) {
  const { seats } = keys;
  const isYou = (/** @type {Habit} */ { seat }) => seats.length === 1 && seats[0] === seat;
  const habitItem = (/** @type {Habit} */ habit) =>
    h(
      "li",
      {},
      h("b", {}, isYou(habit) ? "You" : h("bdi", {}, accounts[habit.seat - 1].name)),
      ` ${habit.words}`,
    );
  const ordered = [...habits].sort((one, other) => Number(isYou(other)) - Number(isYou(one)));
  return h(
    "section",
    { class: "box stack opening", "aria-label": "In short" },
    h("p", { class: "turn" }, summary.join(" ")),
    habits.length > 0 && h("ul", { class: "habits" }, ordered.map(habitItem)),
    turned_at !== null &&
      h("a", { class: "button", href: `${addressOf("replay", keys)}/${turned_at}` }, "See the turning point"),
  );
}

/** @param {string} heading @param {string} note @param {Child} body */
function part(heading, note, body) {
  return h("section", { class: "box stack" }, h("h2", {}, heading), h("p", { class: "muted" }, note), body);
}

/** @type {ScreenMaker} */
export async function reviewScreen([id, as]) {
  const keys = new Keyring("duel", id, as === "watch");
  const review = await call("review", keys.access());
  const worst = review.mistakes.slice(0, MOST_MISTAKES).map((mistake) => mistakeItem(mistake, review));
  document.title = `Review · ${review.title} · Passado`;
  return h(
    "div",
    { class: "stack review" },
    h(
      "div",
      { class: "title-bar" },
      h("h1", {}, "Review: ", h("bdi", {}, review.title)),
      h("a", { class: "button quiet", href: addressOf("duel", keys) }, "Back to the table"),
    ),
    opening(review, keys),
    part(
      "The chance of winning",
      review.notice ?? "After each clash, from what everyone could see.",
      graph(review),
    ),
    part(
      "The costliest decisions",
      "In points of winning chance, judged by what the player knew then.",
      worst.length ? h("ol", { class: "mistakes" }, worst) : h("p", {}, "No decision was a mistake."),
    ),
    part(
      "Luck or mistakes?",
      "What moved each fighter’s chance, in points, scaled to 100 at most.",
      ledger(review),
    ),
  );
}
