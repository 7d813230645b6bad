// The roster and the house rules have one owner: an installed table's database for its host, and else this browser.

import { signal } from "@preact/signals";
import { alike } from "#client/schema.ts";
import { read, write } from "#client/storage.ts";
import { table } from "#client/table.ts";
import { call, isRefused, transport } from "#client/transport.ts";
import { entryNamed } from "./arrivals.ts";

export const tableOwnsLists = () => !transport.isSite && table.value.is_host;

/** Without anything that has no name, which could not be shown. */
export function entriesIn(stored: Json): Character[] {
  return Array.isArray(stored) ? stored.filter((entry) => typeof entry?.name === "string") : [];
}

type Edit = (entries: Character[]) => Character[] | null | Promise<Character[] | null>;

export class KeptList {
  #fetched = signal<KeptForHost>({ value: [], revision: 0 });

  constructor(readonly name: "roster" | "house-rules") {}

  get all() {
    return entriesIn(tableOwnsLists() ? this.#fetched.value.value : read(this.name));
  }

  named(name: string) {
    return entryNamed(this.all, name);
  }

  /** Its revision in the database, as the table last announced it. */
  get announced() {
    return table.value.kept[this.name] ?? 0;
  }

  get isBehind() {
    return this.#fetched.peek().revision !== this.announced;
  }

  async refresh() {
    if (!tableOwnsLists()) return;
    const [before, fresh] = [this.#fetched.peek(), await call("read-kept", { name: this.name })];
    const now = this.#fetched.peek(); // Another answer may have overtaken this one.
    if (now === before || fresh.revision > now.revision) this.#fetched.value = fresh;
  }

  /** `edit` may ask the user, and gives null to back out. It runs again if the list has changed meanwhile. */
  async change(edit: Edit) {
    for (;;) {
      await this.refresh();
      const [before, { revision }] = [this.all, this.#fetched.peek()];
      const after = await edit(before);
      if (!after) return false;
      if (!alike(before, this.all)) continue;
      if (alike(before, after) || (await this.#save(after, revision))) return true;
    }
  }

  async #save(value: Character[], revision: number) {
    try {
      if (!tableOwnsLists()) write(this.name, value);
      else
        this.#fetched.value = { value, revision: await call("keep", { name: this.name, value, revision }) };
      return true;
    } catch (error) {
      if (isRefused(error, "stale")) return false;
      throw error;
    }
  }
}

export const LISTS = [new KeptList("roster"), new KeptList("house-rules")];
export const [roster, houseRules] = LISTS;

let known: Company | undefined;

/** The cast, a character's schema, and the lists' limits. */
export async function company() {
  known ??= await call("company", {});
  return known;
}
