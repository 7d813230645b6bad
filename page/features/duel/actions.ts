// What this device can do at a duel.

import { useMemo, useRef } from "preact/hooks";
import type { Keyring } from "#client/keys.ts";
import { call, isRefused } from "#client/transport.ts";
import { toast } from "#controls";
import { questionBefore } from "./fatal.ts";

function actionsAt(keys: Keyring<"duel">, latest: { current: Snapshot }) {
  /** The version makes a double tap, or a tap in a second tab, count once. */
  function asking(seat: number | null) {
    return { ...keys.access(seat ? keys.stored.seats[seat] : keys.best), version: latest.current.version };
  }

  function explain(error: unknown): never {
    const isStale = isRefused(error, "stale") && !latest.current.over;
    throw isStale ? new Error("The table changed just then. Look again.") : error;
  }

  const send = (seat: number | null, move: string) => call("move", { ...asking(seat), move }).catch(explain);

  /** Every ruling goes through here. It says whether the game master went on with it. */
  async function rule(ruling: string) {
    const question = questionBefore(ruling, latest.current.fighters);
    if (question && !confirm(question)) return false;
    await send(null, `gm ${ruling}`);
    toast("So ruled.");
    return true;
  }

  return {
    rule,
    play: (move: string) => send(latest.current.seat, move),
    hint: () => call("hint", asking(latest.current.seat)).catch(explain),
    takeBack: (seat: number) => call("slip", asking(seat)).catch(explain),
    undo: () => call("undo", asking(null)).catch(explain),
    /** As a seat, or else as the game master. */
    say: (seat: number | null, words: string) => send(seat, `${seat ? `p${seat}` : "gm"} says ${words}`),
  };
}

export function useActions(keys: Keyring<"duel">, snapshot: Snapshot) {
  const latest = useRef(snapshot);
  latest.current = snapshot;
  return useMemo(() => actionsAt(keys, latest), []);
}

/** What each part of the screen is given. */
export type AtDuel = { keys: Keyring<"duel">; snapshot: Snapshot; actions: ReturnType<typeof actionsAt> };
