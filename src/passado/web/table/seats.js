// Who sits where: invitations for the game master, and for a player the way to another device.

import { button, fill, h, reasonOf, whenChanged } from "../dom.js";
import { seatsAreInScene } from "../scenes/bar.js";
import { ask, catalogue } from "../server.js";
import { forget, keep, keysTo } from "../wallet.js";
import { holderButtons, holderOf } from "./holder.js";
import { findReach, linkBox, shareOffer } from "./links.js";

/** @typedef {import("./links.js").Reach} Reach */

/** @param {string} id @param {() => void} keysChanged */
export function makeSeats(id, keysChanged) {
  const element = h("div", { class: "panel" });
  const changed = whenChanged();
  /** @type {Fighter[]} */
  let fighters = [];
  let drawings = 0;

  /** @param {number} seat @param {string} holder @param {string} [bot] */
  async function reseat(seat, holder, bot) {
    const { key } = await ask(`ui/duels/${id}/seats/${seat}`, { key: keysTo(id).gm, body: { holder, bot } });
    if (key) keep(id, seat, key);
    keysChanged();
    await draw();
  }

  /** @param {Reach} reach @param {string} key @param {string} summary @param {string} warning */
  function carry(reach, key, summary, warning) {
    const link = linkBox(reach, `key/${id}/${key}`, summary);
    return link && h("details", {}, h("summary", {}, summary), h("p", { class: "muted" }, warning), link);
  }

  /** @param {Reach} reach @param {string} gm @param {string} watch */
  function masterParts(reach, gm, watch) {
    const remove = async () => {
      if (!confirm("Delete this duel for everyone, for good?")) return;
      await ask(`ui/duels/${id}`, { key: gm, method: "DELETE" });
      forget(id);
      location.hash = "#/";
    };
    const spectators = linkBox(reach, `key/${id}/${watch}`, "Link for spectators");
    return [
      spectators && h("section", {}, h("h2", {}, "Spectators"), spectators),
      carry(reach, gm, "Be game master on another device", "Whoever has this link rules the duel."),
      button("Delete this duel", remove, { class: "quiet danger" }),
    ];
  }

  async function contents() {
    const { gm, seats } = keysTo(id);
    const reach = await findReach();
    const links = gm && (await ask(`ui/duels/${id}/invitations`, { key: gm }));
    const bots = gm ? (await catalogue()).bots : [];
    const section = (/** @type {Fighter} */ fighter) => {
      const { seat, name } = fighter;
      const invite = links?.invites[`p${seat}`];
      return h(
        "section",
        { "aria-label": `Seat of ${name}` },
        h("h2", {}, h("bdi", {}, name), h("small", {}, holderOf(fighter, seat in seats))),
        invite && linkBox(reach, `join/${id}/${invite}`, `Invitation for ${name}`, true),
        gm && holderButtons(fighter, seat, seat in seats, bots, (holder, bot) => reseat(seat, holder, bot)),
        seats[seat] &&
          carry(
            reach,
            seats[seat],
            "Carry this seat to another device",
            "Whoever has this link sees your hand.",
          ),
      );
    };
    const openFirst = fighters.toSorted((one, other) => Number(other.open) - Number(one.open));
    return [shareOffer(reach, draw), openFirst.map(section), gm && masterParts(reach, gm, links.watch)];
  }

  async function draw() {
    const drawing = ++drawings;
    const parts = await contents().catch((error) => [h("p", {}, reasonOf(error)), button("Try again", draw)]);
    if (drawing === drawings) fill(element, parts);
  }

  /** @param {Snapshot} snapshot */
  function show(snapshot) {
    const { part_of } = snapshot;
    if (part_of) return changed(part_of, () => fill(element, seatsAreInScene(part_of)));
    fighters = snapshot.fighters;
    changed([fighters.map(({ bot, open }) => [bot, open]), keysTo(id).seats], draw);
  }

  return { element, show };
}
