import assert from "node:assert/strict";
import { test } from "node:test";
import { asideText, Words } from "./words.ts";

test("what followed from one clash is gone when the next lands", () => {
  const words = new Words();
  const clash = { kind: "clash", text: "Anne lunges.", clash: {} } as Passage;
  const damage = (text: string) => ({ kind: "damage", text }) as Passage;
  for (const passage of [clash, damage("A high hit."), clash, damage("A partial hit.")]) words.show(passage);
  assert.equal(asideText(words.asides.value), "A partial hit.");
});
