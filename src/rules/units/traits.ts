import { unitWithChanges } from "../../battle/apply.ts";
import type { Settings } from "../../battle/battle.ts";
import type { UnitChanges } from "../../battle/events.ts";
import { carrierOf } from "../../battle/spatial-queries.ts";
import {
  type Condition,
  CONDITIONS,
  conditionsWith,
  type Design,
  hasCondition,
  MORALE_STATES,
  ROLES,
  type Unit,
} from "../../battle/unit.ts";
import { NOT_DICE, parseDiceSum, readDice, readDiceSum } from "../../dice/notation.ts";
import { berthWith } from "../crew/berths.ts";
import { HIRELING_AC, HIRELING_HP } from "../crew/hirelings.ts";
import { MAX_NAME_LENGTH } from "../limits.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { actionRulesOf, bookOf, type Rulebook, type Scene } from "../rulebook.ts";
import type { Trait, TraitValue, TraitValues } from "../types/trait.ts";
import { joinWithOr } from "../words.ts";
import { sizeInCells } from "./hull-size.ts";
import { mountsOf, partsOf } from "./parts.ts";

const MAX_EPIC_TILES = 20;
const BERTH_KEYS = ["role", "below"];

const HIRELING_TRAITS: readonly Trait[] = [
  {
    key: "hirelingAc",
    label: "Hirelings' AC",
    kind: "count",
    least: 0,
    most: 40,
    blank: `${HIRELING_AC}`,
    lasts: true,
  },
  {
    key: "hirelingHp",
    label: "Hirelings' toughness",
    kind: "count",
    least: 1,
    most: 1000,
    blank: `${HIRELING_HP}`,
    lasts: true,
  },
];

const MORALE_TRAIT: Trait = { key: "morale", label: "Morale", kind: "choice", choices: MORALE_STATES };

const INJURED_TRAIT: Trait = { key: "injured", label: "Wounded hands", kind: "count", least: 0, most: 100_000 };

export function conditionNamed(key: string): Condition | undefined {
  return CONDITIONS.find((each) => each === key);
}

export function traitsOf(scene: Scene, unit: Unit): Trait[] {
  const book = bookOf(scene, unit);
  const ofActors: Trait[] = [
    { key: "side", label: "Side", kind: "text", blank: "none" },
    { key: "initiative", label: "Initiative", kind: "count", least: -99, most: 999, blank: "rolled" },
    { key: "fleeing", label: "Fleeing", kind: "flag" },
    { key: "surrendered", label: "Surrendered", kind: "flag" },
  ];
  const tiles = { kind: "count", least: 1, most: MAX_EPIC_TILES, blank: "by size" } as const;
  const ofShips: Trait[] = [
    { key: "tempHp", label: "Temporary hit points", kind: "count", least: 0, most: 100_000 },
    ...(book.ship?.maxCrew(unit) ? HIRELING_TRAITS : []),
    ...(scene.battle.settings.morale && book.ship?.maxCrew(unit) ? [MORALE_TRAIT] : []),
    ...(scene.battle.settings.officers && book.ship?.maxCrew(unit) ? [INJURED_TRAIT] : []),
    { key: "tilesLong", label: "Epic tiles long", ...tiles },
    { key: "tilesWide", label: "Epic tiles wide", ...tiles },
    { key: "disabled", label: "Disabled", kind: "flag" },
  ];
  const ship = carrierOf(scene.battle, unit);
  const hasHold = ship !== undefined && bookOf(scene, ship).ship?.hasHold(ship);
  const ofRiders: Trait[] = [
    { key: "role", label: "Role", kind: "choice", choices: ROLES },
    ...(hasHold ? [{ key: "below", label: "Below deck", kind: "flag" } as const] : []),
  ];
  return [
    { key: "name", label: "Name", kind: "text" },
    ...(book.turns ? ofActors : []),
    ...book.traits(unit, scene.battle.settings),
    ...(book.ship ? ofShips : []),
    ...(actionRulesOf(scene)?.hazards.traits(scene, unit) ?? []),
    ...(unit.aboard ? ofRiders : []),
    { key: "hidden", label: "Hidden", kind: "flag" },
  ];
}

