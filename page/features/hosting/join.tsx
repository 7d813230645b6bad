// Arriving at a duel or a scene by a link. One to a scene may bring the spectators' key along.

import { useState } from "preact/hooks";
import { Keyring, type Of } from "#client/keys.ts";
import { keysInLink } from "#client/links.ts";
import { call, isRefused } from "#client/transport.ts";
import { Await, Button, Message, messageOf, useLoaded } from "#controls";

const WORDS = {
  duel: ["The invitation works once: after that, the seat belongs to this browser.", "Take the seat"],
  scene: ["In this browser, the link serves for the whole scene.", "Take the part"],
};

type Link = { of: Of; id: string; key: string; watch?: string };

function linkTo(of: Of, [id = "", ...rest]: string[]): Link {
  const [key, watch] = keysInLink(rest);
  return { of, id, key, watch };
}

/** Goes in, and takes the keys out of the address bar and the tab's history. */
function enter({ of, id, watch }: Link, watching = false) {
  const keys = new Keyring(of, id, watching);
  if (watch) keys.keep("watch", watch);
  location.replace(keys.address());
  return null;
}

/** Players come back by the link that they were sent, or have it open in a second tab. */
function unlessSeated({ of, id }: Link, error: unknown) {
  const { seats, stored } = new Keyring(of, id);
  if (!isRefused(error, "conflict") || !(seats.length || stored.gm)) throw error;
  return null;
}

/** Only the button spends an invitation, so a chat's link preview cannot. */
function Invited({ link, offer }: { link: Link; offer: Invitation }) {
  const [{ of, id, key: invite }, [error, setError]] = [link, useState<unknown>()];
  const [terms, label] = WORDS[of];

  async function accept() {
    const claimed = await call("claim", { of, id, invite }).catch((error) => unlessSeated(link, error));
    if (claimed) new Keyring(of, id).keep(claimed.seat, claimed.key);
    enter(link);
  }

  return (
    <Message heading="You are called out">
      <p class="lead">
        <bdi>{offer.title}</bdi>
      </p>
      <p>
        You will play{" "}
        <b>
          <bdi>{offer.name}</bdi>
        </b>
        . {terms}
      </p>
      <Button class="primary" onClick={() => accept().catch(setError)}>
        {label}
      </Button>
      {Boolean(error) && (
        <p class="error" role="alert">
          {messageOf(error)}
          {isRefused(error, "unavailable") && " The invitation still holds: try again."}
        </p>
      )}
    </Message>
  );
}

function Join({ link }: { link: Link }) {
  const { of, id, key: invite } = link;
  const loaded = useLoaded(() =>
    call("invitation", { of, id, invite }).catch((error) => unlessSeated(link, error) ?? enter(link)),
  );
  return <Await loaded={loaded}>{(offer) => offer && <Invited link={link} offer={offer} />}</Await>;
}

/** A spectator's link, or a key carried from another device. */
function TakeKey({ link }: { link: Link }) {
  const { of, id, key } = link;
  const loaded = useLoaded(async () => {
    const { role } = await call(of === "duel" ? "standing" : "scene", { id, key });
    new Keyring(of, id).keep(role, key);
    return enter(link, role === "watch");
  });
  return <Await loaded={loaded}>{() => null}</Await>;
}

type Props = { parts: string[] };

export const JoinDuelScreen = ({ parts }: Props) => <Join link={linkTo("duel", parts)} />;
export const JoinSceneScreen = ({ parts }: Props) => <Join link={linkTo("scene", parts)} />;
export const KeyToDuelScreen = ({ parts }: Props) => <TakeKey link={linkTo("duel", parts)} />;
export const KeyToSceneScreen = ({ parts }: Props) => <TakeKey link={linkTo("scene", parts)} />;
