import { Crosshair, Gem, type LucideIcon, Shield, Shell, Skull } from "lucide-react";
import type { ReactElement } from "react";
import {
  DIFFICULTIES,
  ENCOUNTER_KINDS,
  type EncounterKind,
  type EncounterRequest,
  FIGHT_LENGTHS,
  GROUNDS,
} from "../../ai/encounters/request.ts";
import { storyOf } from "../../ai/encounters/stage.ts";
import { LIGHTS, SEAS, WEATHERS } from "../../battle/battle.ts";
import { capitalised, counted, percent } from "../../rules/words.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { TraitField } from "../../ui/widgets/trait-field.tsx";

const ICONS: Readonly<Record<EncounterKind, LucideIcon>> = {
  pirates: Skull,
  navy: Shield,
  monster: Shell,
  convoy: Gem,
  ambush: Crosshair,
};

interface EncounterFormProps {
  readonly request: EncounterRequest;
  onChange(this: void, changes: Partial<EncounterRequest>): void;
}

export function EncounterForm({ request, onChange }: EncounterFormProps): ReactElement {
  const { ground } = request;
  const scale = (
    label: string,
    key: "chance" | "rounds",
    steps: Readonly<Record<string, number>>,
    inWords: (value: number) => string,
  ): ReactElement => (
    <fieldset>
      <legend>{label}</legend>
      <div className="encounter-steps">
        {Object.entries(steps).map(([name, value]) => (
          <Button key={name} aria-pressed={request[key] === value} onClick={() => onChange({ [key]: value })}>
            <b>{capitalised(name)}</b> <small>{inWords(value)}</small>
          </Button>
        ))}
      </div>
    </fieldset>
  );
  const list = (key: "ground" | "light" | "weather" | "seas", choices: readonly string[]): ReactElement => (
    <TraitField
      trait={{ key, label: capitalised(key), kind: "choice", choices }}
      value={request[key] ?? choices[0] ?? null}
      onChange={(value) => onChange({ [key]: value })}
    />
  );
  return (
    <div className="encounter-form quiet">
      <fieldset>
        <legend>Against whom</legend>
        <div className="encounter-steps">
          {ENCOUNTER_KINDS.map((kind) => (
            <Button
              key={kind}
              icon={ICONS[kind]}
              aria-pressed={request.kind === kind}
              onClick={() => onChange({ kind })}
            >
              <b>{storyOf({ kind, ground }).label}</b>
            </Button>
          ))}
        </div>
        <p className="encounter-hint muted">{storyOf(request).hint}</p>
      </fieldset>
      {scale("How hard", "chance", DIFFICULTIES, (chance) => `${percent(chance)} to win`)}
      {scale("How long", "rounds", FIGHT_LENGTHS, (rounds) => `about ${counted(rounds, "round")}`)}
      <fieldset>
        <legend>Where and when</legend>
        <div className="encounter-steps">
          {list("ground", GROUNDS)}
          {list("light", LIGHTS)}
          {list("weather", WEATHERS)}
          {ground === "sea" && list("seas", SEAS)}
        </div>
      </fieldset>
    </div>
  );
}