export function traitValue(unit: Unit, key: string): TraitValue {
  const condition = conditionNamed(key);
  if (condition) return hasCondition(unit, condition);
  if (key === "morale") return unit.morale ?? "steady";
  if (key === "injured") return unit.injured ?? 0;
  const berth = BERTH_KEYS.includes(key) ? unit.aboard : null;
  const value: unknown = Reflect.get(berth ?? (key in unit.state ? unit.state : unit), key);
  if (Array.isArray(value)) return value.map(String);
  return typeof value === "string" || typeof value === "number" || typeof value === "boolean" ? value : null;
}

/** What the value should have been, if it is not that. */
function expectedInWords(trait: Trait, value: TraitValue): string | null {
  if (value === null && trait.blank) return null;
  switch (trait.kind) {
    case "flag":
      return typeof value === "boolean" ? null : "true or false";
    case "text":
      return typeof value === "string" && value.trim() && value.length <= MAX_NAME_LENGTH
        ? null
        : `text of 1 to ${MAX_NAME_LENGTH} characters`;
    case "dice":
      return typeof value === "string" && parseDiceSum(value) ? null : "a number, or dice such as 1d8+3";
    case "list": {
      const fits =
        typeof value === "object" &&
        value &&
        value.length <= trait.most &&
        value.every((each) => trait.choices.includes(each));
      if (fits) return null;
      return trait.most === 0 ? "empty" : `a list of at most ${trait.most}, each ${joinWithOr(trait.choices)}`;
    }
    case "choice":
      return trait.choices.some((choice) => choice === value) ? null : joinWithOr(trait.choices);
    case "count": {
      const { least, most, step = 1 } = trait;
      const fits = typeof value === "number" && value >= least && value <= most && value % step === 0;
      return fits ? null : `${step === 1 ? "a whole number" : `a multiple of ${step}`} from ${least} to ${most}`;
    }
  }
}

export function traitRefusal(trait: Trait, value: TraitValue): Refusal | null {
  const read = trait.kind === "dice" && typeof value === "string" && (trait.mixed ? readDiceSum : readDice)(value);
  if (read && "problem" in read && read !== NOT_DICE)
    return refuse(`${trait.label} cannot be ${JSON.stringify(value)}. ${read.problem}`);
  const expected = expectedInWords(trait, value);
  return expected ? refuse(`${trait.label} must be ${expected}, not ${JSON.stringify(value)}.`) : null;
}

function changesFor(scene: Scene, unit: Unit, key: string, value: TraitValue): UnitChanges {
  if (key === "fleeing") return { conditions: conditionsWith(unit, { fleeing: value === true, fled: false }) };
  if (conditionNamed(key)) return { conditions: conditionsWith(unit, { [key]: value === true }) };
  if (BERTH_KEYS.includes(key)) return berthWith(unit, { [key]: value, post: null });
  if (key === "side" && typeof value === "string") return { side: value.trim().toLowerCase() };
  // A unit out of an older save may lack a field that its book has since gained.
  const isOfState =
    key in unit.state || (!(key in unit) && key in bookOf(scene, unit).initialFields(unit.design).state);
  return isOfState ? { state: { [key]: value } } : { [key]: value };
}

/**
 * The unit's hit points once its maximum has changed: it keeps its share, and its side of the break point. They are
 * rounded to the nearest, since any bias would add up as a vehicle goes in and out of battles.
 */
export function rescaledHp(scene: Scene, before: Unit, settings: Settings, after: Unit): number | null {
  const book = bookOf(scene, after);
  const from = book.maxHp(before, settings);
  const to = book.maxHp(after, scene.battle.settings);
  if (!after.hp || !from || to === null) return after.hp;
  const share = Math.round((after.hp * to) / from);
  const breaksAt = book.breakPoint?.(after, scene.battle.settings) ?? 0;
  const isBroken = after.hp <= (book.breakPoint?.(before, settings) ?? 0);
  return isBroken ? Math.max(1, Math.min(share, breaksAt)) : Math.max(share, breaksAt + 1);
}

