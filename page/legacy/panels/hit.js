// Rulings offered beside the hit that calls for them, for a table that looks its damage up in a book.

import { nameOf } from "../board/sides.js";
import { button, form, h, labelled, openSheet } from "../dom.js";
import { rule, signed } from "./rulings.js";

/** The latest hit, while it is fresh and its victim stands. @param {Snapshot} snapshot */
function freshHit({ story, fighters, over }) {
  const place = story.findLastIndex((passage) => passage.rulings.length);
  const { seat } = story[place] ?? {};
  const roundsSince = story.slice(place).filter(({ kind }) => kind === "round").length;
  return seat && !over && !fighters[seat - 1].out && roundsSince < 2 ? story[place] : null;
}

/** @param {DuelClient} client @param {Passage} hit @param {string} victim */
function openRulings(client, { seat, text, rulings }, victim) {
  const make = async (/** @type {string} */ ruling) => {
    await rule(client, ruling);
    sheet.close();
  };
  const wounds = h("input", { value: 1, required: true });
  const control = (/** @type {string[]} */ [verb, label]) => {
    if (verb !== "wounds") return button(label, () => make(`${verb} p${seat}`));
    const amount = labelled("Wounds to add (below 0 to mend)", wounds);
    return form(
      { class: "adder" },
      () => make(`wounds p${seat} ${signed(wounds.value)}`),
      amount,
      h("button", {}, label),
    );
  };
  const sheet = openSheet(
    `The hit on ${victim}`,
    h("p", {}, text),
    h("div", { class: "menu" }, rulings.map(control)),
  );
  sheet.classList.add("narrow");
}

/** One button stands on the stage, and one under the hit in the story.
 * @param {DuelClient} client @param {Element} arena @param {(passage: Passage, control: Element) => void} attach */
export function makeHitRulings(client, arena, attach) {
  let open = () => {};
  const [onStage, inStory] = [0, 1].map(() =>
    button("Rule on this hit", () => open(), { class: "hit-ruling" }),
  );

  /** @param {Snapshot} snapshot @param {boolean} wanted */
  function show(snapshot, wanted) {
    const hit = wanted ? freshHit(snapshot) : null;
    if (!hit?.seat) {
      for (const each of [onStage, inStory]) each.remove();
      return;
    }
    const victim = nameOf(snapshot, hit.seat);
    open = () => openRulings(client, hit, victim);
    if (!onStage.isConnected) arena.append(onStage);
    attach(hit, inStory);
  }

  return { show };
}
