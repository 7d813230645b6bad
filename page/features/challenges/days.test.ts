import assert from "node:assert/strict";
import { test } from "node:test";
import { dayOf, streak } from "./days.ts";

test("a day is the device's own, from its first minute to its last", () => {
  assert.equal(dayOf(new Date(2027, 0, 1, 0, 1)), "2027-01-01");
  assert.equal(dayOf(new Date(2027, 0, 1, 23, 59)), "2027-01-01");
});

test("a streak runs over the ends of months and years, and lasts until a whole day is missed", () => {
  const fought = (day: string) => ["2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"].includes(day);
  const streaks = ["2026-12-31", "2027-01-01", "2027-01-02", "2027-01-03"].map((day) => streak(fought, day));
  assert.deepEqual(streaks, [2, 3, 3, 0]);
});
