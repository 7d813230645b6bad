// The game master's rulings. The referee checks each one, and says why if it refuses.

import { gameNamed } from "../catalogue.js";
import { button, fill, form, h, labelled, lineForm, select, toast, whenChanged } from "../dom.js";
import { control, fighterSchema, resolve } from "../fields.js";
import { call } from "../transport.js";

// A game master who also plays a seat speaks as that fighter in the story's own box, and narrates here.
const NARRATION = { "aria-label": "What happens", placeholder: "What happens?" };

/** @param {DuelClient} client @param {string} ruling */
async function rule(client, ruling) {
  await client.rule(ruling);
  toast("So ruled.");
}

/** @param {DuelClient} client @param {SeatView[]} standing */
function stunts(client, standing) {
  const reason = h("input", {
    maxlength: 200,
    placeholder: "What for? (optional)",
    "aria-label": "The stunt",
  });
  const row = (/** @type {SeatView} */ { seat, name }) => {
    const grant = async (/** @type {string} */ bonus) => {
      await rule(client, `grants p${seat} ${bonus} ${reason.value}`);
      reason.value = "";
    };
    const offer = (/** @type {string} */ bonus) =>
      button(bonus, () => grant(bonus), { "aria-label": `${bonus} for ${name}` });
    return h("div", { class: "stunt" }, h("bdi", {}, name), ["-1", "+1", "+2", "+3"].map(offer));
  };
  return h("section", {}, h("h2", {}, "Reward a stunt"), reason, standing.map(row));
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
  const which = select(titles, { onchange });
  onchange();
  return {
    element: h("div", { class: "fields" }, labelled("Change", which), holder),
    words: () => `${which.value} ${value}`,
  };
}

/** @param {DuelClient} client @param {GameEntry} game @param {SeatView[]} standing */
function rulingForm(client, game, standing) {
  const kind = select(game.rulings, { onchange: adapt });
  const nobody = h("option", { value: "" }, "Nobody");
  const who = select(standing.map(({ seat, name }) => [`p${seat}`, name]));
  const amount = h("input", { type: "number", min: -10, max: 10, value: 4 });
  const reason = h("input", { maxlength: 200 });
  const grant = h("div", { class: "fields" }, labelled("Amount", amount), labelled("Reason", reason));
  const change = setting(game);

  function adapt() {
    grant.hidden = kind.value !== "grants";
    change.element.hidden = kind.value !== "sets";
    if (kind.value === "ends") who.append(nobody);
    else nobody.remove();
  }

  function submit() {
    const sign = amount.valueAsNumber < 0 ? "" : "+";
    const rest = { grants: `${sign}${amount.value} ${reason.value}`, sets: change.words() }[kind.value] ?? "";
    if (kind.value === "ends" && !confirm("End the duel? This cannot be undone.")) return;
    return rule(client, `${kind.value} ${who.value} ${rest}`);
  }

  adapt();
  return form(
    { class: "ruling", novalidate: true },
    submit,
    h("h2", {}, "Make a ruling"),
    labelled("Ruling", kind),
    labelled("Fighter", who),
    grant,
    change.element,
    h("button", {}, "Rule"),
  );
}

/** @param {DuelClient} client @param {boolean} checked */
function hintSwitch({ keys }, checked) {
  const onchange = () => call("allow-hints", { ...keys.access(), allowed: box.checked });
  /** @type {HTMLInputElement} */
  const box = h("input", { type: "checkbox", checked, onchange });
  return h("label", { class: "check" }, box, "Players may ask for hints");
}

/** @param {DuelClient} client */
export function makeRulings(client) {
  const element = h("div", { class: "panel" });
  const changed = whenChanged();

  /** @param {Snapshot} snapshot */
  function show({ fighters, rules, over, hints }) {
    const standing = fighters.filter((fighter) => !fighter.out);
    changed([over, standing.map((fighter) => fighter.seat)], () => {
      if (over) return fill(element, h("p", { class: "muted" }, "The duel is over, and its record stands."));
      const undo = button("Undo the last move", () => client.undo().then(() => toast("Taken back.")));
      fill(
        element,
        stunts(client, standing),
        undo,
        rulingForm(client, gameNamed(rules), standing),
        lineForm("Narrate", NARRATION, (words) => client.rule(`says ${words}`)),
        hintSwitch(client, hints),
      );
    });
  }

  return { element, show };
}
