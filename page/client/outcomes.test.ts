import assert from "node:assert/strict";
import { test } from "node:test";
import { outcomeInWords, outcomeOf, partsOfOutcome } from "./outcomes.ts";

const hold = { defender: 0, attacker: 0, swap: false, edge: 0 };
const schema = { default: "riposte", words: { hold, riposte: { ...hold, attacker: 1, swap: true } } };
const said = (value: Json) => outcomeInWords(partsOfOutcome(schema, value));

test("an outcome is said in words, whether it is left out, a word or a table", () => {
  assert.equal(said(undefined), "the attacker takes 1 hit, and roles swap");
  assert.equal(said("hold"), "nobody is hit, and roles stay");
  assert.equal(said({ defender: 2, attacker: 2 }), "both take 2 hits, and roles stay");
  assert.equal(
    said({ defender: 2, attacker: 1, swap: true, edge: -3 }),
    "the defender takes 2 hits, the attacker takes 1 hit, roles swap, and the defender has −3 on the next clash",
  );
});

test("parts that have a word are kept as that word", () => {
  assert.equal(outcomeOf(schema, { ...hold, attacker: 1, swap: true }), "riposte");
  assert.deepEqual(outcomeOf(schema, { ...hold, defender: 2 }), { defender: 2 });
});
