import { unitsWithin } from "../../battle/spatial-queries.ts";
import { conditionsWith, type Design, hasCondition, isGone, type Unit } from "../../battle/unit.ts";
import { formatDice, parseDice } from "../../dice/notation.ts";
import { footprint } from "../../grid/hull.ts";
import { MAX_NAME_LENGTH } from "../../rules/limits.ts";
import { isRefusal, type Refusal, refusalReason } from "../../rules/refusal.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";
import { Transaction } from "../../rules/transaction.ts";
import type { Trait, TraitValue, TraitValues } from "../../rules/types/trait.ts";
import { bareUnit, designsIn } from "../../rules/units/create-unit.ts";
import { partsOf } from "../../rules/units/parts.ts";
import { traitsOf, withTraits } from "../../rules/units/traits.ts";
import {
  asFeet,
  asFlag,
  asName,
  asNumber,
  asWord,
  fields,
  isRecord,
  list,
  matchWord,
  parseOrThrow,
  quoted,
  unknownWordMessage,
  wholeNumber,
  word,
} from "../json/lenient-schemas.ts";
import { FileError, type JsonPath, normalizeWord } from "../json/read-json.ts";
import { idKey, idReader } from "./id-lookup.ts";
import { overlapError, sceneWithUnits } from "./read-berths.ts";
import { withCreaturesAboard } from "./read-crew-roles.ts";
import { withDockedVehicles } from "./read-docked-vehicles.ts";
import { readStance, type StanceKeys } from "./read-stances.ts";
import { coordinate, type ScenarioPlacement, UNIT_KEYS } from "./scenario-schema.ts";

const MAX_LIST_ITEMS = 1000;

function asDice(value: unknown): unknown {
  const typed = asName(value);
  const dice = typeof typed === "string" && parseDice(typed);
  return dice ? formatDice(dice) : typed;
}

function asTrait(trait: Trait, value: unknown, path: JsonPath): TraitValue {
  if (trait.kind === "list")
    return parseOrThrow(
      list(word(trait.label.toLowerCase().replace(/s$/, ""), trait.choices), MAX_LIST_ITEMS),
      [value].flat(),
      path,
    );
  // Only lengths and speeds go in steps, and "20 ft" must not pass for 20 tiles.
  const read = { flag: asFlag, text: asName, dice: asDice, count: "step" in trait ? asFeet : asNumber };
  const typed = trait.kind === "choice" ? asWord(value, trait.choices) : read[trait.kind](value);
  if (typeof typed === "string" && typed.length > MAX_NAME_LENGTH)
    throw new FileError(`${quoted(typed)} is longer than the limit of ${MAX_NAME_LENGTH} characters.`, path);
  if (typed === null || typeof typed === "string" || typeof typed === "number" || typeof typed === "boolean")
    return typed;
  throw new FileError(`${quoted(typed)} should be a single value, with no [ ] or { }.`, path);
}

/** Reads the keys that the unit's own book defines. The rules then check the values. */
export function readTraits(
  traits: readonly Trait[],
  given: readonly [string, unknown][],
  others: readonly string[],
  path: JsonPath,
): TraitValues {
  const keys = traits.map(({ key }) => key);
  return Object.fromEntries(
    given.flatMap(([typed, value]) => {
      const known = matchWord(typed, keys);
      const trait = traits.find(({ key }) => key === known);
      if (!trait) throw new FileError(unknownWordMessage(typed, "key", [...others, ...keys]), [...path, typed]);
      return value === null && !trait.blank ? [] : [[trait.key, asTrait(trait, value, [...path, trait.key])]];
    }),
  );
}

