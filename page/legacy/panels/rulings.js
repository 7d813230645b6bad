// The game master's rulings. The referee checks each one, and says why if it refuses.
// The forms are made once, so that nothing typed in them is lost when somebody moves.

import { gameNamed } from "../catalogue.js";
import { button, fill, form, h, labelled, lineForm, select, tickBox, toast, whenChanged } from "../dom.js";
import { control, fighterSchema, resolve } from "../fields.js";
import { call } from "../transport.js";

// A game master who also plays a seat speaks as that fighter in the story's own box, and narrates here.
const NARRATION = { name: "narration", "aria-label": "What happens", placeholder: "What happens?" };
const STUNT = {
  name: "stunt",
  maxlength: 200,
  placeholder: "What for? (optional)",
  "aria-label": "The stunt",
};

/** @param {DuelClient} client @param {string} ruling */
export async function rule(client, ruling) {
  await client.rule(ruling);
  toast("So ruled.");
}

/** @param {SeatView} fighter */
const isFighting = ({ out, reserve }) => !out && !reserve;

/** @param {DuelClient} client */
function makeStunts(client) {
  const [reason, rows, changed] = [h("input", STUNT), h("div", { class: "stunts" }), whenChanged()];

  /** @param {SeatView} fighter */
  function row({ seat, name }) {
    const grant = async (/** @type {string} */ bonus) => {
      await rule(client, `grants p${seat} ${bonus} ${reason.value}`);
      reason.value = "";
    };
    const offer = (/** @type {string} */ bonus) =>
      button(bonus, () => grant(bonus), { "aria-label": `${bonus} for ${name}` });
    return h("div", { class: "stunt" }, h("bdi", {}, name), ["-1", "+1", "+2", "+3"].map(offer));
  }

  /** @param {SeatView[]} fighters */
  const show = (fighters) =>
    changed(fighters.map(isFighting), () => fill(rows, fighters.filter(isFighting).map(row)));
  return { element: h("section", {}, h("h2", {}, "Reward a stunt"), reason, rows), show };
}

/** The field and the value of a `sets` ruling. @param {GameEntry} game */
function setting({ settable, schema: root }) {
  const schemaOf = (/** @type {string} */ key) => resolve(fighterSchema(root).properties[key], root);
  const holder = h("div");
  let value = "";
  const onchange = () => {
    const schema = schemaOf(which.value);
    value = schema.default ?? "";
    const input = control(schema, undefined, (given) => {
      value = given ?? "";
    });
    fill(holder, labelled("To", input));
  };
  const titles = settable.map((key) => [key, schemaOf(key).title]);
  const which = select(titles, { name: "trait", onchange });
  onchange();
  return {
    element: h("div", { class: "fields" }, labelled("Change", which), holder),
    words: () => `${which.value} ${value}`,
  };
}

/** A number as the record writes it, from one as people type or paste it. @param {string} typed */
export function signed(typed) {
  const number = typed
    .normalize("NFKC")
    .trim()
    .replace(/^[−–—]/, "-");
  if (!/^[+-]?\d+$/.test(number)) throw new Error("The amount must be a whole number, such as 2 or -1.");
  return /^\d/.test(number) ? `+${number}` : number;
}

/** @param {DuelClient} client @param {GameEntry} game */
function makeRulingForm(client, game) {
  const kind = select(game.rulings, { name: "ruling", onchange: adapt });
  const who = select([]);
  const [amount, reason] = [
    h("input", { name: "amount", value: 4 }),
    h("input", { name: "reason", maxlength: 200 }),
  ];
  const [amountField, reasonField, change] = [
    labelled("Amount", amount),
    labelled("Reason", reason),
    setting(game),
  ];
  const changed = whenChanged();
  /** @type {SeatView[]} */
  let fighters = [];

  function adapt() {
    amountField.hidden = !["grants", "wounds"].includes(kind.value);
    reasonField.hidden = kind.value !== "grants";
    change.element.hidden = kind.value !== "sets";
    const named = fighters.filter(kind.value === "brings" ? (fighter) => fighter.reserve : isFighting);
    const options = named.map(({ seat, name }) => [`p${seat}`, name]);
    if (kind.value === "ends") options.push(["", "Nobody"]);
    const chosen = who.length ? who.value : null;
    const option = (/** @type {string[]} */ [value, name]) =>
      h("option", { value, selected: value === chosen }, name);
    changed(options, () => fill(who, options.map(option)));
  }

  function rest() {
    if (kind.value === "sets") return change.words();
    return `${amountField.hidden ? "" : signed(amount.value)} ${reasonField.hidden ? "" : reason.value}`;
  }

  function submit() {
    if (!who.length) throw new Error("Nobody is in reserve. To send in somebody new, use Seats.");
    if (kind.value === "ends" && !confirm("End the duel? This cannot be undone.")) return;
    return rule(client, `${kind.value} ${who.value} ${rest()}`);
  }

  /** @param {SeatView[]} now */
  function show(now) {
    fighters = now;
    adapt();
  }

  const element = form(
    { class: "ruling", novalidate: true },
    submit,
    h("h2", {}, "Make a ruling"),
    labelled("Ruling", kind),
    labelled("Fighter", who),
    h("div", { class: "fields" }, amountField, reasonField),
    change.element,
    h("button", {}, "Rule"),
  );
  return { element, show };
}

/** @param {DuelClient} client @param {string} rules */
export function makeRulings(client, rules) {
  const [stunts, ruling] = [makeStunts(client), makeRulingForm(client, gameNamed(rules))];
  const reserves = h("div", { class: "buttons" });
  const allow = (/** @type {boolean} */ allowed) => call("allow-hints", { ...client.keys.access(), allowed });
  const hints = tickBox("Players may ask for hints", allow);
  const element = h(
    "div",
    { class: "panel" },
    stunts.element,
    button("Undo the last move", () => client.undo()),
    reserves,
    ruling.element,
    lineForm("Narrate", NARRATION, (words) => client.rule(`says ${words}`)),
    hints.element,
  );
  const [reservesChanged, hintsChanged] = [whenChanged(), whenChanged()];

  /** @param {SeatView} fighter */
  const bringIn = ({ seat, name }) => button(`Bring in ${name}`, () => rule(client, `brings p${seat}`));

  /** @param {Snapshot} snapshot */
  function show({ fighters, over, hints: allowed }) {
    if (over) return fill(element, h("p", { class: "muted" }, "The duel is over, and its record stands."));
    const waiting = fighters.filter((fighter) => fighter.reserve);
    reservesChanged(waiting, () => fill(reserves, waiting.map(bringIn)));
    hintsChanged(allowed, () => hints.show(allowed));
    for (const part of [stunts, ruling]) part.show(fighters);
  }

  return { element, show };
}
