import assert from "node:assert/strict";
import { test } from "node:test";
import { followingRoster, type Lineup, withAdded, withFighter, withPicked, withRemoved } from "./lineup.ts";

function lineupOf(fighters: Json[], options = {}): Lineup {
  return { setup: { options, fighters }, moves: [], players: fighters.map(() => "guest") };
}

const starter = ({ setup }: Lineup) => setup.fighters[setup.options.first - 1]?.name;

test("whoever was to start still does, when others come and go", () => {
  const lineup = lineupOf([{ name: "Anne" }, { name: "Bertrand" }, { name: "Cyrano" }], { first: 2 });
  assert.equal(starter(withRemoved(lineup, 0)), "Bertrand");
  assert.equal(starter(withRemoved(lineup, 2)), "Bertrand");
  assert.equal(starter(withAdded(lineup, 0, { name: "Roxane" }, "here")), "Bertrand");
  assert.equal(withRemoved(lineup, 1).setup.options.first, undefined);
});

test("a fighter from the roster follows it, but for what was typed", () => {
  const sheet = { name: "Anne", skill: 1, stamina: 1 };
  const picked = withPicked(lineupOf([{}]), 0, { character: sheet, sheet }, [], {});
  const typed = withFighter(picked, 0, { name: "Anne", skill: 3 });
  const { fighters } = followingRoster(typed, [{ ...sheet, skill: 2, injuries: 2 }]).setup;
  assert.deepEqual(fighters, [{ name: "Anne", skill: 3, injuries: 2 }]);
});

test("someone who only shares a name with the roster's hero takes nothing from them", () => {
  const roster = [{ name: "Anne", injuries: 2 }];
  const typed = lineupOf([{ name: "Anne" }]);
  assert.deepEqual(followingRoster(typed, roster).setup.fighters, [{ name: "Anne" }]);
});
