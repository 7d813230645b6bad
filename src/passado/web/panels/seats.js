// Who sits where: invitations for the game master, and for a player the way to another device.

import { button, fill, h, messageOf, whenChanged } from "../dom.js";
import { seatsAreInScene } from "../scenes/bar.js";
import { deleteButton, holderButtons, holderOf } from "../seating/holder.js";
import { findNetwork, foldedLink, linkBox, shareOffer } from "../seating/links.js";
import { call } from "../transport.js";

const CARRY = ["Carry this seat to another device", "Whoever has this link sees your hand."];
const CARRY_GM = ["Be game master on another device", "Whoever has this link rules the duel."];

/** @param {DuelClient} client */
export function makeSeats(client) {
  const { keys } = client;
  const element = h("div", { class: "panel" });
  const changed = whenChanged();
  /** @type {SeatView[]} */
  let fighters = [];
  let drawings = 0;

  function reseated() {
    client.sit();
    return draw();
  }

  /** @param {Addresses} network @param {Keys} links */
  function gmSections(network, { id, gm, watch }) {
    const spectators = linkBox(network, `key/${id}/${watch}`, "Link for spectators");
    return [
      spectators && h("section", {}, h("h2", {}, "Spectators"), spectators),
      foldedLink(network, `key/${id}/${gm}`, CARRY_GM),
      deleteButton(keys),
    ];
  }

  async function contents() {
    const { gm, seats } = keys.stored;
    const network = await findNetwork();
    const links = gm ? await call("keys", keys.access()) : null;
    const section = (/** @type {SeatView} */ fighter) => {
      const { seat, name } = fighter;
      const invite = links?.invites[`p${seat}`];
      return h(
        "section",
        { "aria-label": `Seat of ${name}` },
        h("h2", {}, h("bdi", {}, name), h("small", {}, holderOf(fighter, seat in seats))),
        invite && linkBox(network, `join/${keys.id}/${invite}`, `Invitation for ${name}`, true),
        gm && holderButtons(keys, fighter, seat, reseated),
        seats[seat] && foldedLink(network, `key/${keys.id}/${seats[seat]}`, CARRY),
      );
    };
    const openFirst = fighters.toSorted((one, other) => Number(other.open) - Number(one.open));
    return [shareOffer(network, draw), openFirst.map(section), links && gmSections(network, links)];
  }

  async function draw() {
    const drawing = ++drawings;
    const parts = await contents().catch((error) => [
      h("p", {}, messageOf(error)),
      button("Try again", draw),
    ]);
    if (drawing === drawings) fill(element, parts);
  }

  /** @param {Snapshot} snapshot */
  function show(snapshot) {
    const { part_of } = snapshot;
    if (part_of) return changed(part_of, () => fill(element, seatsAreInScene(part_of)));
    fighters = snapshot.fighters;
    changed([fighters.map(({ bot, open }) => [bot, open]), keys.stored.seats], draw);
  }

  return { element, show };
}
