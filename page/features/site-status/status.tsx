// What the site says of itself above every screen: loading, guests, and where its links lead.

import "./status.css";
import { NOT_WHOLE } from "#client/links.ts";
import { leaveLinks, mayTakeOverLinks, takeOverLinks } from "#client/site/identity.ts";
import { isSeeking, type Reach, tableStatus } from "#client/site/status.ts";
import { stopSharing, tryAgain } from "#client/site/tabs.ts";
import { Button, counted, Failure, noteRecovery, toast, useAnnouncement } from "#controls";
import { useWakeLock } from "#controls/awake.ts";
import { StorageWarning } from "./storage.tsx";

/** Each with its advice, for which a duel's screen has no room. */
const NO_RELAY = [
  "No relay can be reached, so friends cannot find you.",
  "Check your connection, or try another network.",
];
const NO_ROUTE = [
  "A guest could not get through to you.",
  "One of you should try Wi-Fi in place of mobile data, and no VPN.",
];
const GAVE_WAY =
  "Another browser is already answering this table's links, so this one is not open to friends. " +
  "Stop sharing there first.";
const FORMER_LINKS =
  "The links that friends were sent still lead to the browser that made this backup. " +
  "Bring them here only if that browser will not host again.";

function Loading() {
  const { progress } = tableStatus.value;
  return (
    <div class="loading" hidden={progress === undefined}>
      <span>{progress === 1 ? "The referee is getting ready…" : "Fetching the referee…"}</span>
      {/* Starting takes a moment too. */}
      <progress aria-label="Loading" value={0.9 * (progress ?? 1)} />
    </div>
  );
}

function Trouble() {
  const { startFailure, botFailure } = tableStatus.value;
  const text = startFailure ?? botFailure;
  useAnnouncement(text);
  if (!text) return null;
  function retry() {
    tryAgain();
    noteRecovery();
  }
  return (
    <div class="note trouble">
      <p>{text}</p>
      <Button class="primary" onClick={retry}>
        Try again
      </Button>
    </div>
  );
}

function guestsInWords(guests: number, { hasRelay, isBlocked }: Reach) {
  if (isBlocked) return NO_ROUTE;
  if (guests) return [`${counted(guests, "guest")} connected. Keep this tab open.`];
  return hasRelay ? ["Open to friends, through outside relays."] : NO_RELAY;
}

function Guests({ guests, ...reach }: { guests: number } & Reach) {
  useWakeLock(true); // A phone that locks its screen stalls its guests.
  const stop = () =>
    (!guests || confirm("Your guests will lose the table until you invite them again. Go on?")) &&
    stopSharing();
  const [news, advice] = guestsInWords(guests, reach);
  return (
    <>
      <p>
        {news} <span class="advice">{advice}</span>
      </p>
      <Button id="stop-sharing" class="quiet" onClick={stop}>
        Stop sharing
      </Button>
    </>
  );
}

function Peers() {
  const { sharing, gaveWay } = tableStatus.value;
  if (isSeeking.value) return <p>Looking for your host, through outside relays…</p>;
  return sharing ? <Guests {...sharing} /> : gaveWay && <p>{GAVE_WAY}</p>;
}

function FormerLinks() {
  useAnnouncement(FORMER_LINKS);
  function bring() {
    takeOverLinks();
    toast("The links lead here once you press Invite friends.");
  }
  return (
    <div class="note former-links">
      <p>{FORMER_LINKS}</p>
      <div class="buttons">
        <Button onClick={bring}>Bring the links here</Button>
        <Button onClick={leaveLinks}>Leave them there</Button>
      </div>
    </div>
  );
}

export function SiteStatus() {
  return (
    <aside class="site-status" aria-label="Status">
      <Loading />
      <div class="peers" role="status">
        <Peers />
      </div>
      <StorageWarning />
      <Trouble />
      {mayTakeOverLinks() && <FormerLinks />}
    </aside>
  );
}

/** A whole link to a friend's table has become another address before any screen is drawn. */
export function CutLinkScreen() {
  return <Failure error={NOT_WHOLE} />;
}
