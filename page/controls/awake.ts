import { useTask } from "./hooks.ts";

/** Keeps the screen from locking. A browser lets go when the tab is hidden, and Safari may want a tap first. */
export function useWakeLock(isWanted: boolean) {
  useTask(
    (signal) => {
      if (!isWanted) return;
      let held: Promise<WakeLockSentinel | undefined> = Promise.resolve(undefined);
      const renew = (lock?: WakeLockSentinel) =>
        (lock && !lock.released) || document.hidden
          ? lock
          : navigator.wakeLock?.request("screen").catch(() => undefined);
      const hold = () => {
        held = held.then(renew);
      };
      for (const name of ["visibilitychange", "click"]) addEventListener(name, hold, { signal });
      signal.addEventListener("abort", () => held.then((lock) => lock?.release()));
      hold();
    },
    [isWanted],
  );
}
