// The game master's rulings. The referee checks each one, and says why if it refuses.

import { button, fill, form, h, labelled, select, toast, whenChanged } from "../dom.js";
import { control, fighterSchema, resolve } from "../fields.js";
import { catalogue } from "../server.js";
import { hintSwitch } from "./hint.js";

/** @typedef {import("./presence.js").Presence} Presence */

const RULINGS = [
  ["grants", "Bonus or penalty"],
  ["injures", "Injure"],
  ["heals", "Heal an injury"],
  ["favours", "Give the initiative"],
  ["disarms", "Disarm", "falkenstein"],
  ["floors", "Knock down", "falkenstein"],
  ["sets", "Change a skill or number"],
  ["ends", "End the duel, won by…"],
];

/** @type {Record<Rules, string[]>} */
const SETTABLE = {
  feint: ["skill"],
  falkenstein:
    "fencing fisticuffs marksmanship gunslinger athletics physique perception count health unarmed".split(
      " ",
    ),
};

/** @param {Presence} presence @param {string} ruling */
async function rule(presence, ruling) {
  await presence.rule(ruling);
  toast("So ruled.");
}

/** @param {Presence} presence @param {Fighter[]} standing */
function stunts(presence, standing) {
  const reason = h("input", {
    maxlength: 200,
    placeholder: "What for? (optional)",
    "aria-label": "The stunt",
  });
  const row = (/** @type {Fighter} */ { seat, name }) => {
    const grant = async (/** @type {string} */ bonus) => {
      await rule(presence, `grants p${seat} ${bonus} ${reason.value}`);
      reason.value = "";
    };
    const offer = (/** @type {string} */ bonus) =>
      button(bonus, () => grant(bonus), { "aria-label": `${bonus} for ${name}` });
    return h("div", { class: "stunt" }, h("bdi", {}, name), ["-1", "+1", "+2", "+3"].map(offer));
  };
  return h("section", {}, h("h2", {}, "Reward a stunt"), reason, standing.map(row));
}

/** The field and the value of a `sets` ruling. @param {Rules} rules @param {Json} root */
function setting(rules, root) {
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
  const which = select(
    SETTABLE[rules].map((key) => [key, schemaOf(key).title]),
    { onchange },
  );
  onchange();
  return {
    element: h("div", { class: "fields" }, labelled("Change", which), holder),
    words: () => `${which.value} ${value}`,
  };
}

/** @param {Presence} presence @param {Rules} rules @param {Fighter[]} standing @param {Json} root */
function rulingForm(presence, rules, standing, root) {
  const kind = select(
    RULINGS.filter(([, , only = rules]) => only === rules),
    { onchange: adapt },
  );
  const nobody = h("option", { value: "" }, "Nobody");
  const who = select(standing.map(({ seat, name }) => [`p${seat}`, name]));
  const amount = h("input", { type: "number", min: -10, max: 10, value: 4 });
  const reason = h("input", { maxlength: 200 });
  const grant = h("div", { class: "fields" }, labelled("Amount", amount), labelled("Reason", reason));
  const change = setting(rules, root);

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
    return rule(presence, `${kind.value} ${who.value} ${rest}`);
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

/** A game master who also plays a seat speaks as that fighter in the story's own box.
 * @param {Presence} presence */
function narration(presence) {
  const words = h("input", {
    maxlength: 500,
    required: true,
    "aria-label": "What happens",
    placeholder: "What happens?",
  });
  const tell = async () => {
    await presence.rule(`says ${words.value}`);
    words.value = "";
  };
  return form({ class: "joined" }, tell, words, h("button", {}, "Narrate"));
}

/** @param {Presence} presence */
export async function makeRulings(presence) {
  const { schemas } = await catalogue();
  const element = h("div", { class: "panel" });
  const changed = whenChanged();

  /** @param {Snapshot} snapshot */
  function show({ fighters, rules, over, hints }) {
    const standing = fighters.filter((fighter) => !fighter.out);
    changed([over, standing.map((fighter) => fighter.seat)], () => {
      if (over) return fill(element, h("p", { class: "muted" }, "The duel is over, and its record stands."));
      const undo = button("Undo the last move", () => presence.undo().then(() => toast("Taken back.")));
      fill(
        element,
        stunts(presence, standing),
        undo,
        rulingForm(presence, rules, standing, schemas[rules]),
        narration(presence),
        hintSwitch(presence, hints),
      );
    });
  }

  return { element, show };
}
