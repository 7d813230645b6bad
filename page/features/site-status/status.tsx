// What the site says of itself above every screen: loading, guests, and where its links lead.

import "./status.css";
import { NOT_WHOLE } from "#client/links.ts";
import { leaveLinks, mayTakeOverLinks, takeOverLinks } from "#client/site/identity.ts";
import { isSeeking, tableStatus } from "#client/site/status.ts";
import { stopSharing } from "#client/site/tabs.ts";
import { Button, counted, Failure, toast, useAnnouncement } from "#controls";

const NO_RELAY =
  "No relay can be reached, so friends cannot find this table. Check your connection, or try another network.";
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

function Guests({ guests, hasRelay }: { guests: number; hasRelay: boolean }) {
  const stop = () =>
    (!guests || confirm("Your guests will lose the table until you invite them again. Go on?")) &&
    stopSharing();
  const alone = hasRelay ? "Open to friends, through outside relays." : NO_RELAY;
  return (
    <>
      <p>{guests ? `${counted(guests, "guest")} connected. Keep this tab open.` : alone}</p>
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
      {mayTakeOverLinks() && <FormerLinks />}
    </aside>
  );
}

/** A whole link to a friend's table has become another address before any screen is drawn. */
export function CutLinkScreen() {
  return <Failure error={NOT_WHOLE} />;
}
