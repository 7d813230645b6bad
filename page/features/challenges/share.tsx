// A few lines for a chat about a finished duel, with a link that opens the same duel for a friend.

import "./challenges.css";
import type { Keyring } from "#client/keys.ts";
import { guestUrls, table, thisPage } from "#client/table.ts";
import { call, transport } from "#client/transport.ts";
import { Button, copy, openSheet, toast } from "#controls";

const DARE = "The same foe and the same cards. Can you do better?";
const NO_ADDRESS = "There is no link, because this table has no public address.";
const NOT_REPEATABLE =
  "There is no link, because this duel cannot be dealt again, as after an undo, a ruling or a change of player.";

function messageOf({ lines, link, permit }: Shared) {
  const address = transport.isSite ? thisPage() : table.value.network?.public && guestUrls()[0];
  if (!address || !link) return { text: lines.join("\n"), note: address ? NOT_REPEATABLE : NO_ADDRESS };
  const url = `${address}#/challenge/${link}${transport.isSite ? "" : `/${permit}`}`;
  return { text: [...lines, DARE, url].join("\n"), note: "" };
}

function ToCopy({ text, note }: ReturnType<typeof messageOf>) {
  return (
    <div class="stack">
      <p class="shared-lines">{text}</p>
      {note && <p class="muted">{note}</p>}
      <Button class="primary" onClick={() => copy(text)}>
        Copy
      </Button>
    </div>
  );
}

/** A browser may have no share sheet, or refuse it if the table took long to answer. */
async function share(keys: Keyring<"duel">) {
  const shared = await call("share-duel", keys.access(keys.stored.seats[keys.seats[0]]));
  const message = messageOf(shared);
  if (shared.seed) keys.remember({ seed: shared.seed });
  try {
    await navigator.share({ text: message.text });
    if (message.note) toast(message.note);
  } catch (error) {
    if ((error as Error).name !== "AbortError") openSheet("Share", () => <ToCopy {...message} />, "narrow");
  }
}

export function ShareButton({ keys }: { keys: Keyring<"duel"> }) {
  return <Button onClick={() => share(keys)}>Share</Button>;
}
