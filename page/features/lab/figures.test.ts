import assert from "node:assert/strict";
import { test } from "node:test";
import { basis, withInterval } from "./figures.ts";

const share = (value: number, low: number, high: number) =>
  withInterval({ is_share: true }, { value, low, high });

test("an interval never reaches past certainty", () => {
  assert.equal(share(1, 0.2065, 1), "100.0% (20.6% to 100.0%)");
  assert.equal(share(0, 0, 0.161), "0.0% (0.0% to 16.1%)");
  assert.equal(share(0.55, 0.481, 0.617), "55.0% ±6.9");
  assert.equal(share(0.99985, 0.9998, 0.9999), ">99.9%");
  assert.equal(withInterval({ is_share: false }, { value: 10.2, low: 9.9, high: 10.5 }), "10.2 ±0.3");
});

test("one duel is singular", () => {
  assert.equal(basis({ duels: 1, done: 0, bots: "" }), "1 duel so far");
  assert.equal(basis({ duels: 2000, done: 1, bots: "master v bold" }), "2,000 duels, master v bold");
});
