import assert from "node:assert/strict";
import { test } from "node:test";
import { keysInLink, linkParts, readLink, withoutPunctuation } from "./links.ts";

const titled = (title: string) => ({ setup: { rules: "feint", title }, moves: [] });

test("a set-up link ends in a letter or a digit, whatever its length", () => {
  for (const title of ["?", "??", "???", "ÿÿ>"]) assert.match(linkParts(titled(title)), /[A-Za-z0-9]$/);
});

test("a link opens with the punctuation of the sentence around it", () => {
  for (const added of ["", ".", ")", ").", "!", "%22", "%E2%80%9D,", "%3E"])
    assert.deepEqual(readLink(`${linkParts(titled("Zoë"))}${added}`.split("/")), titled("Zoë"));
  assert.equal(withoutPunctuation("old-key_-)."), "old-key_-");
});

test("a cut link says that it is not whole", () => {
  const parts = linkParts(titled("Dawn"));
  for (let cut = 1; cut < parts.length; cut++)
    assert.throws(() => readLink(parts.slice(0, -cut).split("/")), /not whole/);
});

test("a key that ends in a dash is whole with a full stop after it, and not without the dash", () => {
  const key = `${"k".repeat(23)}-`;
  assert.deepEqual(keysInLink([`${key}.`]), [key]);
  assert.deepEqual(keysInLink([key, ")"]), [key]);
  for (const parts of [[], [key.slice(0, -1)], [key, key.slice(0, -1)]])
    assert.throws(() => keysInLink(parts), /not whole/);
});