function checkOverlaps(scene: Scene, placements: readonly ScenarioPlacement[]): void {
  const allowed = new Set(scene.battle.units.filter((_, index) => placements[index]?.overlap));
  const body = (unit: Unit): string => bookOf(scene, unit).bodyKind(unit);
  const counts = (unit: Unit): boolean => !allowed.has(unit) && !isGone(unit) && unit.hp !== 0 && !unit.aboard;
  for (const [index, unit] of scene.battle.units.entries()) {
    if (!counts(unit) || body(unit) !== "vessel") continue;
    // People can stand on a pier or a rock.
    const underfoot = bookOf(scene, unit).creature?.gait(unit).walks ? ["loose", "solid"] : ["loose"];
    const other = unitsWithin(scene.battle, footprint(unit)).find(
      (each) => each !== unit && each.altitude === unit.altitude && counts(each) && !underfoot.includes(body(each)),
    );
    if (other) throw overlapError(index, unit, other);
  }
}

/**
 * The unit with the conditions that its hit points call for. It is settled alone, to spare a large fleet the copying.
 */
function withConditionsFromHp(scene: Scene, unit: Unit): Unit {
  const tx = new Transaction(sceneWithUnits(scene, [unit]), {});
  bookOf(tx, unit).updateConditions(tx, unit);
  return tx.latest(unit);
}

/** A ship that has gone under with hit points left. */
function asSunk(unit: Unit, path: JsonPath): Unit {
  if (isGone(unit)) return unit;
  if (!hasCondition(unit, "sinking")) throw new FileError(`${unit.name} is not sinking. Give it an "hp" of 0.`, path);
  const conditions = conditionsWith(unit, { sinking: false, sunk: true });
  return { ...unit, conditions, state: { ...unit.state, sinking: null } };
}

/** A unit that lacks these traits may still be given them, as 0. Each has the reason to give for any other value. */
const ZERO_ONLY_TRAITS = { speed: "has no momentum, so its speed", altitude: "is no aircraft, so its altitude" };

/** A boat's level, size and focus may be grouped under `build`. */
function flattenBuild(given: readonly [string, unknown][]): [string, unknown][] {
  return given.flatMap(([key, value]) =>
    normalizeWord(key) === "build" && isRecord(value) ? Object.entries(value) : [[key, value]],
  );
}

function traitsGiven(
  scene: Scene,
  unit: Unit,
  given: readonly [string, unknown][],
  others: readonly string[],
  path: JsonPath,
): TraitValues {
  const traits = traitsOf(scene, unit);
  const entries = flattenBuild(given).filter(([typed, value]) => {
    const [key, why] = Object.entries(ZERO_ONLY_TRAITS).find(([each]) => each === normalizeWord(typed)) ?? [];
    if (!key || traits.some((trait) => trait.key === key)) return true;
    if (asFeet(value ?? 0) === 0) return false;
    throw new FileError(`${quoted(unit.design.type)} ${why} must be 0 or left out.`, [...path, key]);
  });
  return readTraits(traits, entries, others, path);
}

export function withImpliedTraits(scene: Scene, bare: Unit, set: TraitValues): Unit | Refusal {
  const implied = traitsOf(scene, bare).flatMap(({ key, implies }) =>
    implies && set[key] ? [[implies, set[key]] as const] : [],
  );
  return withTraits(scene, bare, { ...Object.fromEntries(implied), ...set });
}

/** The unit with the file's traits. A refusal is blamed on the key without which it would not arise. */
function applyTraits(scene: Scene, bare: Unit, set: TraitValues, path: JsonPath): Unit {
  const unit = withImpliedTraits(scene, bare, set);
  if (!isRefusal(unit)) return unit;
  const without = (key: string): TraitValues =>
    Object.fromEntries(Object.entries(set).filter(([each]) => each !== key));
  // Hit points come first, since other traits move the maximum that their refusal quotes.
  const culprit = ["hp", ...Object.keys(set)].find(
    (key) => refusalReason(withImpliedTraits(scene, bare, without(key))) !== unit.refused,
  );
  throw new FileError(unit.refused, culprit ? [...path, culprit] : path);
}

