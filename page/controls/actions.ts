// What a control does when it is used.

import { useRef } from "preact/hooks";
import { toast } from "./layers.tsx";
import { messageOf } from "./text.ts";

/** Runs an action, and tells the user if it fails. Resolves with whether it worked. */
export async function reporting(action: () => unknown) {
  try {
    await action();
    return true;
  } catch (error) {
    toast(messageOf(error));
    return false;
  }
}

/** Like `reporting`, for an action that is not begun again until it is done. */
export function useAction(action: () => unknown) {
  const busy = useRef(false);
  return async () => {
    if (busy.current) return;
    busy.current = true;
    await reporting(action);
    busy.current = false;
  };
}
