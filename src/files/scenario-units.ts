import { conditionsWith, type Design, has, isGone, type Unit } from "../battle/unit.ts";
import { unitsWithin } from "../battle/whereabouts.ts";
import { formatDice, parseDice } from "../dice/notation.ts";
import { footprint } from "../grid/hull.ts";
import { designsIn, launched } from "../rules/muster.ts";
import { partsOf } from "../rules/parts.ts";
import { Play } from "../rules/play.ts";
import { isRefusal, reasonIn, type Refusal } from "../rules/refusal.ts";
import { bookOf, type Scene } from "../rules/rulebook.ts";
import { LONGEST_NAME, type Trait, traitsOf, type TraitValue, type TraitValues, withTraits } from "../rules/traits.ts";
import {
  asFeet,
  asFlag,
  asName,
  asNumber,
  asWord,
  checked,
  fields,
  list,
  isRecord,
  matching,
  quoted,
  unknownWord,
  whole,
  word,
} from "./as-typed.ts";
import { idKey, readerOf } from "./ids.ts";
import { FileFault, type Path, plain } from "./json-text.ts";
import { stowed } from "./scenario-bays.ts";
import { overlapFault, withOnly } from "./scenario-berths.ts";
import { embarked } from "./scenario-company.ts";
import { coordinate, type Posting, UNIT_KEYS } from "./scenario-shape.ts";
import { stanceIn, type StanceKeys } from "./scenario-stances.ts";

const MOST_LISTED = 1000;

function asDice(value: unknown): unknown {
  const typed = asName(value);
  const dice = typeof typed === "string" && parseDice(typed);
  return dice ? formatDice(dice) : typed;
}

function asTrait(trait: Trait, value: unknown, path: Path): TraitValue {
  if (trait.kind === "list")
    return checked(
      list(word(trait.label.toLowerCase().replace(/s$/, ""), trait.choices), MOST_LISTED),
      [value].flat(),
      path,
    );
  // Only lengths and speeds go in steps, and "20 ft" must not pass for 20 tiles.
  const read = { flag: asFlag, text: asName, dice: asDice, count: "step" in trait ? asFeet : asNumber };
  const typed = trait.kind === "choice" ? asWord(value, trait.choices) : read[trait.kind](value);
  if (typeof typed === "string" && typed.length > LONGEST_NAME)
    throw new FileFault(`${quoted(typed)} is longer than the limit of ${LONGEST_NAME} characters.`, path);
  if (typed === null || typeof typed === "string" || typeof typed === "number" || typeof typed === "boolean")
    return typed;
  throw new FileFault(`${quoted(typed)} should be a single value, with no [ ] or { }.`, path);
}

/** Reads the keys that the unit's own book defines. The rules then check the values. */
export function readTraits(
  traits: readonly Trait[],
  given: readonly [string, unknown][],
  others: readonly string[],
  path: Path,
): TraitValues {
  const keys = traits.map(({ key }) => key);
  return Object.fromEntries(
    given.flatMap(([typed, value]) => {
      const known = matching(typed, keys);
      const trait = traits.find(({ key }) => key === known);
      if (!trait) throw new FileFault(unknownWord(typed, "key", [...others, ...keys]), [...path, typed]);
      return value === null && !trait.blank ? [] : [[trait.key, asTrait(trait, value, [...path, trait.key])]];
    }),
  );
}

function checkOverlaps(scene: Scene, postings: readonly Posting[]): void {
  const allowed = new Set(scene.battle.units.filter((_, index) => postings[index]?.overlap));
  const body = (unit: Unit): string => bookOf(scene, unit).body(unit);
  const counts = (unit: Unit): boolean => !allowed.has(unit) && !isGone(unit) && unit.hp !== 0 && !unit.aboard;
  for (const [index, unit] of scene.battle.units.entries()) {
    if (!counts(unit) || body(unit) !== "vessel") continue;
    // People can stand on a pier or a rock.
    const underfoot = bookOf(scene, unit).creature?.gait(unit).walks ? ["loose", "solid"] : ["loose"];
    const other = unitsWithin(scene.battle, footprint(unit)).find(
      (each) => each !== unit && each.altitude === unit.altitude && counts(each) && !underfoot.includes(body(each)),
    );
    if (other) throw overlapFault(index, unit, other);
  }
}

/** The unit with the conditions that its hit points call for. It is settled alone, to spare a large fleet the copying. */
function settled(scene: Scene, unit: Unit): Unit {
  const play = new Play(withOnly(scene, [unit]), {});
  bookOf(play, unit).settle(play, unit);
  return play.latest(unit);
}

/** A ship that has gone under with hit points left. */
function foundered(unit: Unit, path: Path): Unit {
  if (isGone(unit)) return unit;
  if (!has(unit, "sinking")) throw new FileFault(`${unit.name} is not sinking. Give it an "hp" of 0.`, path);
  const conditions = conditionsWith(unit, { sinking: false, sunk: true });
  return { ...unit, conditions, state: { ...unit.state, sinking: null } };
}

/** Any unit may be given these, but one that has no such trait only as 0. */
const AT_REST = { speed: "has no momentum, so its speed", altitude: "is no aircraft, so its altitude" };

/** A boat's level, size and focus may be grouped under `build`. */
function ungrouped(given: readonly [string, unknown][]): [string, unknown][] {
  return given.flatMap(([key, value]) =>
    plain(key) === "build" && isRecord(value) ? Object.entries(value) : [[key, value]],
  );
}

