// Passing a set-up on: as a link, as a file, or as a rules card. `refused` hears of a fault, or else it is a toast.

import { writeDraft } from "#client/drafts.ts";
import { linkParts, type Matchup } from "#client/links.ts";
import { checked } from "#client/setups.ts";
import { guestUrls, thisPage } from "#client/table.ts";
import { transport } from "#client/transport.ts";
import { Button, copy, saveAs, toast } from "#controls";

type Refused = { refused?: (error: unknown) => void };

export function ShareButtons({ matchup, refused }: { matchup: Matchup } & Refused) {
  async function copyLink() {
    // The static site is the same for everyone.
    const address = transport.isSite ? thisPage() : guestUrls()[0];
    await copy(checked(matchup).then((file) => `${address ?? thisPage()}#/setup/${linkParts(file)}`));
    if (!address)
      toast("Copied. Only this computer can open it: for others, save the file or open the table to them.");
  }
  const saveFile = () => checked(matchup).then(({ title, text }) => saveAs(title, text), refused);
  return (
    <>
      <Button onClick={() => copyLink().catch(refused)}>Copy link</Button>
      <Button onClick={saveFile}>Save file</Button>
    </>
  );
}

/** Its clean form, without the stand-ins that house rules are checked with. */
export async function checkedSetup(given: Json) {
  const { setup } = await checked({ setup: given, moves: [] });
  return given.fighters ? setup : { ...setup, fighters: undefined };
}

export function RulesCardButton({ setup, refused }: { setup: Json } & Refused) {
  async function open() {
    const parts = linkParts({ setup: await checkedSetup(setup), moves: [] });
    writeDraft(`card/${parts}`, null); // The card is asked for these rules, not for what was made of them before.
    location.hash = `#/card/${parts}`;
  }
  return <Button onClick={() => open().catch(refused)}>Rules card</Button>;
}
