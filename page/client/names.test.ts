import assert from "node:assert/strict";
import { test } from "node:test";
import { freeName } from "./names.ts";

test("a name that differs only in case is taken", () => {
  assert.equal(freeName("Straße", [{ name: "STRASSE" }, { name: "strasse 2" }]), "Straße 3");
  assert.equal(freeName("Anne", [{ name: "Anna" }]), "Anne");
});
