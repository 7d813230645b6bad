import assert from "node:assert/strict";
import { test } from "node:test";
import { questionBefore, signed } from "./fatal.ts";

const FIGHTERS = [
  { seat: 1, name: "Anne", fatal_rulings: ["drops p1", "withdraws p1"], fatal_wounds: null },
  {
    seat: 2,
    name: "Bertrand",
    fatal_rulings: ["drops p2", "injures p2", "sets p2 count 1"],
    fatal_wounds: 4,
  },
];

test("only a ruling that puts someone out, or ends the duel, asks first", () => {
  const asks = (ruling: string) => Boolean(questionBefore(ruling, FIGHTERS));
  const fatal = [
    "ends  ",
    "ends p1",
    "drops p1 ",
    "withdraws p1",
    "injures p2",
    "sets p2  count 1",
    "wounds p2 +4",
    "wounds p2 +9",
  ];
  const mild = [
    "injures p1",
    "skips p1",
    "sets p2 count 2",
    "wounds p2 +3",
    "wounds p2 -9",
    "wounds p1 +99",
    "grants p2 +4",
  ];
  assert.deepEqual([...fatal, ...mild].filter(asks), fatal);
  assert.match(questionBefore("injures p2", FIGHTERS), /Bertrand/);
});

test("an amount is read as people type it", () => {
  assert.deepEqual(["2", " +02", "−3", "４"].map(signed), ["+2", "+2", "-3", "+4"]);
  assert.throws(() => signed("2.5"), /whole number/);
});
