// Trying a costly decision again, in a duel of its own, and the verdict on the new choice.

import { Draft } from "#client/drafts.ts";
import { Keyring } from "#client/keys.ts";
import { enterAlone } from "#client/setups.ts";
import { table } from "#client/table.ts";
import { call, transport } from "#client/transport.ts";
import { Button, Sheet, useLoaded, useTask } from "#controls";

type Props = { keys: Keyring<"duel">; move: number; label: string };

/** The move of a duel that was last tried again, until its review is back on screen. */
export const lastTried = ({ id }: Keyring<"duel">) => new Draft(`tried/${id}`, () => 0);

/** It opens a duel at the table that has the first, which a guest may not. */
export function TryAgain({ keys, move, label }: Props) {
  const isAllowed = transport.isSite ? keys.stored.gm : table.value.may_open;
  async function open() {
    const opened = await call("try-again", { ...keys.access(), move });
    lastTried(keys).value = move;
    return enterAlone(opened);
  }
  return isAllowed ? <Button onClick={open}>{label}</Button> : null;
}

export function BackToReview({ retry, class: kind = "" }: { retry: RetryView; class?: string }) {
  return (
    <a class={`button ${kind}`} href={new Keyring("duel", retry.of).address("review")}>
      Back to the review
    </a>
  );
}

/** It is shown once, and again after an undo. */
export function VerdictSheet({ keys, retry }: { keys: Keyring<"duel">; retry: RetryView }) {
  const { seats, judged } = keys.stored;
  const key = retry.chosen && !judged && Object.values(seats)[0];
  const { value: verdict } = useLoaded(async () => (key ? call("verdict", keys.access(key)) : null), [key]);
  useTask(() => retry.chosen || keys.remember({ judged: undefined }), [retry.chosen]);
  const close = () => keys.remember({ judged: true });
  if (!verdict) return null;
  return (
    <Sheet title={verdict.heading} class="narrow" onClose={close}>
      <div class="menu">
        {verdict.sentences.map((sentence) => (
          <p>{sentence}</p>
        ))}
        <Button class="primary" onClick={close}>
          Play on
        </Button>
        <TryAgain keys={new Keyring("duel", retry.of)} move={retry.move} label="Try once more" />
        <BackToReview retry={retry} />
      </div>
    </Sheet>
  );
}
