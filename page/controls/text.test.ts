import assert from "node:assert/strict";
import { test } from "node:test";
import { counted, estimate, fileName, percent } from "./text.ts";

test("a file's name keeps the words of any script whole", () => {
  assert.equal(fileName("Duel at dawn: Zoë!", "toml"), "duel-at-dawn-zoë.toml");
  assert.equal(fileName("द्वंद्व युद्ध", "toml"), "द्वंद्व-युद्ध.toml");
  assert.equal(fileName("ดวลดาบที่ท่าเรือ", "csv"), "ดวลดาบที่ท่าเรือ.csv");
  assert.equal(fileName("⚔️ ../", "svg"), "passado.svg");
});

test("one of a thing is singular", () => {
  assert.deepEqual(
    [0, 1, 2000].map((count) => counted(count, "move")),
    ["0 moves", "1 move", "2,000 moves"],
  );
});

test("a rounded figure never claims certainty", () => {
  assert.deepEqual(
    [0, 0.001, 0.5, 0.999, 1].map((share) => percent(share)),
    ["0%", "<1%", "50%", ">99%", "100%"],
  );
  assert.deepEqual([estimate(0), estimate(1, 1)], ["<1%", ">99.9%"]);
});
