// The host's list of all that the table keeps, to search, take over and delete.

import { button, fill, h, labelled, select, toast } from "../dom.js";
import { Keyring, keepDraft, readDraft } from "../storage.js";
import { call } from "../transport.js";

/** @typedef {Listed & {of: Follow["of"]}} Row */

const ROWS_AT_FIRST = 30;
const DAY = 24 * 3600;

/** @type {Record<string, (row: Row) => boolean>} */
const FILTERS = {
  Everything: () => true,
  "Under way": ({ over }) => !over,
  Finished: ({ over }) => over === true,
  "Idle for 30 days": ({ changed }) => changed < Date.now() / 1000 - 30 * DAY,
};

/** @param {Listing} all @returns {Row[]} */
function rowsOf({ duels, scenes }) {
  const as = (/** @type {Follow["of"]} */ of, /** @type {Listed[]} */ all) =>
    all.map((each) => ({ ...each, of }));
  return [...as("scene", scenes), ...as("duel", duels)].sort((one, other) => other.changed - one.changed);
}

/** @param {number} count @param {string} noun */
const counted = (count, noun) => `${count.toLocaleString()} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string} host @param {Row} row */
function opener(host, { of, id, title, rules }) {
  const keys = new Keyring(of, id);
  const takeOver = async () => {
    keys.keep("gm", (await call("take-over", { host, of, id })).gm);
    location.hash = `#/${of}/${id}`;
  };
  if (keys.stored.gm)
    return h("a", { class: "button", href: `#/${of}/${id}`, "aria-label": `Open ${title}` }, "Open");
  return rules ? button("Take over", takeOver, { "aria-label": `Take over ${title}` }) : null; // or it is damaged
}

/** @param {Row} row */
function about({ of, over, outcome, changed }) {
  const when = changed ? new Date(changed * 1000).toLocaleDateString(undefined, { dateStyle: "medium" }) : "";
  const state = over === null ? "" : over ? (outcome ?? "Finished") : "Under way";
  return [of === "scene" ? "Scene" : "", when, state].filter(Boolean).join(" · ");
}

/** @param {string} host @param {Listing} all @param {AbortSignal} leaving */
export function listing(host, all, leaving) {
  const draft = readDraft("host") ?? { words: "", filter: "Everything", ticked: [] };
  const ticked = new Set(draft.ticked);
  keepDraft("host", () => ({ ...draft, ticked: [...ticked] }), leaving);
  let [rows, shown] = [rowsOf(all), ROWS_AT_FIRST];
  const [usage, list] = [h("p", { class: "muted" }), h("ul", { class: "rows" })];
  const search = h("input", { type: "search", value: draft.words, oninput: narrow });
  const filters = Object.keys(FILTERS).map((name) => [name, name]);
  const filter = select(filters, { onchange: narrow }, draft.filter);
  const [tickAll, tickAllLabel] = [h("input", { type: "checkbox", onchange: tickMatching }), h("span")];
  const remove = button("", deleteTicked, { class: "danger" });
  const more = button("Show more", showMore, { class: "quiet" });

  function matching() {
    const words = draft.words.trim().toLowerCase();
    const mentions = (/** @type {Row} */ row) =>
      [row.title, ...row.fighters].join(" ").toLowerCase().includes(words);
    return rows.filter((row) => FILTERS[draft.filter](row) && mentions(row));
  }

  /** Nothing is deleted that the search hides. */
  const chosen = () => matching().filter(({ id }) => ticked.has(id));

  function narrow() {
    Object.assign(draft, { words: search.value, filter: filter.value });
    draw();
  }

  function showMore() {
    shown *= 2;
    draw();
  }

  function tickMatching() {
    for (const { id } of matching()) tickAll.checked ? ticked.add(id) : ticked.delete(id);
    draw();
  }

  async function deleteTicked() {
    const doomed = chosen();
    const [duels, scenes] = ["duel", "scene"].map((of) =>
      doomed.filter((row) => row.of === of).map(({ id }) => id),
    );
    const what = [
      duels.length && counted(duels.length, "duel"),
      scenes.length && counted(scenes.length, "scene"),
    ];
    const unfinished = doomed.filter(({ over }) => over === false).length;
    const [words, warning] = [
      what.filter(Boolean).join(" and "),
      unfinished ? ` Still under way: ${unfinished}.` : "",
    ];
    if (!confirm(`Delete ${words} for everyone, for good?${warning}`)) return;
    await call("host-delete", { host, duels, scenes });
    for (const { of, id } of doomed) new Keyring(of, id).forget();
    ticked.clear();
    rows = rowsOf(await call("host-list", { host }));
    draw();
    toast(`Deleted ${words}.`);
  }

  /** @param {Row} row */
  function line(row) {
    const onchange = () => {
      if (!ticked.delete(row.id)) ticked.add(row.id);
      showTicks();
    };
    const box = h("input", { type: "checkbox", checked: ticked.has(row.id), onchange });
    const words = h(
      "span",
      {},
      h("b", {}, h("bdi", {}, row.title)),
      h("small", { class: "muted" }, about(row)),
    );
    return h(
      "li",
      {},
      h("label", { class: "check" }, box, words),
      h("div", { class: "buttons" }, opener(host, row)),
    );
  }

  function showTicks() {
    const [count, of] = [chosen().length, matching().length];
    Object.assign(tickAll, { checked: count > 0 && count === of, disabled: of === 0 });
    fill(tickAllLabel, `All ${of.toLocaleString()}`);
    fill(remove, `Delete ${count.toLocaleString()}`);
    remove.hidden = count === 0;
  }

  function draw() {
    const [found, scenes] = [matching(), rows.filter(({ of }) => of === "scene").length];
    const limits = `${counted(all.most_duels, "duel")}, those in scenes included, and ${counted(all.most_scenes, "scene")}`;
    fill(
      usage,
      `${counted(rows.length - scenes, "duel")} and ${counted(scenes, "scene")}. It has room for ${limits}.`,
    );
    fill(list, found.length ? found.slice(0, shown).map(line) : h("li", { class: "muted" }, "None."));
    more.hidden = found.length <= shown;
    showTicks();
  }

  draw();
  return [
    usage,
    h("div", { class: "fields" }, labelled("Search", search), labelled("Show", filter)),
    h("div", { class: "title-bar" }, h("label", { class: "check" }, tickAll, tickAllLabel), remove),
    list,
    more,
  ];
}
