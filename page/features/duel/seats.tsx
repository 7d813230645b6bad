// Who sits where: invitations for the game master, and for a player the way to another device.

import { guestUrls } from "#client/table.ts";
import { BackToScene, SendSomeoneIn } from "#features/scenes";
import { DeleteButton, FoldedLink, HolderButtons, holderOf, LinkBox, ShareOffer } from "#widgets/seating";
import type { AtDuel } from "./actions.ts";

function Seat({ keys, snapshot, fighter }: AtDuel & { fighter: SeatView }) {
  const [{ seat, name }, { gm, seats }] = [fighter, keys.stored];
  const [held, invite] = [{ ...fighter, bot: fighter.bot_now }, snapshot.links?.invites[`p${seat}`]];
  return (
    <section aria-label={`Seat of ${name}`}>
      <h2>
        <bdi>{name}</bdi>
        <small>{holderOf(held, keys.seats.includes(seat))}</small>
      </h2>
      {invite && <LinkBox route={`join/${keys.id}/${invite}`} label={`Invitation for ${name}`} withCode />}
      {gm && <HolderButtons keys={keys} fighter={held} seat={seat} />}
      {seats[seat] && (
        <FoldedLink
          route={`key/${keys.id}/${seats[seat]}`}
          label="Carry this seat to another device"
          warning="Whoever has this link sees your hand."
        />
      )}
    </section>
  );
}

function ForGameMaster({ keys, snapshot: { links } }: AtDuel) {
  return (
    <>
      {links && guestUrls().length > 0 && (
        <section>
          <h2>Spectators</h2>
          <LinkBox route={`key/${keys.id}/${links.watch}`} label="Link for spectators" />
        </section>
      )}
      <FoldedLink
        route={`key/${keys.id}/${keys.stored.gm}`}
        label="Be game master on another device"
        warning="Whoever has this link rules the duel."
      />
      <div class="buttons">
        <DeleteButton keys={keys} />
      </div>
    </>
  );
}

export function Seats(at: AtDuel) {
  const { keys, snapshot } = at;
  const { gm } = keys.stored;
  const latecomer = gm && !snapshot.over && (
    <div class="buttons">
      <SendSomeoneIn keys={keys} snapshot={snapshot} />
    </div>
  );
  if (snapshot.part_of)
    return (
      <div class="stack seats">
        <p>This duel is part of a scene, whose page has the seats and the links.</p>
        <BackToScene sceneId={snapshot.part_of} />
        {latecomer}
      </div>
    );
  const openFirst = snapshot.fighters.toSorted((one, other) => Number(other.open) - Number(one.open));
  const [offer, hasLinks] = [
    (gm || keys.seats.length > 0) && <ShareOffer key="offer" />,
    guestUrls().length > 0,
  ];
  return (
    <div class="stack seats">
      {!hasLinks && offer}
      {openFirst.map((fighter) => (
        <Seat key={fighter.seat} {...at} fighter={fighter} />
      ))}
      {latecomer}
      {hasLinks && offer}
      {gm && <ForGameMaster {...at} />}
    </div>
  );
}
