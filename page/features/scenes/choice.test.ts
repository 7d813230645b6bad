import assert from "node:assert/strict";
import { test } from "node:test";
import { inPairs, sidesOf, withoutChosen } from "./choice.ts";

/** Here, newcomers are the foes. */
const chosen = (...numbers: number[]) => numbers.map((number) => ({ number, isFoe: number < 0 }));
const json = JSON.stringify;

test("heroes stand against foes, and two alone against each other", () => {
  assert.equal(json(sidesOf(chosen(-1, 3, 1))), "[[3,1],[-1]]");
  assert.equal(json(sidesOf(chosen(-1, 3))), "[[3],[-1]]");
  assert.equal(json(sidesOf(chosen(2, 1))), "[[2],[1]]");
  assert.equal(json(sidesOf(chosen(1, 2, 3))), "[[1,2,3],[]]");
});

test("pairs follow the order of choosing, and leave nobody out", () => {
  assert.equal(json(inPairs(sidesOf(chosen(3, 1, 2, -1, -2)))), "[[[3,2],[-1]],[[1],[-2]]]");
  assert.equal(json(inPairs(sidesOf(chosen(1, 2, -1, -2, -3)))), "[[[1],[-1,-3]],[[2],[-2]]]");
});

test("newcomers move up when one of them leaves, and only then", () => {
  assert.deepEqual(withoutChosen(chosen(-1, 4, -2, -3), -2), chosen(-1, 4, -2));
  assert.deepEqual(withoutChosen(chosen(-1, 4, 2), 4), chosen(-1, 2));
});
