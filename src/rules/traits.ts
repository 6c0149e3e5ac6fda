import { changed } from "../battle/apply.ts";
import type { Settings } from "../battle/battle.ts";
import type { UnitChanges } from "../battle/events.ts";
import { conditionsWith, has, type Unit } from "../battle/unit.ts";
import { cellsFor } from "../grid/hull.ts";
import { isRefusal, type Refusal, refuse } from "./refusal.ts";
import { bookOf, type Scene } from "./rulebook.ts";
import { oneOf } from "./words.ts";

export type TraitValue = string | number | boolean | null;
export type TraitValues = Readonly<Record<string, TraitValue>>;

/**
 * A figure that a scenario or the GM may set. One description serves the file, the form and the check.
 * `key` names a field of the book's state, or else of the unit. With `blank`, it may be `null`, and means that.
 */
export type Trait = { readonly key: string; readonly label: string; readonly blank?: string } & (
  | { readonly kind: "flag" }
  | { readonly kind: "text" }
  | { readonly kind: "choice"; readonly choices: readonly string[] }
  | { readonly kind: "count"; readonly least: number; readonly most: number; readonly step?: number }
);

export const LONGEST_NAME = 80;

const STANCES = ["fleeing", "surrendered"] as const;

export function traitsOf(scene: Scene, unit: Unit): Trait[] {
  const book = bookOf(scene, unit);
  const ofActors: Trait[] = [
    { key: "side", label: "Side", kind: "text", blank: "none" },
    { key: "initiative", label: "Initiative", kind: "count", least: -99, most: 999, blank: "rolled" },
    { key: "fleeing", label: "Fleeing", kind: "flag" },
    { key: "surrendered", label: "Surrendered", kind: "flag" },
  ];
  return [
    { key: "name", label: "Name", kind: "text" },
    ...(book.turns ? ofActors : []),
    ...book.traits(unit, scene.battle.settings),
    { key: "hidden", label: "Hidden", kind: "flag" },
  ];
}

export function traitValue(unit: Unit, key: string): TraitValue {
  const stance = STANCES.find((each) => each === key);
  if (stance) return has(unit, stance);
  const value: unknown = Reflect.get(key in unit.state ? unit.state : unit, key);
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean" ? value : null;
}

/** What the value should have been, if it is not that. */
function wanted(trait: Trait, value: TraitValue): string | null {
  if (value === null && trait.blank) return null;
  switch (trait.kind) {
    case "flag":
      return typeof value === "boolean" ? null : "true or false";
    case "text":
      return typeof value === "string" && value.trim() && value.length <= LONGEST_NAME
        ? null
        : `text of 1 to ${LONGEST_NAME} characters`;
    case "choice":
      return trait.choices.some((choice) => choice === value) ? null : oneOf(trait.choices);
    case "count": {
      const { least, most, step = 1 } = trait;
      const fits = typeof value === "number" && value >= least && value <= most && value % step === 0;
      return fits ? null : `${step === 1 ? "a whole number" : `a multiple of ${step}`} from ${least} to ${most}`;
    }
  }
}

function changesFor(unit: Unit, key: string, value: TraitValue): UnitChanges {
  if (key === "fleeing") return { conditions: conditionsWith(unit, { fleeing: value === true, fled: false }) };
  if (key === "surrendered") return { conditions: conditionsWith(unit, { surrendered: value === true }) };
  if (key === "side" && typeof value === "string") return { side: value.trim().toLowerCase() };
  return key in unit.state ? { state: { [key]: value } } : { [key]: value };
}

/** The unit's hit points once its maximum has changed: it keeps its share, and its side of the break point. */
export function rescaledHp(scene: Scene, before: Unit, settings: Settings, after: Unit): number | null {
  const book = bookOf(scene, after);
  const from = book.maxHp(before, settings);
  const to = book.maxHp(after, scene.battle.settings);
  if (!after.hp || !from || to === null) return after.hp;
  const share = (after.hp * to) / from;
  return has(before, "broken") ? Math.max(1, Math.floor(share)) : Math.ceil(share);
}

function withTrait(scene: Scene, unit: Unit, key: string, value: TraitValue): Unit | Refusal {
  const trait = traitsOf(scene, unit).find((each) => each.key === key);
  if (!trait) return refuse(`A ${unit.design.name.toLowerCase()} has no "${key}".`);
  const want = wanted(trait, value);
  if (want) return refuse(`${trait.label} must be ${want}, not ${JSON.stringify(value)}.`);
  const edited = changed(unit, changesFor(unit, key, value));
  return key === "hp" ? edited : { ...edited, hp: rescaledHp(scene, unit, scene.battle.settings, edited) };
}

export function withTraits(scene: Scene, unit: Unit, values: TraitValues): Unit | Refusal {
  let edited = unit;
  // Hit points come last, since other traits move their maximum.
  for (const [key, value] of Object.entries(values).sort(([a], [b]) => Number(a === "hp") - Number(b === "hp"))) {
    const next = withTrait(scene, edited, key, value);
    if (isRefusal(next)) return next;
    edited = next;
  }
  const { length, beam } = bookOf(scene, edited).dimensions(edited);
  const { scale } = scene.battle.chart;
  return { ...edited, length: cellsFor(length, scale), beam: cellsFor(beam, scale) };
}
