import { unitsWithin } from "../../battle/spatial-queries.ts";
import { conditionsWith, type Design, hasCondition, isGone, type Unit } from "../../battle/unit.ts";
import { footprint } from "../../grid/hull.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { armamentRulesOf, bookOf, type Scene } from "../../rules/rulebook.ts";
import { Transaction } from "../../rules/transaction.ts";
import { bareUnit, designsIn } from "../../rules/units/create-unit.ts";
import { partsOf } from "../../rules/units/parts.ts";
import { FileError, type JsonPath, quoted } from "../file-error.ts";
import { fields, parseOrThrow, wholeNumber, word } from "../json/lenient-schemas.ts";
import { normalizeWord } from "../json/match-words.ts";
import { idKey, idReader } from "./id-lookup.ts";
import { ABILITY_KEYS, isAbilityKey, withAbilitiesGiven, withoutUsualStrike } from "./read-abilities.ts";
import { overlapError, sceneWithUnits } from "./read-berths.ts";
import { withCreaturesAboard } from "./read-crew-roles.ts";
import { withDockedVehicles } from "./read-docked-vehicles.ts";
import { readStance, type StanceKeys } from "./read-stances.ts";
import { applyTraits, traitsGiven } from "./read-traits.ts";
import { coordinate, type ScenarioPlacement, UNIT_KEYS } from "./scenario-schema.ts";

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

    const isCreature = !!bookOf(scene, { design }).creature;
    const abilities = entries.filter(([key]) => isCreature && isAbilityKey(key));
    const able = withAbilitiesGiven(scene, design, abilities, path);
    const pose = { id, x, y, facing: heading };
    const armed =
      given.extraWeapons &&
      armamentRulesOf(scene)?.withWrittenWeapons(scene, bareUnit(scene, able, pose), given.extraWeapons);
    if (armed && isRefusal(armed)) throw new FileError(armed.refused, [...path, "extraWeapons"]);
    const bare = { ...bareUnit(scene, armed ?? able, pose), squadron: given.squadron ?? null };
    const traits = entries.filter((entry) => !isCommon(entry) && !abilities.includes(entry));
    const otherKeys = isCreature ? [...commonKeys, ...ABILITY_KEYS] : commonKeys;
    const set = withoutUsualStrike(able, traitsGiven(scene, bare, traits, otherKeys, path));
    placements.push({ ...given, crewGiven: "crew" in set });
    const number = (countByType.get(design.type) ?? 0) + 1;
    if (!("name" in set)) countByType.set(design.type, number);
    const unit = applyTraits(
      scene,
      bare,
      { name: number > 1 ? `${design.name} ${number}` : design.name, ...set },
      path,
    );
    const { portrait, partDamage, sunk, loot } = given;
    // An older export lists the attacks that a monster had made, which are now actions and have nothing to reload.
    const reloading = unit.loading.length === 0 && design.abilities?.actions ? undefined : given.reloading;
    if (reloading && reloading.length !== unit.loading.length)
      throw new FileError(`This needs a number for each weapon, and it has ${unit.loading.length}.`, [
        ...path,
        "reloading",
      ]);
    const ready = withConditionsFromHp(scene, {
      ...unit,
      ...(portrait && { portrait: { bow: "east", ...portrait } }),
      ...(partDamage && { partDamage: readPartDamage(scene, unit, partDamage, [...path, "partDamage"]) }),
      ...(loot && { loot }),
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
