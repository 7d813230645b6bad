import { writeDraft } from "#client/drafts.ts";
export * from "#client/storage.ts";
export * from "#client/keys.ts";
export * from "#client/drafts.ts";
export function keepDraft(name, current, leaving) {
  const save = () => writeDraft(name, current());
  for (const event of ["input", "change", "click", "visibilitychange", "pagehide"]) addEventListener(event, save, { signal: leaving });
  leaving.addEventListener("abort", save);
}
