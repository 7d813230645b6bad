// A list of named things that this browser keeps. The host's is kept in the table's database as well.

import { alike } from "../fields.js";
import { hostKey, read, write } from "../storage.js";
import { call } from "../transport.js";
import { askAbout } from "./conflicts.js";
import { changesBetween, mergeAll, sameName } from "./merging.js";

/** @typedef {import("./merging.js").Change} Change */

export class KeptList {
  /** Whether the database had it too, when it was last asked. */
  inDatabase = false;
  #syncing = Promise.resolve();

  /** @param {string} name @param {(size: number) => Promise<void>} checkSize throws if the list may not grow so far */
  constructor(name, checkSize) {
    this.name = name;
    this.checkSize = checkSize;
  }

  /** @returns {Character[]} */
  get all() {
    return read(this.name) ?? [];
  }

  /** @param {string} name */
  named(name) {
    return this.all.find((each) => sameName(each.name, name));
  }

  /** What each change became, or null if the user backed out of a conflict and nothing was changed.
   * @param {Change[]} changes @param {string} source where they come from, such as "In this scene" */
  async change(changes, source) {
    await this.sync();
    const results = await this.#merge(changes, source, this.checkSize);
    await this.sync();
    return results;
  }

  /** @param {string} name */
  async remove(name) {
    await this.sync();
    await this.change([{ base: this.named(name), next: null }], "");
  }

  /** It never fails: what cannot be sent now is merged the next time. */
  sync() {
    const exchange = async () => {
      this.inDatabase = Boolean(hostKey()) && (await this.#exchange(hostKey()).catch(() => false));
    };
    this.#syncing = this.#syncing.then(exchange);
    return this.#syncing;
  }

  /** @param {Change[]} changes @param {string} source @param {KeptList["checkSize"]} [checkSize] */
  async #merge(changes, source, checkSize) {
    let answers = new Map();
    for (;;) {
      const before = this.all;
      const { list, results, conflicts } = mergeAll(before, changes, answers);
      if (list.length > before.length) await checkSize?.(list.length);
      const given = conflicts.length ? await askAbout(conflicts, source) : answers;
      if (!given) return null;
      answers = new Map([...answers, ...given]);
      if (conflicts.length || !alike(before, this.all)) continue; // Another tab may have changed it meanwhile.
      if (alike(before, list)) return results;
      write(this.name, list);
      dispatchEvent(new Event("roster"));
      return results;
    }
  }

  /** What this browser and the database last had in common. @returns {Json} */
  get #agreed() {
    return read("agreed")?.[this.name];
  }

  set #agreed(agreed) {
    write("agreed", { ...read("agreed"), [this.name]: agreed });
  }

  /** @param {string} host @returns {Promise<boolean>} */
  async #exchange(host) {
    const [agreed, name] = [this.#agreed, this.name];
    const { value, revision } = await call("read-kept", { host, name });
    if (!alike(agreed, this.#agreed)) return this.#exchange(host);
    // What another database lacks, or an older copy of this one, was never removed by anybody.
    const common = agreed?.host === host && agreed.revision <= revision ? agreed.value : [];
    const theirs = value ?? [];
    if (!(await this.#merge(changesBetween(common, theirs), "From another device"))) return false;
    this.#agreed = { host, revision, value: theirs };
    const ours = this.all;
    if (alike(ours, theirs)) return true;
    try {
      this.#agreed = {
        host,
        revision: await call("keep", { host, name, revision, value: ours }),
        value: ours,
      };
      return true;
    } catch (error) {
      return /** @type {Refusal} */ (error).kind === "stale" && this.#exchange(host);
    }
  }
}
