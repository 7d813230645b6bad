import assert from "node:assert/strict";
import { test } from "node:test";
import { type Answer, type Arrival, admit } from "./arrivals.ts";

const ANNE = { name: "Anne", fencing: "good", skill: 2, injuries: 1 };
const unasked = (): Answer => {
  throw new Error("There was nothing to ask.");
};
const after = (arrival: Arrival, answer = unasked) => admit([ANNE], [arrival], 9, answer).entries;

test("a differing namesake is kept, taken or added, as the user says", () => {
  const entry = { name: "ANNE", fencing: "great" };
  const answered = (answer: Answer) => after({ entry }, () => answer);
  assert.deepEqual(answered("mine"), [ANNE]);
  assert.deepEqual(answered("theirs"), [entry]);
  assert.deepEqual(answered("both"), [ANNE, { ...entry, name: "ANNE 2" }]);
});

test("fields that the source cannot hold stay, and are no reason to ask", () => {
  const holds = ["name", "fencing"];
  assert.deepEqual(after({ entry: { name: "Anne", fencing: "good" }, holds }), [ANNE]);
  const taken = after({ entry: { name: "Anne" }, holds }, () => "theirs");
  assert.deepEqual(taken, [{ name: "Anne", skill: 2, injuries: 1 }]);
});

test("an entry that is known takes its changes unasked, and keeps its name", () => {
  const entry = { name: "Anne 2", injuries: undefined, health: 7 };
  const changed = after({ entry, holds: Object.keys(entry), from: "anne" });
  assert.deepEqual(changed, [{ name: "Anne", fencing: "good", skill: 2, health: 7 }]);
});

test("house rules are taken whole, so those of two games never mix", () => {
  const mine = { name: "Ours", rules: "feint", options: { free_feints: true } };
  const entry = { name: "Ours", rules: "falkenstein", options: { to_hits: 3 } };
  assert.deepEqual(admit([mine], [{ entry }], 9, () => "theirs").entries, [entry]);
});

test("a full list takes changes, and nobody new", () => {
  const arrivals = ["Bea", "Cy", "Anne"].map((name) => ({ entry: { name } }));
  const { entries, outcomes } = admit([ANNE], arrivals, 2, () => "theirs");
  assert.deepEqual(entries, [{ name: "Anne" }, { name: "Bea" }]);
  assert.equal(outcomes[1].after, null);
});
