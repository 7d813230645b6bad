// Who sits where: invitations for the game master, and for a player the way to another device.

import { button, fill, h, reasonOf, select, whenChanged } from "../dom.js";
import { seatsAreInScene } from "../scenes/bar.js";
import { ask, catalogue } from "../server.js";
import { forget, keep, keysTo } from "../wallet.js";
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

  /** @param {Fighter} fighter @param {Catalogue["bots"]} bots */
  function seatControls({ seat, name, bot, open }, bots) {
    const here = seat in keysTo(id).seats;
    const guarded = (/** @type {string} */ holder, which = "") =>
      (here || bot || open || confirm(`The link of whoever plays ${name} will stop working. Go on?`)) &&
      reseat(seat, holder, which);
    const options = [["", "Computer…"], ...bots.map((each) => [each.name, each.name])];
    const onchange = () => toBot.value && guarded("bot", toBot.value);
    const toBot = select(options, { "aria-label": `Hand ${name} to the computer`, onchange }, bot ?? "");
    return h(
      "div",
      { class: "buttons" },
      !here && button("Play here", () => guarded("gm"), { id: `take-${seat}` }),
      button(open ? "New link" : "Invite", () => guarded("guest"), { id: `invite-${seat}` }),
      toBot,
    );
  }

  /** @param {Fighter} fighter */
  function holderOf({ seat, bot, open }) {
    if (bot) return `the computer (${bot})`;
    if (open) return "waiting for a player";
    return seat in keysTo(id).seats ? "on this device" : "on another device";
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
        h("h2", {}, h("bdi", {}, name), h("small", {}, holderOf(fighter))),
        invite && linkBox(reach, `join/${id}/${invite}`, `Invitation for ${name}`, true),
        gm && seatControls(fighter, bots),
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
