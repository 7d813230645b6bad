import assert from "node:assert/strict";
import { test } from "node:test";
import { isSound, joined, readBackup } from "./backup-file.ts";

const join = (item: string, one: Json, other: Json) =>
  JSON.parse(joined(item, JSON.stringify(one), JSON.stringify(other)));

test("a part of the file that is unreadable costs only itself", () => {
  const read = readBackup('{"passado_backup": 1, "browser": null, "kept": [], "entries": [7]}', "it");
  assert.deepEqual(read, { passado_backup: 1, browser: {}, kept: {}, entries: [7], unreadable: 2 });
});

test("an item that would break the page is not sound", () => {
  for (const text of [null, {}, "null", '{"seats": null}', '{"gm": 7}', '{"title": {}}'])
    assert.equal(isSound("duel.a", text), false);
  assert.ok(isSound("duel.a", '{"seats": {"1": "key"}}') && isSound("muted", "on"));
});

test("keys and progress gain from a backup, and a setting stays", () => {
  const keys = join(
    "duel.a",
    { seats: { 1: "new" }, curtain: false },
    { gm: "gm", seats: { 1: "old", 2: "two" }, curtain: true },
  );
  assert.deepEqual(keys, { gm: "gm", seats: { 1: "new", 2: "two" }, curtain: false });
  const progress = join("progress.feint", { lesson: false, met: 6 }, { lesson: true, met: 4, beaten: 3 });
  assert.deepEqual(progress, { lesson: true, met: 6, beaten: 3 });
  assert.deepEqual(join("grid.harm", { used: false }, { used: true }), { used: false });
});
