import assert from "node:assert/strict";
import { test } from "node:test";
import { trendIn } from "./trend.ts";

/** Costs as a player's are: mostly small, some of them nothing, and now and then a large one. */
function player(seed: number) {
  let state = seed;
  const uniform = () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const cost = (mean: number) => (uniform() < 0.15 ? 0 : -mean * Math.log(uniform() * uniform()) * 0.6);
  return (mean: number) => Array.from({ length: 10 }, () => cost(mean));
}

function shareOf(way: string, trials: number, before: number, last: number) {
  const duels = player(12345);
  const ways = Array.from({ length: trials }, () => trendIn([...duels(before), ...duels(last)])?.way);
  return ways.filter((it) => it === way).length / trials;
}

test("a player who has not changed is told of a trend about once in fifty", () => {
  assert.ok(shareOf("unclear", 1000, 0.3, 0.3) > 0.965);
});

test("a player who has changed much is usually told, and which way", () => {
  assert.ok(shareOf("better", 50, 0.4, 0.05) > 0.75);
  assert.ok(shareOf("worse", 50, 0.05, 0.4) > 0.75);
});

test("one dreadful duel is no trend, and neither are equal ones", () => {
  const steady = Array(19).fill(0.1);
  assert.equal(trendIn([5, ...steady])?.way, "unclear");
  assert.equal(trendIn([0.1, ...steady])?.way, "unclear");
});

test("it takes twenty duels, and looks at no older one", () => {
  const twenty = [...Array(10).fill(0.5), ...Array(10).fill(0.25)];
  assert.equal(trendIn(twenty.slice(1)), null);
  assert.deepEqual(trendIn([9, ...twenty]), { before: 0.5, last: 0.25, way: "better" });
});
