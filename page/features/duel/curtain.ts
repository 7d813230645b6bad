// Whose hand this device shows. One comes up unasked only if it is the last that was shown here.

import { useMemo, useState } from "preact/hooks";
import { Keyring } from "#client/keys.ts";
import { useLive } from "#client/live.ts";
import { useTask } from "#controls";
import { holdsRealCards } from "./cardboard.tsx";

type Keys = Keyring<"duel">;

/** A device is passed round a whole scene, so that is where a scene's duels note what was shown. */
function widest(keys: Keys): Keyring {
  const scene = new Keyring("scene", keys.stored.scene ?? "");
  return scene.seats.length ? scene : keys;
}

export function isShared(keys: Keys) {
  return keys.seats.length > 1 || (keys.seats.length > 0 && widest(keys).seats.length > 1);
}

/** The seat whose player must hold the device: the only one here, or else the one whose move it is. */
export function seatWanted({ seats }: Keys, next?: number | null) {
  return (seats.length === 1 ? seats[0] : seats.find((seat) => seat === next)) ?? null;
}

function seatOnShow(keys: Keys, view: Snapshot | undefined, asked: number | null) {
  const [wanted, { shown }] = [seatWanted(keys, view?.next), widest(keys).stored];
  if (view && holdsRealCards(view, wanted)) return wanted; // The page knows no secret of theirs.
  const last = keys.seats.find((seat) => keys.stored.seats[seat] === shown) ?? null;
  if (!keys.stored.curtain) return wanted ?? last;
  const isOwn = shown === undefined ? !isShared(keys) : keys.seats.length === 1 && wanted === last;
  return isOwn || wanted === asked ? wanted : null;
}

/** What is left of a snapshot once the curtain falls. It falls at once, however slow the line. */
function curtained(snapshot: Snapshot): Snapshot {
  const table = snapshot.table.map((laid) => ({ ...laid, face_down: [] }));
  const story = snapshot.story.map((passage) => (passage.hides ? { ...passage, text: "" } : passage));
  return { ...snapshot, seat: null, prompt: "", hand: [], offers: [], table, story };
}

export interface Curtain {
  /** The seat whose player may lift it, while it is down. */
  hides: number | null;
  lift: () => void;
  lower: () => void;
}

/** Follows a duel. Its snapshot has no cards but those of the seat on show. */
export function useCurtained(keys: Keys) {
  const [asked, setAsked] = useState<number | null>(null);
  const seatIn = (view?: Snapshot) => seatOnShow(keys, view, asked);
  const { view, ...connection } = useLive(keys, seatIn);
  const [seat, wanted] = [seatIn(view), seatWanted(keys, view?.next)];
  const shown = seat ? keys.stored.seats[seat] : "";
  useTask(() => {
    if (keys.seats.length) widest(keys).remember({ shown });
    if (seat !== asked) setAsked(null);
  }, [shown, keys.seats.length > 0]);
  const isAnothers = Boolean(view?.seat && view.seat !== seat);
  const snapshot = useMemo(() => (view && isAnothers ? curtained(view) : view), [view, isAnothers]);
  const curtain: Curtain = {
    hides: seat ? null : wanted,
    lift: () => setAsked(wanted),
    lower: () => setAsked(null),
  };
  return { snapshot, curtain, ...connection };
}
