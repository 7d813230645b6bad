// Fighters' portraits and the choice of a setting. The referee knows how a look that is left open is filled in.

import { resolve } from "#client/schema.ts";
import { call } from "#client/transport.ts";
import { capital, Fold, useLoaded, useSettled } from "#controls";
import { Portrait, Still } from "#stage";

/** A name, a look and a seat. */
type Asked = Calls["looks"]["fields"]["fighters"][0];

const known = new Map<string, Promise<Look>>();
/** Those who are asked for while a screen is drawn go in one call. */
let batch: { fighters: Asked[]; looks: Promise<Look[]> } | null = null;

async function ask(fighter: Asked) {
  if (!batch) {
    const fighters: Asked[] = [];
    const send = () => {
      batch = null;
      return call("looks", { fighters });
    };
    batch = { fighters, looks: Promise.resolve().then(send) };
  }
  const place = batch.fighters.push(fighter) - 1;
  return (await batch.looks)[place];
}

function lookOf(fighter: Asked) {
  const key = JSON.stringify(fighter);
  const found = known.get(key) ?? ask(fighter);
  known.set(key, found);
  found.catch(() => known.delete(key));
  return found;
}

function useLook({ name = "", look = {} }: Json, seat: number) {
  const asked = useSettled<Asked>([name, look, seat]);
  return useLoaded(() => lookOf(asked), asked).last;
}

export function Face({ fighter, seat = 0 }: { fighter: Json; seat?: number }) {
  const look = useLook(fighter, seat);
  return (
    <span class="face" aria-hidden="true">
      {look && <Portrait look={look} />}
    </span>
  );
}

function Scenery({ setting, fighters }: { setting: string; fighters: Json[] }) {
  const [left, right] = [useLook(fighters[0] ?? {}, 0), useLook(fighters[1] ?? {}, 1)];
  return (
    <span class="scenery">{left && right && <Still setting={setting} left={left} right={right} />}</span>
  );
}

type Props = {
  schema: Json;
  root: Json;
  fighters?: Json[];
  value?: string;
  onChange: (value?: string) => void;
};

export function SettingField({ schema, root, fighters = [], value, onChange }: Props) {
  const { title, description, enum: settings } = resolve(schema, root);
  const tile = (setting: string | undefined, isOpen: boolean) => (
    <label class="check tile">
      {setting && isOpen && <Scenery setting={setting} fighters={fighters} />}
      <span>
        <input type="radio" name="setting" checked={value === setting} onChange={() => onChange(setting)} />
        {capital(setting ?? "Any")}
      </span>
    </label>
  );
  return (
    <Fold id="setting" title={title} brief={capital(value ?? "")}>
      {(isOpen) => (
        <>
          <small>{description}</small>
          <div class="tiles" role="radiogroup" aria-label={title}>
            {[...settings, undefined].map((setting) => tile(setting, isOpen))}
          </div>
        </>
      )}
    </Fold>
  );
}
