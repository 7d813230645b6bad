import assert from "node:assert/strict";
import { test } from "node:test";
import { entryFor } from "./keeping.ts";

const sheet = { name: "Anne", skill: 1, injuries: 1, bot: "bold" };

test("only what the scene changed is written, so the roster's own changes stay", () => {
  const fighter = { name: "Anne", skill: 1, stamina: 2, team: "Heroes" };
  assert.deepEqual(entryFor(fighter, sheet, { ...sheet, skill: 3 }), {
    from: "Anne",
    character: { name: "Anne", stamina: 2, injuries: undefined },
  });
});

test("a field that both have changed is asked about, unless they agree", () => {
  const fighter = { ...sheet, injuries: 2 };
  assert.deepEqual(entryFor(fighter, sheet, { name: "Anne", skill: 3 }), {
    from: null,
    character: { name: "Anne", skill: 3, injuries: 2 },
  });
  assert.equal(entryFor(fighter, sheet, fighter).from, "Anne");
});

test("someone who is not on the roster goes there whole, without their side or their player", () => {
  const whole = { name: "Anne", skill: 1, injuries: 1, wounds_taken: undefined };
  for (const taken of [null, sheet])
    assert.deepEqual(entryFor({ ...sheet, team: "Foes" }, taken, undefined), {
      from: null,
      character: whole,
    });
});
