import type { Unit } from "../../battle/unit.ts";
import { leftOf } from "../../rules/actions/resources.ts";
import { withOnlyEffects } from "../../rules/effects/set-effects.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { isSameJson } from "../../rules/same-json.ts";
import { lastingTraits, type ShipyardScene, withConditionsUpdated } from "../../rules/shipyard/refit.ts";
import { countField, type TraitField } from "../../rules/shipyard/shipyard-rules.ts";
import type { TraitValue } from "../../rules/types/trait.ts";
import { hpLeft, partsOf } from "../../rules/units/parts.ts";
import { traitRefusal, traitsOf, traitValue, withTraits } from "../../rules/units/traits.ts";
import { capitalised, joinWithAnd, unhyphenated } from "../../rules/words.ts";
import { isVehicle } from "../scene.ts";
import { LASTING_CONDITIONS, lastingResources, withWoundsTended } from "./lasting.ts";
import { sheetOf } from "./records.ts";

// The figures of a member that last between battles: to list what has changed, and for the GM to correct.

/** These begin the keys of the figures that are not traits. They are saved with the GM's corrections. */
const [PART, LEFT, EFFECT] = ["part:", "left:", "effect:"];

export function figuresOf(yard: ShipyardScene, unit: Unit): TraitField[] {
  const others = traitsOf(yard, unit).filter(
    ({ key }) =>
      key === "morale" ||
      (!isVehicle(yard, unit) && (key in unit.state || LASTING_CONDITIONS.some((each) => each === key))),
  );
  return [
    ...lastingTraits(yard, unit),
    ...others.map((trait) => ({ ...trait, value: traitValue(unit, trait.key) })),
    ...partsOf(yard, unit).map((part) =>
      countField(PART + part.id, capitalised(part.name), hpLeft(unit, part), 0, part.hp),
    ),
    ...lastingResources(unit).map((each) => countField(LEFT + each.key, each.label, leftOf(unit, each), 0, each.most)),
    // The journal, which the players read, would name a secret one.
    ...(unit.effects ?? [])
      .filter(({ secret }) => !secret)
      .map(({ name }): TraitField => ({
        key: EFFECT + name,
        label: name,
        kind: "flag",
        value: true,
      })),
  ];
}

function withValue(yard: ShipyardScene, unit: Unit, figure: TraitField, value: TraitValue): Unit {
  const { key } = figure;
  const short = figure.kind === "count" ? figure.most - Number(value) : 0;
  const withCount = (counts: Unit["partDamage"], name: string): Unit["partDamage"] =>
    Object.fromEntries(Object.entries({ ...counts, [name]: short }).filter(([, count]) => count > 0));
  if (key.startsWith(PART)) return { ...unit, partDamage: withCount(unit.partDamage, key.slice(PART.length)) };
  if (key.startsWith(LEFT)) return { ...unit, spent: withCount(unit.spent ?? {}, key.slice(LEFT.length)) };
  if (key.startsWith(EFFECT))
    return withOnlyEffects(yard, unit, unit.effects?.filter(({ name }) => value || EFFECT + name !== key) ?? []);
  // Hit points bring the dead back to life.
  const edited = withTraits(yard, unit, {
    [key]: value,
    ...(key === "hp" && value && !isVehicle(yard, unit) && { dead: false }),
  });
  return isRefusal(edited) ? unit : edited;
}

/** A figure that it lacks, or a value that it cannot have, is passed over. */
export function withFigures(yard: ShipyardScene, member: Unit, values: Readonly<Record<string, TraitValue>>): Unit {
  return Object.entries(values).reduce((unit, [key, value]) => {
    const figure = figuresOf(yard, unit).find((each) => each.key === key);
    if (!figure || traitRefusal(figure, value)) return unit;
    return (isVehicle(yard, unit) ? withConditionsUpdated : withWoundsTended)(
      yard,
      withValue(yard, unit, figure, value),
    );
  }, member);
}

function inWords({ key, value, blank = "none" }: TraitField): string {
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (typeof value === "number") return value === 0 && key.startsWith(PART) ? "wrecked" : String(value);
  return value === null ? blank : typeof value === "string" ? value : joinWithAnd(value.map(unhyphenated)) || "none";
}

/** One line of a summary. */
export interface MemberDifference {
  readonly key: string;
  readonly label: string;
  readonly before: string;
  readonly after: string;
}

/** Every figure that either has, whether or not it differs. */
export function comparison(yard: ShipyardScene, before: Unit, after: Unit): MemberDifference[] {
  const [earlier, later] = [before, after].map(
    (unit) => new Map(figuresOf(yard, unit).map((each) => [each.key, each])),
  );
  return [...new Map([...(later ?? []), ...(earlier ?? [])]).values()].map(({ key, label, kind }) => {
    const [was, is] = [earlier?.get(key), later?.get(key)];
    const absent = kind === "flag" ? "no" : "none";
    return { key, label, before: was ? inWords(was) : absent, after: is ? inWords(is) : absent };
  });
}

export function differences(yard: ShipyardScene, before: Unit, after: Unit): MemberDifference[] {
  const picture = ({ portrait }: Unit, own: string): string => (portrait ? own : "the usual");
  const figures = comparison(yard, before, after).filter((each) => each.before !== each.after);
  const isRepainted = !isSameJson(before.portrait ?? null, after.portrait ?? null);
  const isRewritten = sheetOf(before.design) !== sheetOf(after.design);
  return [
    ...figures,
    ...(isRepainted
      ? [{ key: "portrait", label: "Picture", before: picture(before, "your own"), after: picture(after, "a new one") }]
      : []),
    ...(isRewritten ? [{ key: "design", label: "Stat block", before: "as it was", after: "as edited" }] : []),
  ];
}

/** For the journal. */
export function differenceInWords({ key, label, before, after }: MemberDifference): string {
  if (key === "design") return "Its stat block is edited.";
  if (after === "yes" || after === "no") return `${after === "yes" ? "Now" : "No longer"}: ${label}.`;
  return `${label}: from ${before} to ${after}.`;
}
