import assert from "node:assert/strict";
import { test } from "node:test";
import { blanks, remarksOn, roughness } from "./remarks.ts";

const WINS = { name: "wins", title: "Chance of winning", unit: "of duels", is_share: true };

function sweepOf(chances: number[], more: Partial<Cell>[] = []): Sweep {
  const cells = chances.map((value, n) => {
    const chance = { value, low: value, high: value };
    const played = {
      duels: 5000,
      teams: [{ name: "Anne", chance }],
      figures: { wins: chance },
      undecided: 0,
    };
    return { values: [`${n}`], reason: "", is_fair: false, ...played, ...more[n] };
  });
  return { sizes: [cells.length], cells, measures: [WINS], moved: ["wins"], csv: "" };
}

const texts = (sweep: Sweep) => remarksOn(sweep, [], ["Skill"]).map(({ text }) => text);

test("a measure is said to go up or down only where its ends are its extremes, or nearly", () => {
  assert.deepEqual(texts(sweepOf([0.2, 0.5, 0.8], [{}, { is_fair: true }])), [
    "up from 20.0% (at 0) to 80.0% (at 2).",
    "Skill at 1, where Anne wins 50%.",
  ]);
  assert.deepEqual(texts(sweepOf([0.5, 0.9, 0.6])), ["lowest 50.0% (at 0), highest 90.0% (at 1)."]);
  assert.deepEqual(texts({ ...sweepOf([0.5, 0.6]), moved: [] }), ["no clear change."]);
});

test("blanks with one reason are named once, and do not make the figures rough", () => {
  const blank = { duels: 0, reason: "Too hurt." };
  const sweep = sweepOf([0.5, 0, 0], [{}, blank, blank]);
  assert.deepEqual(blanks(sweep), [{ topic: "Blank at 1 and 1 more", text: "Too hurt." }]);
  assert.deepEqual(roughness(sweep), []);
});

test("figures that rest on few duels say so", () => {
  assert.match(roughness(sweepOf([0.5, 0.6], [{ duels: 200 }]))[0].text, /only 200 duels/);
});
