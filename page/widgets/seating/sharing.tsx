// How far the table's links reach, with the host's buttons to take them further.

import { useState } from "preact/hooks";
import { guestUrls, table } from "#client/table.ts";
import { call, transport } from "#client/transport.ts";
import { Button, messageOf } from "#controls";
import { CheckupButton } from "./checkup.tsx";

function reach({ shared, can_share, reopened, public: isPublic }: Addresses, urls: string[]) {
  if (transport.isSite && urls.length) return "Friends can join by link for as long as this tab stays open.";
  if (transport.isSite)
    return (
      "Friends join straight from their browsers to this tab. To find each other they use public relays " +
      "outside this site, which see your internet addresses and nothing of the game."
    );
  if (isPublic) return `The table is open to the internet, at ${urls[0]}`;
  if (urls.length && reopened)
    return "The table was open to your network when it stopped, and is open again.";
  if (urls.length) return "The links work on your network only, such as the same wifi.";
  if (shared) return "This computer is on no network, so nobody can join.";
  const remedy = can_share ? "" : " To open it, follow the host's link, which Passado prints when it starts.";
  return `Only this computer can reach the table, so there are no links to give out yet.${remedy}`;
}

export function Sharing() {
  const [news, setNews] = useState({ text: "", failed: false });
  const { network } = table.value;

  async function open(how: "share" | "go-online") {
    setNews({ text: "Opening…", failed: false });
    await call(how, {}).then(
      () => setNews({ text: "", failed: false }),
      (error) => setNews({ text: messageOf(error), failed: true }),
    );
  }

  if (!network) return null;
  return (
    <div class="note">
      <p aria-live="polite">{reach(network, guestUrls())}</p>
      <div class="buttons">
        {network.can_share && (
          <Button class="primary" onClick={() => open("share")}>
            {transport.isSite ? "Invite friends" : "Open to my network"}
          </Button>
        )}
        {network.can_go_online && <Button onClick={() => open("go-online")}>Invite over the internet</Button>}
        <CheckupButton />
      </div>
      <p role="status" class={news.failed ? "error" : undefined}>
        {news.text || null}
      </p>
    </div>
  );
}

/** Only where there is something to say or to do. */
export function ShareOffer() {
  return guestUrls().length === 0 || table.value.network?.can_go_online ? <Sharing /> : null;
}

/** For a visitor who may start nothing at this table. */
export function AskForALink() {
  return <p class="note">Only the host of this table can start a duel. Ask them for a link.</p>;
}
