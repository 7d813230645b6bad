// All that stands beside a live duel's board: the story, the seats and the game master's rulings.

import { h, whenChanged } from "../dom.js";
import { keepDraft, readDraft } from "../storage.js";
import { makeHitRulings } from "./hit.js";
import { makeRulings } from "./rulings.js";
import { makeSay } from "./say.js";
import { makeSeats } from "./seats.js";
import { makeStory } from "./story.js";
import { makeTabs } from "./tabs.js";

/** Named fields outlast a reload and Back. @param {string} draft @param {Element[]} within @param {AbortSignal} leaving */
function keepTyped(draft, within, leaving) {
  const fields = /** @type {HTMLInputElement[]} */ (
    within.flatMap((part) => [...part.querySelectorAll("[name]")])
  );
  const typed = readDraft(draft) ?? {};
  for (const field of fields.filter(({ name }) => name in typed)) {
    field.value = typed[field.name];
    field.dispatchEvent(new Event("change"));
  }
  keepDraft(draft, () => Object.fromEntries(fields.map(({ name, value }) => [name, value])), leaving);
}

/** One person against the computer. @param {Keyring} keys @param {Snapshot} snapshot */
function isSolo({ seats }, { fighters }) {
  return seats.length === 1 && fighters.every(({ seat, bot }) => bot || seat === seats[0]);
}

/** @param {DuelClient} client @param {Snapshot} first @param {Element} arena */
export function makeSide(client, first, arena) {
  const { keys } = client;
  const [story, say, seats] = [makeStory(), makeSay(client), makeSeats(client)];
  const rulings = keys.stored.gm ? makeRulings(client, first.rules) : null;
  const hit = makeHitRulings(client, arena, story.attach);
  const waiting = h("ul", { class: "waiting" });
  const panels = {
    Story: h("div", { class: "panel story-panel" }, story.element, waiting, say.element),
    Seats: seats.element,
    ...(rulings && { Rulings: rulings.element }),
  };
  const tabs = makeTabs(panels);
  const vacancyChanged = whenChanged();
  let tabsAskedFor = false;
  keepTyped(`duel.${keys.id}`, rulings ? [say.element, rulings.element] : [say.element], client.leaving);

  /** @param {Snapshot} snapshot */
  function show(snapshot) {
    tabs.bar.hidden = isSolo(keys, snapshot) && !tabsAskedFor;
    for (const part of [story, say, seats, rulings]) part?.show(snapshot);
    hit.show(snapshot, Boolean(rulings) && !tabs.bar.hidden);
    waiting.replaceChildren(...snapshot.waiting.map((ruling) => h("li", {}, `Next round: ${ruling}`)));
    const vacant = hasVacancy(keys, snapshot);
    vacancyChanged(
      vacant,
      () => (vacant || !seats.element.hidden) && tabs.choose(vacant ? "Seats" : "Story"),
    );
    if (tabs.bar.hidden) tabs.choose("Story");
  }

  /** @param {string} panel */
  function open(panel) {
    tabsAskedFor ||= panel !== "Story";
    if (client.snapshot) show(client.snapshot);
    tabs.open(panel);
  }

  return { element: tabs.element, panels: Object.keys(panels), show, open };
}

/** Whether this device has an invitation to give out. @param {Keyring} keys @param {Snapshot} snapshot */
export function hasVacancy(keys, { over, fighters }) {
  return Boolean(keys.stored.gm) && !over && fighters.some((fighter) => fighter.open);
}
