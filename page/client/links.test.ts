import assert from "node:assert/strict";
import { test } from "node:test";
import { linkParts, readLink, withoutPunctuation } from "./links.ts";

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
