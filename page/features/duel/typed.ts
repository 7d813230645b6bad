// What is typed beside a duel. It outlasts other people's moves, a reload and Back.

import { Draft } from "#client/drafts.ts";
import type { Keyring } from "#client/keys.ts";

/** One field of it, which is read and set like a signal. */
export function typedAt({ id }: Keyring, name: string, blank = "") {
  const draft = new Draft<Record<string, string>>(`duel.${id}`, () => ({}));
  const onChange = (value: string) => draft.change({ [name]: value });
  return {
    onChange,
    get value() {
      return draft.value[name] ?? blank;
    },
    set value(value) {
      onChange(value);
    },
  };
}
