// Who is in a scene and how they stand, with the game master's say over each.

import "./fighters.css";
import { gameNamed } from "#client/catalogue.ts";
import { type Fields, fighterSchema } from "#client/schema.ts";
import { guestUrls } from "#client/table.ts";
import { call } from "#client/transport.ts";
import { Check, Entry, Form, faultAt, Labelled, useFaults, useTask } from "#controls";
import { Control } from "#widgets/forms";
import { HolderButtons, holderOf, LinkBox } from "#widgets/seating";
import { draftOf } from "./draft.ts";
import { type InScene, invitationRoute } from "./keys.ts";

type Props = InScene & { fighter: ParticipantView };

const HURTS = { injuries: "Injuries", wounds_taken: "Wounds" };
const COUNT = { type: "integer", minimum: 0, default: 0 };

function HurtsForm({ keys, scene, fighter: { number, name, character } }: Props) {
  const [draft, faults] = [draftOf(keys), useFaults()];
  const { properties } = fighterSchema(gameNamed(scene.rules).schema);
  const now = { injuries: character?.injuries ?? 0, wounds_taken: character?.wounds_taken ?? 0 };
  const [typed, about] = [draft.value.hurts[number], JSON.stringify(now)];
  const shown: Fields = { ...now, ...typed };
  const type = (hurts?: Fields) => draft.change({ hurts: { ...draft.value.hurts, [number]: hurts } });
  // What was typed about hurts that have changed since is out of date.
  useTask(() => typed && typed.about !== about && type(undefined), [about]);

  async function rule() {
    const odd = Object.keys(HURTS).find((field) => typeof shown[field] !== "number");
    if (odd) throw faultAt("This must be a whole number.", odd);
    await call("set-hurts", {
      ...keys.access(),
      number,
      injuries: shown.injuries,
      wounds_taken: shown.wounds_taken,
    });
  }

  const count = ([field, label]: string[]) =>
    field in properties && (
      <Labelled label={label}>
        <Control
          id={`${field}-${number}`}
          path={field}
          schema={COUNT}
          value={shown[field]}
          onChange={(value = 0) => type({ ...typed, [field]: value, about })}
        />
      </Labelled>
    );
  return (
    <Form aria-label={`Hurts of ${name}`} faults={faults} onSubmit={rule}>
      <Entry path="">
        <div class="hurts">
          {Object.entries(HURTS).map(count)}
          <button type="submit" id={`rule-${number}`}>
            Rule
          </button>
        </div>
      </Entry>
    </Form>
  );
}

function More({ keys, scene, fighter }: Props) {
  const [{ seats, watch = "" }, isGm] = [keys.stored, scene.role === "gm"];
  const ownKey = guestUrls().length > 0 && seats[fighter.number];
  if (!isGm && !ownKey) return null;
  return (
    <details>
      <summary>{isGm ? "Hurts and seat" : "Carry to another device"}</summary>
      <div class="stack">
        {isGm && !fighter.fighting && <HurtsForm keys={keys} scene={scene} fighter={fighter} />}
        {isGm && <HolderButtons keys={keys} fighter={fighter} seat={fighter.number} />}
        {ownKey && (
          <>
            <p class="muted">For another device. Whoever has this link sees your hand.</p>
            <LinkBox route={`scene-key/${keys.id}/${ownKey}/${watch}`} label={`Key of ${fighter.name}`} />
          </>
        )}
      </div>
    </details>
  );
}

/** It holds from fight to fight, and is for the game master or the fighter's own player to say. */
function CardsHeld({ keys, scene, fighter: { number, real, bot, fighting } }: Props) {
  const key = scene.role === "gm" ? keys.best : keys.stored.seats[number];
  if (!key || bot || fighting) return null;
  const hold = (isReal: boolean) =>
    call("set-cards", { ...keys.access(key), number, cards: isReal ? "real" : "dealt" });
  return (
    <Check value={real} onChange={hold}>
      Holds real cards
    </Check>
  );
}

/** While a duel lasts, its own board shows the hurts. */
function FighterCard(props: Props) {
  const { keys, scene, fighter } = props;
  const { number, name, invite, fighting, hurt, condition } = fighter;
  return (
    <section class="box stack" aria-label={name}>
      <div>
        <h3>
          <bdi>{name}</bdi>
          <span class={hurt && !fighting ? "hurt" : "muted"}>{fighting ? "in a duel" : condition}</span>
        </h3>
        <p class="muted">{holderOf(fighter, keys.seats.includes(number))}</p>
      </div>
      {invite && !scene.ended && (
        <LinkBox
          route={invitationRoute(props, invite)}
          label={`Invitation for ${name}`}
          withCode={!fighter.foe && !scene.duels.length}
        />
      )}
      {!scene.ended && <CardsHeld {...props} />}
      {!scene.ended && <More {...props} />}
    </section>
  );
}

export function Fighters(at: InScene) {
  return (
    <div class="participants">
      {at.scene.fighters.map((fighter) => (
        <FighterCard key={fighter.name} {...at} fighter={fighter} />
      ))}
    </div>
  );
}
