// With what, where and by which rules a scene's next fight is fought.

import { gameNamed } from "#client/catalogue.ts";
import { optionsSchema, without } from "#client/schema.ts";
import { fieldsInWords } from "#client/summary.ts";
import { Button, Fold } from "#controls";
import { HouseRulesFields, SettingField } from "#widgets/forms";
import type { SceneRules } from "./house-rules.ts";

/** For an option that changes from fight to fight, and so names a button for each of its values. */
function Chips({ name, schema, options, onChange }: SceneRules & { name: string; schema: Json }) {
  const value = options[name] ?? schema.default;
  return (
    <div class="chips" role="group" aria-label={schema.title} data-close-set>
      {Object.entries<string>(schema.chips).map(([each, label]) => (
        <Button aria-pressed={each === value} onClick={() => onChange({ ...options, [name]: each })}>
          {label}
        </Button>
      ))}
    </div>
  );
}

export function FightRules({ scene, ...rules }: SceneRules & { scene: SceneView }) {
  const [{ options, onChange }, root] = [rules, gameNamed(scene.rules).schema];
  const { properties } = optionsSchema(root);
  const chips = Object.keys(properties).filter((name) => properties[name].chips);
  const omitted = ["first", "setting", ...chips];
  const brief = fieldsInWords(options, without(properties, ...omitted), root).join(" · ");
  return (
    <>
      {chips.map((name) => (
        <Chips name={name} schema={properties[name]} {...rules} />
      ))}
      <div class="folds">
        {!scene.duels.some(({ live }) => live) && (
          <SettingField
            schema={properties.setting}
            root={root}
            fighters={scene.fighters.map(({ character }) => character)}
            value={options.setting}
            onChange={(setting) => onChange({ ...options, setting })}
          />
        )}
        <Fold id="house-rules" title="House rules" brief={brief}>
          <HouseRulesFields setup={{ rules: scene.rules, options }} omitted={omitted} onChange={onChange} />
        </Fold>
      </div>
    </>
  );
}
