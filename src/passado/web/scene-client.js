// This device at one scene, in which it may play any number of fighters.

import { Keyring } from "./storage.js";
import { subscribe } from "./subscribe.js";

export class SceneClient {
  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.keys = new Keyring("scene", id);
  }

  /** @param {AbortSignal} leaving @param {import("./subscribe.js").Listener<SceneView>} on */
  follow(leaving, on) {
    subscribe(this.keys, null, leaving, on, () => this.follow(leaving, on));
  }

  /** @param {SceneDuelView} duel */
  playsIn({ participants }) {
    return participants.some((number) => this.keys.seats.includes(number));
  }

  /** The running duels in which this browser has a move to make. @param {SceneView} scene */
  waitingForMe(scene) {
    return scene.duels.filter((duel) => this.keys.seats.includes(awaited(scene, duel)?.number ?? 0));
  }

  /** A scene's keys open its duels too. @param {SceneDuelView} duel */
  unlock({ id, participants }) {
    const { gm, watch, seats } = this.keys.stored;
    const held = participants.flatMap((number, n) => (number in seats ? [[n + 1, seats[number]]] : []));
    new Keyring("duel", id).remember({ gm, watch, seats: Object.fromEntries(held) });
  }
}

/** The fighter for whom a duel is waiting. @param {SceneView} scene @param {SceneDuelView} duel */
export function awaited({ fighters }, { live, participants }) {
  return live?.next ? fighters[participants[live.next - 1] - 1] : null;
}
