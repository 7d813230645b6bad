// This device at one scene, in which it may play any number of fighters.

import { Keyring } from "./storage.js";
import { subscribe } from "./subscribe.js";

export class SceneClient {
  #subscription = new AbortController();

  /** A tab that came by the spectators' link stays a spectator's, in the scene and in its duels. @param {string} id */
  constructor(id) {
    this.id = id;
    this.suffix = location.hash.endsWith("/watch") ? "/watch" : "";
    this.keys = new Keyring("scene", id, Boolean(this.suffix));
  }

  /** The scene's address, or that of one of its duels. @param {{id: string}} [duel] */
  address(duel) {
    return `#/scene/${this.id}${duel ? `/${duel.id}` : ""}${this.suffix}`;
  }

  /** Call it again when this browser's keys have changed.
   * @param {AbortSignal} leaving @param {import("./subscribe.js").Listener<SceneView>} on */
  follow(leaving, on) {
    if (leaving.aborted) return;
    this.#subscription.abort();
    this.#subscription = new AbortController();
    const { signal } = this.#subscription;
    leaving.addEventListener("abort", () => this.#subscription.abort(), { signal });
    subscribe(this.keys, null, signal, on, () => this.follow(leaving, on));
  }

  /** @param {SceneDuelView} duel */
  playsIn({ participants }) {
    return participants.some((number) => this.keys.seats.includes(number));
  }

  /** The running duels in which this browser has a move to make. @param {SceneView} scene */
  waitingForMe(scene) {
    return scene.duels.filter((duel) => this.keys.seats.includes(awaited(scene, duel)?.number ?? 0));
  }

  /** The running duels with a seat that this browser has not come to yet. @param {SceneView} scene */
  calledTo({ duels }) {
    const isNew = (/** @type {SceneDuelView} */ duel) => {
      const known = new Keyring("duel", duel.id).stored.seats;
      return Object.entries(this.#seatsIn(duel)).some(([seat, key]) => known[seat] !== key);
    };
    return duels.filter((duel) => duel.live && isNew(duel));
  }

  /** A scene's keys open its duels too. @param {SceneDuelView} duel */
  unlock(duel) {
    const { gm, watch } = this.keys.stored;
    const own = this.suffix ? {} : { gm, seats: this.#seatsIn(duel) };
    new Keyring("duel", duel.id).remember({ watch, scene: this.id, ...own });
  }

  /** @param {SceneDuelView} duel @returns {Record<string, string>} */
  #seatsIn({ participants }) {
    const { seats } = this.keys.stored;
    return Object.fromEntries(
      participants.flatMap((number, n) => (number in seats ? [[n + 1, seats[number]]] : [])),
    );
  }
}

/** The fighter for whom a duel is waiting. @param {SceneView} scene @param {SceneDuelView} duel */
export function awaited({ fighters }, { live, participants }) {
  return live?.next ? fighters[participants[live.next - 1] - 1] : null;
}
