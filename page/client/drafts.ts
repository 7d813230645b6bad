// What was typed or picked on a screen of this tab. It outlasts a reload and Back.

import { read, write } from "./storage.ts";

export function readDraft(name: string): Json {
  return read(`draft.${name}`, "sessionStorage");
}

/** Null removes it. */
export function writeDraft(name: string, value: Json) {
  write(`draft.${name}`, value, "sessionStorage");
}

/** Read and set like a signal. Until it is set, its value is `blank()`. */
export class Draft<T> {
  constructor(
    private name: string,
    private blank: () => T,
  ) {}

  get value(): T {
    return readDraft(this.name) ?? this.blank();
  }

  set value(value: T) {
    writeDraft(this.name, value);
  }

  change(fields: Partial<T>) {
    this.value = { ...this.value, ...fields };
  }

  discard() {
    writeDraft(this.name, null);
  }
}