function readPartDamage(scene: Scene, unit: Unit, given: Record<string, unknown>, path: JsonPath): Unit["partDamage"] {
  const parts = new Map(partsOf(scene, unit).map(({ id, hp }) => [id, hp]));
  const readPart = idReader("part", [...parts.keys()]);
  return Object.fromEntries(
    Object.entries(given).map(([typed, lost]) => {
      const id = readPart(typed.trim(), [...path, typed]);
      return [id, parseOrThrow(wholeNumber(0, parts.get(id) ?? 0), lost, [...path, typed])];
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
  const readDesign = idReader("design", [...own.keys()]);
  const types = new Set([...stock.keys(), ...[...own.values()].map(({ type }) => type)]);
  const common = { type: word("type", [...types]), ...UNIT_KEYS };
  const commonKeys = Object.keys(common);
  const spellings = new Set(commonKeys.map(normalizeWord));
  const isCommon = ([key]: [string, unknown]): boolean => spellings.has(normalizeWord(key));
  const shape = fields(common);
  const ids = new Set<string>();
  const countByType = new Map<string, number>();
  const placements: (ScenarioPlacement & StanceKeys)[] = [];

  const units = records.map((record, index): Unit => {
    const path = ["units", index];
    const entries = Object.entries(record);
    const given = parseOrThrow(shape, Object.fromEntries(entries.filter(isCommon)), path);
    const design = given.design ? own.get(readDesign(given.design, [...path, "design"])) : stock.get(given.type);
    if (!design) throw new FileError(`No rulebook has the type "${given.type}", so it needs a "design".`, path);
    if (design.type !== given.type)
      throw new FileError(`That design is of the type ${quoted(design.type)}.`, [...path, "type"]);
    const { id = `unit-${index + 1}`, facing: heading = "north" } = given;
    // Someone aboard a ship may be left to find a place.
    const [x = 0, y = 0] = (["x", "y"] as const).map((key) =>
      given.aboard && given.x === undefined && given.y === undefined
        ? 0
        : parseOrThrow(coordinate, given[key], [...path, key]),
    );
    if (ids.has(idKey(id))) throw new FileError(`Two units have the id "${id}".`, [...path, "id"]);
    ids.add(idKey(id));

    const bare = { ...bareUnit(scene, design, { id, x, y, facing: heading }), squadron: given.squadron ?? null };
    const traits = entries.filter((entry) => !isCommon(entry));
    const set = traitsGiven(scene, bare, traits, commonKeys, path);
    placements.push({ ...given, crewGiven: "crew" in set });
    const number = (countByType.get(design.type) ?? 0) + 1;
    if (!("name" in set)) countByType.set(design.type, number);
    const unit = applyTraits(
      scene,
      bare,
      { name: number > 1 ? `${design.name} ${number}` : design.name, ...set },
      path,
    );
    const { portrait, partDamage, reloading, sunk } = given;
    if (reloading && reloading.length !== unit.loading.length)
      throw new FileError(`This needs a number for each weapon, and it has ${unit.loading.length}.`, [
        ...path,
        "reloading",
      ]);
    const ready = withConditionsFromHp(scene, {
      ...unit,
      ...(portrait && { portrait: { bow: "east", ...portrait } }),
      ...(partDamage && { partDamage: readPartDamage(scene, unit, partDamage, [...path, "partDamage"]) }),
      ...(reloading && { loading: reloading }),
    });
    return sunk ? asSunk(ready, [...path, "sunk"]) : ready;
  });

  const { battle: placed } = sceneWithUnits(scene, units);
  const idOf = idReader(
    "unit",
    units.map(({ id }) => id),
  );
  const commanded = units.map((unit, index) => {
    const stance = readStance(placed, placements[index] ?? {}, idOf, ["units", index]);
    if ((stance ?? unit.squadron) && !bookOf(scene, unit).turns)
      throw new FileError("An object takes no orders.", ["units", index]);
    return stance ? { ...unit, stance } : unit;
  });
  const battle = withDockedVehicles(
    { ...scene, battle: withCreaturesAboard(sceneWithUnits(scene, commanded), placements) },
    placements,
  );
  checkOverlaps({ ...scene, battle }, placements);
  return battle;
}
