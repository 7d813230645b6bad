// Who sits where: invitations for the game master, and for a player the way to another device.

import { button, fill, h, messageOf, whenChanged } from "../dom.js";
import { seatsAreInScene } from "../scenes/bar.js";
import { deleteButton, holderButtons, holderOf } from "../seating/holder.js";
import { latecomerButton } from "../seating/latecomer.js";
import { findNetwork, foldedLink, linkBox, shareOffer } from "../seating/links.js";
import { call } from "../transport.js";

const CARRY = ["Carry this seat to another device", "Whoever has this link sees your hand."];
const CARRY_GM = ["Be game master on another device", "Whoever has this link rules the duel."];

/** @param {DuelClient} client */
export function makeSeats(client) {
  const { keys } = client;
  const [body, latecomer] = [
    h("div", { class: "stack seats" }),
    h("div", { class: "buttons" }, latecomerButton(client)),
  ];
  const [changed, drawnChanged] = [whenChanged(), whenChanged()];
  /** Who holds each seat. They come and go, and that must not fold away a link. @type {HTMLElement[]} */
  const holders = [];
  /** @type {SeatView[]} */
  let fighters = [];
  let [drawings, connections] = [0, 0];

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
      h("div", { class: "buttons" }, deleteButton(keys)),
    ];
  }

  /** @param {Addresses} network @param {Keys | null} links */
  function contents(network, links) {
    const { seats } = keys.stored;
    const section = (/** @type {SeatView} */ fighter) => {
      const { seat, name } = fighter;
      const invite = links?.invites[`p${seat}`];
      return h(
        "section",
        { "aria-label": `Seat of ${name}` },
        h("h2", {}, h("bdi", {}, name), holders[seat]),
        invite && linkBox(network, `join/${keys.id}/${invite}`, `Invitation for ${name}`, true),
        links && holderButtons(keys, fighter, seat, reseated),
        seats[seat] && foldedLink(network, `key/${keys.id}/${seats[seat]}`, CARRY),
      );
    };
    const openFirst = fighters.toSorted((one, other) => Number(other.open) - Number(one.open));
    const offer = (links || keys.seats.length > 0) && shareOffer(network, draw);
    const [before, after] = network.urls.length ? [null, offer] : [offer, null];
    return [before, openFirst.map(section), latecomer, after, links && gmSections(network, links)];
  }

  const seating = () => [fighters.map(({ bot, open }) => [bot, open]), keys.stored.seats];

  async function draw() {
    const drawing = ++drawings;
    /** @param {unknown} data @param {() => Child} parts */
    const show = (data, parts) => drawing === drawings && drawnChanged(data, () => fill(body, parts()));
    try {
      const [network, links] = await Promise.all([
        findNetwork(),
        keys.stored.gm ? call("keys", keys.access()) : null,
      ]);
      show([network, links, seating()], () => contents(network, links));
    } catch (error) {
      show(messageOf(error), () => [h("p", {}, messageOf(error)), button("Try again", draw)]);
    }
  }

  /** @param {Snapshot} snapshot */
  function show(snapshot) {
    const { part_of, over, story_from } = snapshot;
    latecomer.hidden = over || !keys.stored.gm;
    if (part_of) return changed(part_of, () => fill(body, seatsAreInScene(part_of), latecomer));
    fighters = snapshot.fighters.map((fighter) => ({ ...fighter, bot: fighter.bot_now }));
    for (const fighter of fighters) {
      holders[fighter.seat] ??= h("small");
      fill(holders[fighter.seat], holderOf(fighter, keys.seats.includes(fighter.seat)));
    }
    // The whole story comes with each new connection, and a table that was started again may be closed to others.
    if (story_from === 0) connections++;
    changed([seating(), connections], draw);
  }

  return { element: h("div", { class: "panel" }, body), show };
}
