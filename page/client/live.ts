// Following a duel or a scene with this browser's keys, any of which the game master may revoke.

import { useRef, useState } from "preact/hooks";
import { toast, useTask } from "#controls";
import type { Keyring, Of } from "./keys.ts";
import { follow } from "./transport.ts";

type ViewOf<Kind extends Of> = Kind extends "duel" ? Snapshot : SceneView;

export interface Live<View> {
  /** The latest to arrive. Just after a change of seat, it is still that of the seat before. */
  view?: View;
  /** Why the connection is down, while it is. */
  lost?: string;
  /** Why there is nothing to see here. */
  shutOut?: string;
}

/** A duel's story comes a part at a time. */
function joined<View extends Snapshot | SceneView>(view: View, before: View | undefined): View {
  if (!("story" in view && before && "story" in before)) return view;
  return { ...view, story: [...before.story.slice(0, view.story_from), ...view.story] };
}

/** It follows the keys as they change, and drops those that are dead. `seatIn` says whose cards to ask for. */
export function useLive<Kind extends Of>(
  keys: Keyring<Kind>,
  seatIn: (view?: ViewOf<Kind>) => number | null = () => null,
): Live<ViewOf<Kind>> {
  const [live, setLive] = useState<Live<ViewOf<Kind>>>({});
  const [{ gm, seats }, seat] = [keys.stored, seatIn(live.view)];
  const key = (seat && seats[seat]) || keys.best;
  const also = [...Object.values(seats), ...(gm ? [gm] : [])];
  const subscription = { ...keys.access(key), curtain: !seat, also };
  // An earlier subscription stays open until the latest answers, or the others would see this device go away.
  const open = useRef<AbortController[]>([]).current;
  const hangUp = (count: number) => open.splice(0, count).map((each) => each.abort());

  function subscribe(superseded: AbortSignal) {
    const own = new AbortController();
    let last: ViewOf<Kind> | undefined;
    open.push(own);

    function view(seen: ViewOf<Kind>) {
      if (superseded.aborted) return;
      hangUp(open.length - 1);
      last = joined(seen, last);
      setLive({ view: last });
      for (const [number, sent] of Object.entries(seats))
        if (!seen.held.includes(Number(number))) keys.drop(sent);
    }

    function refused({ error, kind }: Refusal) {
      if (superseded.aborted) return;
      if (kind === "wrong-key") keys.drop(key);
      if (kind === "wrong-key" && keys.best) return gm || toast(error);
      const isFinal = kind === "wrong-key" || kind === "not-found";
      setLive(({ view }) => (isFinal ? { view, shutOut: error } : { view, lost: error }));
    }

    follow(subscription, own.signal, { view, refused });
  }

  useTask((superseded) => (key ? subscribe(superseded) : hangUp(open.length)), [subscription]);
  useTask((gone) => gone.addEventListener("abort", () => hangUp(open.length)));
  const noKey = `This browser has no key to that ${keys.of}. Ask its game master for a link.`;
  return key ? live : { view: live.view, shutOut: live.shutOut ?? noKey };
}
