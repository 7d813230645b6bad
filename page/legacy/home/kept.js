// The duels and scenes that this browser has keys to.

import { button, fill, h } from "../dom.js";
import { noteResult } from "../ladder/progress.js";
import { Keyring } from "../storage.js";
import { AT_A_FRIENDS, call } from "../transport.js";

const DUELS_AT_FIRST = 10;

/** @param {Child} main @param {Child} small */
const twoLines = (main, small) => [main, h("small", {}, small)];

/** @param {Keyring} keys */
function whenOpened({ stored }) {
  return new Date(stored.opened).toLocaleString(undefined, {
    month: "short",
    day: "numeric",
    hour: "numeric",
    minute: "2-digit",
  });
}

/** A link, and a button to forget the keys. @param {Keyring} keys */
function keptRow(keys) {
  const title = keys.stored.title || `A ${keys.of}`;
  const drop = () => {
    if (!confirm(`Forget this ${keys.of}? This browser will lose its keys to it.`)) return;
    keys.forget();
    row.remove();
  };
  const name = h("span", {}, twoLines(h("bdi", {}, title), whenOpened(keys)));
  const status = h("span", { class: "status" });
  const link = h("a", { href: `#/${keys.of}/${keys.id}` }, name, status);
  const row = h("li", {}, link, button("×", drop, { class: "quiet", "aria-label": `Forget ${title}` }));
  return { row, name, status };
}

/** @param {Standing} duel @param {number[]} seats those played on this device */
function result({ over, next, round, winners, fighters }, seats) {
  if (!over)
    return twoLines(seats.includes(next ?? 0) ? h("b", {}, "Your move") : "Waiting", `Round ${round}`);
  if (!winners.length) return twoLines("No winner", "Finished");
  if (seats.length === 1) return twoLines(winners.includes(seats[0]) ? "You won" : "You lost", "Finished");
  const names = new Intl.ListFormat("en-GB").format(winners.map((seat) => fighters[seat - 1]));
  return twoLines([h("bdi", {}, names), " won"], "Finished");
}

/** @param {Keyring<"duel">} keys @param {() => void} progressed */
function duelRow(keys, progressed) {
  const { row, name, status } = keptRow(keys);

  /** @param {Standing} duel */
  function describe(duel) {
    const fighters = duel.fighters.join(duel.fighters.length > 2 ? ", " : " v ");
    const title = duel.title !== duel.fighters.join(" v ") && [h("bdi", {}, duel.title), " · "];
    fill(name, twoLines(h("bdi", {}, fighters), [title, whenOpened(keys)]));
    fill(status, result(duel, keys.seats));
    if (noteResult(keys, duel)) progressed();
  }

  call("standing", keys.access()).then(describe, ({ kind, message }) =>
    fill(status, kind === "not-found" ? "Deleted" : message === AT_A_FRIENDS ? message : "Unavailable"),
  );
  return row;
}

/** A rung that was won after its screen was left counts too. @param {() => void} progressed */
export function yourDuels(progressed) {
  const duels = Keyring.all("duel");
  const list = h("ul", { class: "duels" });
  const showMore = () => {
    list.append(...duels.splice(0, DUELS_AT_FIRST).map((keys) => duelRow(keys, progressed)));
    more.hidden = duels.length === 0;
  };
  const more = button("Show older duels", showMore, { class: "quiet" });
  showMore();
  return list.firstChild && h("section", {}, h("h2", {}, "Your duels"), list, more);
}

export function yourScenes() {
  const rows = Keyring.all("scene").map((keys) => keptRow(keys).row);
  return rows.length > 0 && h("section", {}, h("h2", {}, "Your scenes"), h("ul", { class: "duels" }, rows));
}
