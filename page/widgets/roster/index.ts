// The roster and the house rules beside it, which are the user's, and the cast, which comes with Passado.

import { sameName } from "#client/names.ts";
import { read } from "#client/storage.ts";
import { useLoaded } from "#controls";
import { houseRules as legacyRules, loadRoster } from "#legacy/roster/storage.js";

const list = (name: string) => ({
  get all(): Character[] {
    return read(name) ?? [];
  },
  named(wanted: string) {
    return this.all.find((each) => sameName(each.name, wanted));
  },
});

export const [roster, houseRules] = [list("roster"), list("house-rules")];

/** Loads both lists, and gives the cast and a character's schema. A screen that offers either waits for it. */
export function useCompany() {
  return useLoaded(loadRoster as () => Promise<Company>);
}

/** Asks first if that replaces a set of the same name. Whether it was saved. */
export async function saveHouseRules(next: Character): Promise<boolean> {
  const base = houseRules.named(next.name);
  if (base && !confirm(`Replace the house rules called “${base.name}”?`)) return false;
  return Boolean(await legacyRules.change([{ base, next }], "In this form"));
}
