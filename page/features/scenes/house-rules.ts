// The house rules of a scene's next duels. Each edit goes to the table, so its card and other devices follow.

import { useRef, useState } from "preact/hooks";
import { alike, type Fields, only } from "#client/schema.ts";
import { call } from "#client/transport.ts";
import { useTask } from "#controls";
import { draftOf } from "./draft.ts";
import type { InScene } from "./keys.ts";

export interface SceneRules {
  /** The scene's, with what was typed over them. */
  options: Fields;
  onChange: (options: Fields) => void;
}

export function useSceneRules({ keys, scene }: InScene): SceneRules {
  const draft = draftOf(keys);
  const { typed = {} } = draft.value;
  const options = only({ ...scene.options, ...typed }, (key) => typed[key] !== null);
  const sending = useRef<Promise<unknown>>(Promise.resolve());
  const [accepted, setAccepted] = useState<{ typed: Fields; options: Fields }>();

  /** In order. What the table refuses is still being typed, or is told when a duel begins. */
  function send() {
    const ask = async () =>
      setAccepted({ typed, options: await call("set-options", { ...keys.access(), options }) });
    sending.current = sending.current.then(ask).catch(() => {});
  }

  /** Only once the scene shows it, or the old value would come back under the typist's fingers. */
  function forgetAccepted() {
    if (!accepted || !alike(accepted.options, scene.options)) return;
    draft.change({
      typed: only(typed, (key) => !(key in accepted.typed && alike(typed[key], accepted.typed[key]))),
    });
    setAccepted(undefined);
  }

  function onChange(next: Fields) {
    const changed = Object.keys({ ...options, ...next }).filter((key) => !alike(options[key], next[key]));
    draft.change({
      typed: { ...typed, ...Object.fromEntries(changed.map((key) => [key, next[key] ?? null])) },
    });
  }

  useTask(() => Object.keys(typed).length && send(), [typed, options]);
  useTask(forgetAccepted, [accepted, scene.options]);
  return { options, onChange };
}
