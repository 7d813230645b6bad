// The worker's side of passado/site/deferred.py: it fetches the data that a call has turned out to need.

import { download } from "./downloads.ts";
import { PACKAGES, type Python, taken } from "./python.ts";

const FILES = new Map(Object.entries(BUILD.deferred).map(([name, file]) => [`${PACKAGES}/${name}`, file]));

export class Deferred {
  #module: Json;
  #underWay = new Map<string, Promise<void>>();
  /** Optional files that are taken not to exist, for as long as the device is offline. */
  #leftOut: string[] = [];

  constructor(private python: Python) {
    this.#module = python.pyimport("passado.site.deferred");
    this.#module.defer([...FILES.keys()]);
  }

  /** `call` is a function of Python's and its arguments. */
  attempt(call: unknown[]): [result: string, missing: string] {
    if (navigator.onLine) for (const path of this.#leftOut.splice(0)) this.python.FS.writeFile(path, "");
    return taken(this.#module.attempt(...call));
  }

  fetch(path: string) {
    const fetching = this.#underWay.get(path) ?? this.#fetch(path).finally(() => this.#underWay.delete(path));
    this.#underWay.set(path, fetching);
    return fetching;
  }

  async #fetch(path: string) {
    const { source = "", isOptional } = FILES.get(path) ?? {};
    try {
      this.python.FS.writeFile(path, new Uint8Array(await download(source)), { canOwn: true });
    } catch (error) {
      if (navigator.onLine || !isOptional) throw error;
      this.python.FS.unlink(path);
      this.#leftOut.push(path);
    }
  }
}