function withTrait(scene: Scene, unit: Unit, key: string, value: TraitValue): Unit | Refusal {
  const trait = traitsOf(scene, unit).find((each) => each.key === key);
  if (!trait) return refuse(`A ${unit.design.name.toLowerCase()} has no "${key}".`);
  const refusal = traitRefusal(trait, value);
  if (refusal) return refusal;
  const edited = unitWithChanges(unit, changesFor(scene, unit, key, value));
  return key === "hp" ? edited : { ...edited, hp: rescaledHp(scene, unit, scene.battle.settings, edited) };
}

/** The build comes first and hit points last, since each moves the limits of what follows. */
function inSettingOrder(scene: Scene, unit: Unit, values: TraitValues): [string, TraitValue][] {
  const entries = Object.entries(values);
  if (entries.length < 2) return entries;
  const build = traitsOf(scene, unit).flatMap(({ key, section }) => (section ? key : []));
  const rank = (key: string): number =>
    build.includes(key) ? build.indexOf(key) : build.length + Number(key === "hp");
  return entries.sort(([a], [b]) => rank(a) - rank(b));
}

/** A weapon's id goes by its place, so its damage must follow it when others come or go. */
export function damageAfterRearming(scene: Scene, before: Unit, after: Unit): Unit["partDamage"] {
  const weaponsOf = (unit: Unit): { id: string; kind: string | undefined }[] => {
    const mounts = mountsOf(unit);
    return partsOf(scene, unit).flatMap(({ id, place }) =>
      place === undefined ? [] : { id, kind: mounts[place]?.weapon.kind },
    );
  };
  const old = weaponsOf(before);
  const others = Object.entries(after.partDamage).filter(([id]) => old.every((weapon) => weapon.id !== id));
  const carried = weaponsOf(after).flatMap(({ id, kind }): [string, number][] => {
    const place = old.findIndex((weapon) => weapon.kind === kind);
    const [same] = place < 0 ? [] : old.splice(place, 1);
    const lost = same && after.partDamage[same.id];
    return lost ? [[id, lost]] : [];
  });
  return Object.fromEntries([...others, ...carried]);
}

export function withTraits<Own extends Unit>(scene: Scene, unit: Own, values: TraitValues): Own | Refusal;
export function withTraits(scene: Scene, unit: Unit, values: TraitValues): Unit | Refusal {
  let edited = unit;
  for (const [key, value] of inSettingOrder(scene, unit, values)) {
    const next = withTrait(scene, edited, key, value);
    if (isRefusal(next)) return next;
    edited = next;
  }
  const book = bookOf(scene, edited);
  const conflict = book.traitConflict?.(edited);
  if (conflict) return refuse(conflict);
  // A crew that the caller sets wins over the one that the build would bring.
  const refitted = {
    ...edited,
    ...book.afterTraitsChange?.(edited, unit),
    ...("crew" in values && { crew: edited.crew }),
  };
  const kindsIn = (each: Unit): string =>
    mountsOf(each)
      .map(({ weapon }) => weapon.kind)
      .join();
  const rearmed = refitted.design !== unit.design && kindsIn(refitted) !== kindsIn(unit);
  const weapons = rearmed && {
    loading: initialLoading(book, refitted.design),
    ...(unit.fired && { fired: [] }),
    partDamage: damageAfterRearming(scene, unit, refitted),
  };
  return { ...refitted, ...weapons, ...sizeInCells(scene, refitted, scene.battle.chart.scale) };
}

export function initialLoading({ startsUnloaded }: Rulebook, design: Design): number[] {
  return mountsOf({ design }).map(({ weapon, extra }) => (startsUnloaded && !extra ? weapon.actions : 0));
}
