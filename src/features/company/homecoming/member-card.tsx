import { ChevronDown, ChevronUp } from "lucide-react";
import { type ReactElement, useState } from "react";
import { hasCondition } from "../../../battle/unit.ts";
import type { MemberChoice } from "../../../company/battles/ending-record.ts";
import { comparison, differences, figuresOf } from "../../../company/battles/figures.ts";
import { handsOf } from "../../../company/battles/hands.ts";
import type { MemberOutcome } from "../../../company/battles/plan-ending.ts";
import { isVehicle } from "../../../company/scene.ts";
import type { ShipyardScene } from "../../../rules/shipyard/refit.ts";
import type { TraitField } from "../../../rules/shipyard/shipyard-rules.ts";
import { capitalised, counted } from "../../../rules/words.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { NumberField } from "../../../ui/widgets/number-field.tsx";
import { Options, TraitField as Field } from "../../../ui/widgets/trait-field.tsx";
import { Becomes, Card, Row } from "./card-parts.tsx";

type FigureValue = number | boolean | string;

/** The figures of a character that are listed on request. Its scores and attacks belong on its sheet. */
const OF_CHARACTERS = /:|^(hp|tempHp|dead|blinded|deafened|petrified|poisoned)$/;

interface FigureInputProps {
  readonly figure: TraitField | undefined;
  readonly inWords: string;
  readonly owner: string;
  onChange(this: void, value: FigureValue): void;
}

/** A vehicle's build is only shown, since one figure of it may depend on another. */
function FigureInput({ figure, inWords, owner, onChange }: FigureInputProps): ReactElement {
  const label = `${owner}: ${figure?.label}`;
  if (figure?.kind === "count" && typeof figure.value === "number" && !figure.section) {
    const { value, least, most, step, key } = figure;
    return (
      <>
        <NumberField
          label={label}
          labelPlace="hidden"
          value={value}
          min={least}
          max={most}
          step={step}
          onChange={onChange}
        />
        <small>{key === "hp" || key === "crew" || key.includes(":") ? `/ ${most}` : ""}</small>
      </>
    );
  }
  if (figure?.kind === "choice" && !figure.section)
    return (
      <select aria-label={label} value={String(figure.value)} onChange={({ target }) => onChange(target.value)}>
        <Options choices={figure.choices} />
      </select>
    );
  if (figure?.kind === "flag" && !figure.section)
    return (
      <input
        type="checkbox"
        aria-label={label}
        checked={inWords === "yes"}
        onChange={({ target }) => onChange(target.checked)}
      />
    );
  return <b>{inWords}</b>;
}

function fateOf(yard: ShipyardScene, { corrected, fate }: MemberOutcome, spared: boolean): string | null {
  if (isVehicle(yard, corrected)) {
    const isSo = fate === "taken" ? !spared : corrected.hp === 0;
    const loss = fate === "taken" ? fate : "wrecked";
    return capitalised(isSo ? loss : (corrected.conditions.at(-1) ?? ""));
  }
  return hasCondition(corrected, "dead") ? "Dead" : corrected.hp === 0 ? "Stable" : null;
}

interface MemberCardProps {
  readonly yard: ShipyardScene;
  readonly member: MemberOutcome;
  readonly choice: MemberChoice;
  onChange(this: void, choice: MemberChoice): void;
}

export function MemberCard({ yard, member, choice, onChange }: MemberCardProps): ReactElement {
  const { before, proposed, corrected, after, lost, fate, hasChangedSince } = member;
  const { spared = false, figures: corrections = {} } = choice;
  const [showsAll, setShowsAll] = useState(false);
  const figures = new Map(
    [proposed, corrected].flatMap((unit) => figuresOf(yard, unit)).map((each) => [each.key, each]),
  );
  const now = new Map(
    [...differences(yard, before, corrected), ...comparison(yard, before, corrected)].map((each) => [each.key, each]),
  );
  const changes = differences(yard, before, proposed);
  const isListed = (key: string): boolean => {
    const figure = figures.get(key);
    if (key === "hp" || key in corrections || changes.some((each) => each.key === key)) return true;
    if (!showsAll || !figure || figure.section || figure.kind === "text") return false;
    return isVehicle(yard, before) ? figure.value !== null : OF_CHARACTERS.test(key);
  };
  const rows = [
    ...new Map([...comparison(yard, before, proposed), ...changes].map((each) => [each.key, each])).values(),
  ];
  const correct = (key: string, value: FigureValue): void => {
    // They are applied in order, so the latest must come last.
    const others = Object.entries(corrections).filter(([each]) => each !== key);
    onChange({ ...choice, figures: Object.fromEntries([...others, [key, value]]) });
  };
  const moved = handsOf(after) - handsOf(corrected);
  const tools = (
    <>
      {(changes.length > 0 || fate) && (
        <Field
          trait={{ key: "keep", label: "Keep changes", kind: "flag" }}
          value={!spared}
          onChange={(keep) => onChange({ ...choice, spared: !keep })}
        />
      )}
      <Button
        icon={showsAll ? ChevronUp : ChevronDown}
        tip={showsAll ? "Only what has changed" : "Correct something else"}
        aria-expanded={showsAll}
        onClick={() => setShowsAll(!showsAll)}
      />
    </>
  );
  return (
    <Card scene={yard} unit={corrected} fate={fateOf(yard, member, spared)} tools={tools}>
      {rows
        .filter(({ key }) => isListed(key))
        .map(({ key, label, before: was }) => {
          const inWords = now.get(key)?.after ?? was;
          return (
            <Row key={key} label={label}>
              {inWords !== was && <Becomes before={was} />}
              <FigureInput
                figure={spared ? undefined : figures.get(key)}
                inWords={inWords}
                owner={before.name}
                onChange={(value) => correct(key, value)}
              />
            </Row>
          );
        })}
      {fate && !spared && (
        <Field
          trait={{ key: "lost", label: "It leaves the company, with all its hirelings", kind: "flag" }}
          value={lost}
          onChange={(value) => onChange({ ...choice, lost: value === true })}
        />
      )}
      {moved !== 0 && (
        <small>
          {moved < 0
            ? `It then sends ${counted(-moved, "hireling")} to a prize.`
            : `It then takes on ${counted(moved, "hireling")}.`}
        </small>
      )}
      {hasChangedSince && changes.length > 0 && (
        <small>It has changed in the company since the battle began. This adds what the battle did.</small>
      )}
    </Card>
  );
}
