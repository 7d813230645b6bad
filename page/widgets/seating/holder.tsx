// Who holds a seat in a duel or a scene, and the game master's buttons to change that or to delete it all.

import { botOptions } from "#client/catalogue.ts";
import type { Keyring } from "#client/keys.ts";
import { call } from "#client/transport.ts";
import { Button, Select } from "#controls";

type Held = Pick<ParticipantView, "name" | "bot" | "open" | "away">;

/** `here` says that this browser has the key. */
export function holderOf({ bot, open, away }: Held, here: boolean) {
  if (bot) return `the computer (${bot})`;
  if (open) return "waiting for a player";
  return here ? "on this device" : `on another device${away ? ", away" : ""}`;
}

export function HolderButtons({ keys, fighter, seat }: { keys: Keyring; fighter: Held; seat: number }) {
  const [{ name, bot, open }, here] = [fighter, keys.seats.includes(seat)];

  async function reseat(holder: Calls["reseat"]["fields"]["holder"], which = "") {
    if (here || bot || open || confirm(`The link of whoever plays ${name} will stop working. Go on?`))
      keys.keep(seat, (await call("reseat", { ...keys.access(), seat, holder, bot: which }))?.key);
  }

  return (
    <div class="buttons">
      {!here && (
        <Button id={`take-${seat}`} onClick={() => reseat("gm")}>
          Play here
        </Button>
      )}
      <Button id={`invite-${seat}`} onClick={() => reseat("guest")}>
        {open ? "New link" : "Invite"}
      </Button>
      <Select
        id={`bot-${seat}`}
        aria-label={`Hand ${name} to the computer`}
        options={[["", "Computer…"], ...botOptions(String)]}
        value=""
        onChange={(chosen) => chosen && reseat("bot", chosen)}
      />
    </div>
  );
}

export function DeleteButton({ keys }: { keys: Keyring }) {
  async function remove() {
    if (
      !confirm(`Delete this ${keys.of === "scene" ? "scene and its duels" : "duel"} for everyone, for good?`)
    )
      return;
    await call("delete", keys.access());
    keys.forget();
    location.replace("#/");
  }
  return (
    <Button class="quiet danger" onClick={remove}>
      Delete this {keys.of}
    </Button>
  );
}
