// This device at a scene, in which it may play any number of fighters. A scene's keys open its duels too.

import { Keyring } from "#client/keys.ts";

export type SceneKeys = Keyring<"scene">;

/** What each part of a scene's screen is given. */
export type InScene = { keys: SceneKeys; scene: SceneView };

/** A tab that came by the spectators' link stays a spectator's, in the scene and in its duels. */
export function sceneKeys(id: string) {
  return new Keyring("scene", id, location.hash.endsWith("/watch"));
}

/** The address that unlocks a duel, and leads on to it. */
export function duelAddress({ id, watching }: SceneKeys, duel: SceneDuelView) {
  return `#/scene/${id}/${duel.id}${watching ? "/watch" : ""}`;
}

/** This browser's keys, by their seats in a duel. */
export function seatsIn(keys: SceneKeys, { participants }: SceneDuelView): Record<string, string> {
  const { seats } = keys.stored;
  return Object.fromEntries(
    participants.flatMap((number, n) => (number in seats ? [[n + 1, seats[number]]] : [])),
  );
}

export function playsIn(keys: SceneKeys, { participants }: SceneDuelView) {
  return participants.some((number) => keys.seats.includes(number));
}

/** Whether this browser has a move to make in a duel. */
export function isMyMove(keys: SceneKeys, { live, participants }: SceneDuelView) {
  return Boolean(live?.next && !live.on_hold && keys.seats.includes(participants[live.next - 1]));
}

export function waitingForMe({ keys, scene }: InScene) {
  return scene.duels.filter((duel) => isMyMove(keys, duel));
}

/** Whether a running duel has a seat that this browser has not come to yet. */
export function isCalledTo(keys: SceneKeys, duel: SceneDuelView) {
  const isNew = ([seat, key]: string[]) => new Keyring("duel", duel.id).stored.seats[seat] !== key;
  return Boolean(duel.live) && Object.entries(seatsIn(keys, duel)).some(isNew);
}

export function unlock(keys: SceneKeys, duel: SceneDuelView) {
  const { gm, watch } = keys.stored;
  const duelKeys = new Keyring("duel", duel.id, keys.watching);
  const own = keys.watching ? {} : { ...(gm && { gm }), seats: seatsIn(keys, duel) };
  duelKeys.remember({ watch, scene: keys.id, ...own });
  return duelKeys;
}

/** The spectators' key goes along, so that a player between duels can watch the others. */
export function invitationRoute({ keys, scene }: InScene, invite: string) {
  return `scene-join/${keys.id}/${invite}/${scene.watch}`;
}