function traitsGiven(
  scene: Scene,
  unit: Unit,
  given: readonly [string, unknown][],
  others: readonly string[],
  path: Path,
): TraitValues {
  const traits = traitsOf(scene, unit);
  const entries = ungrouped(given).filter(([typed, value]) => {
    const [key, why] = Object.entries(AT_REST).find(([each]) => each === plain(typed)) ?? [];
    if (!key || traits.some((trait) => trait.key === key)) return true;
    if (asFeet(value ?? 0) === 0) return false;
    throw new FileFault(`${quoted(unit.design.type)} ${why} must be 0 or left out.`, [...path, key]);
  });
  return readTraits(traits, entries, others, path);
}

export function withImplied(scene: Scene, bare: Unit, set: TraitValues): Unit | Refusal {
  const implied = traitsOf(scene, bare).flatMap(({ key, implies }) =>
    implies && set[key] ? [[implies, set[key]] as const] : [],
  );
  return withTraits(scene, bare, { ...Object.fromEntries(implied), ...set });
}

/** The unit with the file's traits. A refusal is blamed on the key without which it would not arise. */
function fitted(scene: Scene, bare: Unit, set: TraitValues, path: Path): Unit {
  const unit = withImplied(scene, bare, set);
  if (!isRefusal(unit)) return unit;
  const without = (key: string): TraitValues =>
    Object.fromEntries(Object.entries(set).filter(([each]) => each !== key));
  // Hit points come first, since other traits move the maximum that their refusal quotes.
  const culprit = ["hp", ...Object.keys(set)].find(
    (key) => reasonIn(withImplied(scene, bare, without(key))) !== unit.refused,
  );
  throw new FileFault(unit.refused, culprit ? [...path, culprit] : path);
}

function lossesOf(scene: Scene, unit: Unit, given: Record<string, unknown>, path: Path): Unit["partDamage"] {
  const parts = new Map(partsOf(scene, unit).map(({ id, hp }) => [id, hp]));
  const readPart = readerOf("part", [...parts.keys()]);
  return Object.fromEntries(
    Object.entries(given).map(([typed, lost]) => {
      const id = readPart(typed.trim(), [...path, typed]);
      return [id, checked(whole(0, parts.get(id) ?? 0), lost, [...path, typed])];
    }),
  );
}

/** The scene's battle with the scenario's units placed in it. */
export function withUnits(
  scene: Scene,
  records: readonly Record<string, unknown>[],
  own: ReadonlyMap<string, Design>,
): Scene["battle"] {
  const stock = new Map(designsIn(scene.books).map((design) => [design.type, design]));
  const readDesign = readerOf("design", [...own.keys()]);
  const types = new Set([...stock.keys(), ...[...own.values()].map(({ type }) => type)]);
  const common = { type: word("type", [...types]), ...UNIT_KEYS };
  const commonKeys = Object.keys(common);
  const spellings = new Set(commonKeys.map(plain));
  const isCommon = ([key]: [string, unknown]): boolean => spellings.has(plain(key));
  const shape = fields(common);
  const ids = new Set<string>();
  const launches = new Map<string, number>();
  const postings: (Posting & StanceKeys)[] = [];

  const units = records.map((record, index): Unit => {
    const path = ["units", index];
    const entries = Object.entries(record);
    const given = checked(shape, Object.fromEntries(entries.filter(isCommon)), path);
    const design = given.design ? own.get(readDesign(given.design, [...path, "design"])) : stock.get(given.type);
    if (!design) throw new FileFault(`No rulebook has the type "${given.type}", so it needs a "design".`, path);
    if (design.type !== given.type)
      throw new FileFault(`That design is of the type ${quoted(design.type)}.`, [...path, "type"]);
    const { id = `unit-${index + 1}`, facing: heading = "north" } = given;
    // Someone aboard a ship may be left to find a place.
    const [x = 0, y = 0] = (["x", "y"] as const).map((key) =>
      given.aboard && given.x === undefined && given.y === undefined
        ? 0
        : checked(coordinate, given[key], [...path, key]),
    );
    if (ids.has(idKey(id))) throw new FileFault(`Two units have the id "${id}".`, [...path, "id"]);
    ids.add(idKey(id));

    const bare = { ...launched(scene, design, { id, x, y, facing: heading }), squadron: given.squadron ?? null };
    const traits = entries.filter((entry) => !isCommon(entry));
    const set = traitsGiven(scene, bare, traits, commonKeys, path);
    postings.push({ ...given, crewGiven: "crew" in set });
    const number = (launches.get(design.type) ?? 0) + 1;
    if (!("name" in set)) launches.set(design.type, number);
    const unit = fitted(scene, bare, { name: number > 1 ? `${design.name} ${number}` : design.name, ...set }, path);
    const { portrait, partDamage, reloading, sunk } = given;
    if (reloading && reloading.length !== unit.loading.length)
      throw new FileFault(`This needs a number for each weapon, and it has ${unit.loading.length}.`, [
        ...path,
        "reloading",
      ]);
    const ready = settled(scene, {
      ...unit,
      ...(portrait && { portrait: { bow: "east", ...portrait } }),
      ...(partDamage && { partDamage: lossesOf(scene, unit, partDamage, [...path, "partDamage"]) }),
      ...(reloading && { loading: reloading }),
    });
    return sunk ? foundered(ready, [...path, "sunk"]) : ready;
  });

  const { battle: placed } = withOnly(scene, units);
  const idOf = readerOf(
    "unit",
    units.map(({ id }) => id),
  );
  const commanded = units.map((unit, index) => {
    const stance = stanceIn(placed, postings[index] ?? {}, idOf, ["units", index]);
    if ((stance ?? unit.squadron) && !bookOf(scene, unit).turns)
      throw new FileFault("An object takes no orders.", ["units", index]);
    return stance ? { ...unit, stance } : unit;
  });
  const battle = stowed({ ...scene, battle: embarked(withOnly(scene, commanded), postings) }, postings);
  checkOverlaps({ ...scene, battle }, postings);
  return battle;
}
