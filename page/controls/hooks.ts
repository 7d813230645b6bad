// What components need of the world outside them.

import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Runs `begin` as the component appears, and anew when `inputs` differ as JSON. Its signal ends each run. */
export function useTask(begin: (signal: AbortSignal) => unknown, inputs: unknown[] = []) {
  useLayoutEffect(() => {
    const running = new AbortController();
    begin(running.signal);
    return () => running.abort();
  }, [JSON.stringify(inputs)]);
}

export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  hear: (event: WindowEventMap[Name]) => unknown,
) {
  const latest = useRef(hear);
  latest.current = hear;
  useTask((signal) => addEventListener(name, (event) => latest.current(event), { signal }));
}

export function useTitle(...parts: (string | false | undefined)[]) {
  useLayoutEffect(() => {
    document.title = [...parts.filter(Boolean), "Passado"].join(" · ");
    return () => {
      document.title = "Passado";
    };
  }, [parts.join()]);
}

/** A value once it has stopped changing for a moment, so that not every keystroke asks the referee. */
export function useSettled<T>(value: T, ms = 250) {
  const [settled, setSettled] = useState(value);
  useTask(
    (changed) => {
      const timer = settled === value ? 0 : setTimeout(() => setSettled(value), ms);
      changed.addEventListener("abort", () => clearTimeout(timer));
    },
    [value],
  );
  return settled;
}

/** Rises whenever something that failed may work again, as when a connection is back. */
export const recoveries = signal(0);

export function noteRecovery() {
  recoveries.value = recoveries.peek() + 1;
}

export interface Loaded<T> {
  /** For the present inputs, once it has come. */
  value?: T;
  /** The latest that came, for whichever inputs. */
  last?: T;
  error?: unknown;
  retry: () => void;
}

/** Loads something, and again when `inputs` differ as JSON. A failure is tried again at the next recovery. */
export function useLoaded<T>(load: () => Promise<T>, inputs: unknown[] = []): Loaded<T> {
  const [tries, setTries] = useState(0);
  const [found, setFound] = useState<{ key?: string; value?: T; last?: T; error?: unknown }>({});
  const key = JSON.stringify([tries, inputs]);
  const retry = () => setTries((count) => count + 1);
  useTask(
    async (signal) => {
      const before = recoveries.peek();
      try {
        const value = await load();
        if (!signal.aborted) setFound({ key, value, last: value });
      } catch (error) {
        if (signal.aborted) return;
        setFound({ key, error });
        signal.addEventListener(
          "abort",
          recoveries.subscribe((count) => count > before && retry()),
        );
      }
    },
    [key],
  );
  return found.key === key ? { ...found, retry } : { last: found.last, retry };
}
