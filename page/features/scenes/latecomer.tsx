// The buttons that open the latecomer's form, and the invitation that follows it.

import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { Keyring } from "#client/keys.ts";
import { useLive } from "#client/live.ts";
import { guestUrls } from "#client/table.ts";
import { call } from "#client/transport.ts";
import { Button, messageOf, Sheet, toast, useLoaded, useTask } from "#controls";
import { LinkBox, ShareOffer } from "#widgets/seating";
import { bringIntoDuel, type Newcomer, placesIn, sendInScene } from "./arrivals.ts";
import { type InScene, invitationRoute } from "./keys.ts";
import { type Destination, LatecomerForm, type Sent } from "./latecomer-form.tsx";

function Invitation({ to, name, number }: { to: Destination; name: string; number: number }) {
  const [route, element] = [to.invitation(number), useRef<HTMLDivElement>(null)];
  useTask(() => element.current?.focus()); // The button that had the keyboard has gone.
  return (
    <div ref={element} class="stack" tabindex={-1} role="group" aria-label={`Invite a player for ${name}`}>
      {route && <LinkBox route={route} label={`Invitation for ${name}`} withCode />}
      {guestUrls().length === 0 && <ShareOffer />}
      <p role="status">{to.present[number - 1]?.open === false && `${name} has a player.`}</p>
    </div>
  );
}

function LatecomerSheet({ to, onClose }: { to: Destination; onClose: () => void }) {
  const [guest, setGuest] = useState<{ name: string; number: number }>();

  function sent({ name, toADuel, invited }: Sent) {
    if (invited) return setGuest({ name, number: invited });
    onClose();
    toast(toADuel ? `${name} comes in as a round begins.` : `${name} is in the scene.`);
  }

  return (
    <Sheet title={guest ? `Invite a player for ${guest.name}` : "A latecomer"} onClose={onClose}>
      {guest ? <Invitation to={to} {...guest} /> : <LatecomerForm to={to} onSent={sent} />}
    </Sheet>
  );
}

/** With a `duel`, only into that one. */
function intoScene({ keys, scene }: InScene, duel?: string): Destination {
  const duels = scene.duels.filter(({ id }) => id === (duel ?? id));
  const places = duels.flatMap(({ id, live }) => (live ? placesIn(id, live) : []));
  return {
    id: duel ?? keys.id,
    setup: { rules: scene.rules, options: scene.options },
    present: scene.fighters,
    free: scene.fighters.filter(({ fighting, unconscious }) => places.length && !fighting && !unconscious),
    places,
    mayWait: !duel,
    send: (who, place) => sendInScene({ keys, scene }, who, place),
    invitation(number) {
      const invite = scene.fighters[number - 1]?.invite;
      return invite && invitationRoute({ keys, scene }, invite);
    },
  };
}

type InDuel = { keys: Keyring<"duel">; snapshot: Snapshot };

function intoLoneDuel({ keys, snapshot }: InDuel, options: Json): Destination {
  const places = placesIn(keys.id, snapshot);
  return {
    id: keys.id,
    setup: { rules: snapshot.rules, options },
    present: snapshot.fighters,
    free: [],
    places,
    mayWait: false,
    send: (who, place = places[0]) => bringIntoDuel(keys, who as Newcomer, place),
    invitation(seat) {
      const invite = snapshot.links?.invites[`p${seat}`];
      return invite && `join/${keys.id}/${invite}`;
    },
  };
}

type Closing = { onClose: () => void };

function Refused({ error, onClose }: Closing & { error: unknown }) {
  useTask(() => {
    if (!error) return;
    toast(messageOf(error));
    onClose();
  }, [Boolean(error)]);
  return null;
}

function ForLoneDuel({ onClose, ...duel }: InDuel & Closing) {
  const { value, error } = useLoaded(() => call("rules", duel.keys.access()));
  return value ? (
    <LatecomerSheet to={intoLoneDuel(duel, value.options)} onClose={onClose} />
  ) : (
    <Refused error={error} onClose={onClose} />
  );
}

function ForSceneDuel({ duel, sceneId, onClose }: { duel: Keyring<"duel">; sceneId: string } & Closing) {
  const keys = new Keyring("scene", sceneId);
  // The game master's key may have come by a link to this duel alone.
  useTask(() => keys.stored.gm || keys.keep("gm", duel.stored.gm));
  const { view: scene, lost } = useLive(keys);
  return scene ? (
    <LatecomerSheet to={intoScene({ keys, scene }, duel.id)} onClose={onClose} />
  ) : (
    <Refused error={lost} onClose={onClose} />
  );
}

function Opener({ label, children }: { label: string; children: (close: () => void) => ComponentChildren }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button id="latecomer" onClick={() => setOpen(true)}>
        {label}
      </Button>
      {isOpen && children(() => setOpen(false))}
    </>
  );
}

export function SendSomeoneIn({ keys, snapshot }: InDuel) {
  return (
    <Opener label="Send someone in">
      {(close) =>
        snapshot.part_of ? (
          <ForSceneDuel duel={keys} sceneId={snapshot.part_of} onClose={close} />
        ) : (
          <ForLoneDuel keys={keys} snapshot={snapshot} onClose={close} />
        )
      }
    </Opener>
  );
}

export function BringSomeoneOn(at: InScene) {
  return (
    <Opener label="Bring someone on">
      {(close) => <LatecomerSheet to={intoScene(at)} onClose={close} />}
    </Opener>
  );
}
