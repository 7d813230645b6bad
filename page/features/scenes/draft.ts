import { Draft } from "#client/drafts.ts";
import type { Fields } from "#client/schema.ts";
import type { SceneKeys } from "./keys.ts";

/** What the game master has typed or picked, and the table does not have yet. */
interface SceneDraft {
  /** Options, with null for one that was cleared. */
  typed?: Fields;
  /** By fighter. `about` says which hurts they were typed over. */
  hurts: Record<number, Fields | undefined>;
  /** Who goes back to the roster. */
  kept: Record<number, boolean>;
}

export function draftOf({ id }: SceneKeys) {
  return new Draft<SceneDraft>(`scene/${id}`, () => ({ hurts: {}, kept: {} }));
}
