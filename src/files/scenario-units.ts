import * as z from "zod/mini";
import { isGone, type Unit } from "../battle/unit.ts";
import { unitsWithin } from "../battle/whereabouts.ts";
import { footprint } from "../grid/hull.ts";
import { designsIn, launched } from "../rules/muster.ts";
import { Play } from "../rules/play.ts";
import { isRefusal, reasonIn } from "../rules/refusal.ts";
import { bookOf, type Scene } from "../rules/rulebook.ts";
import { LONGEST_NAME, type Trait, traitsOf, type TraitValue, type TraitValues, withTraits } from "../rules/traits.ts";
import {
  asFeet,
  asFlag,
  asName,
  asWord,
  checked,
  fields,
  flag,
  matching,
  quoted,
  unknownWord,
  word,
} from "./as-typed.ts";
import { FileFault, type Path, plain } from "./json-text.ts";
import { coordinate, facing, name } from "./scenario-shape.ts";

function asTrait(trait: Trait, value: unknown, path: Path): TraitValue {
  const read = { flag: asFlag, text: asName, count: asFeet };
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

/** Ids match whatever their letter case. */
function idKey(id: string): string {
  return id.toLowerCase();
}

/** Finds an id or a side as the battle spells it. */
export function finderOf(ids: readonly string[]): (typed: string) => string | undefined {
  const spellings = new Map(ids.map((id) => [idKey(id), id]));
  return (typed) => spellings.get(idKey(typed));
}

function checkOverlaps(scene: Scene, allowed: ReadonlySet<string>): void {
  const body = (unit: Unit): string => bookOf(scene, unit).body(unit);
  const counts = (unit: Unit): boolean => !allowed.has(unit.id) && !isGone(unit);
  for (const [index, unit] of scene.battle.units.entries()) {
    if (!counts(unit) || body(unit) !== "vessel") continue;
    const other = unitsWithin(scene.battle, footprint(unit)).find(
      (each) => each !== unit && counts(each) && body(each) !== "loose",
    );
    if (other)
      throw new FileFault(`"${unit.id}" overlaps "${other.id}". Move one of them, or give it "overlap": true.`, [
        "units",
        index,
      ]);
  }
}

/** The unit with the conditions that its hit points call for. It is settled alone, to spare a large fleet the copying. */
function settled(scene: Scene, unit: Unit): Unit {
  const play = new Play({ ...scene, battle: { ...scene.battle, units: [unit] } }, {});
  bookOf(play, unit).settle(play, unit, false);
  return play.latest(unit);
}

/** The scene's battle with the scenario's units placed in it. */
export function withUnits(scene: Scene, records: readonly Record<string, unknown>[]): Scene["battle"] {
  const designs = new Map(designsIn(scene.books).map((design) => [design.type, design]));
  const common = {
    id: z.optional(name),
    type: word("type", [...designs.keys()]),
    x: coordinate,
    y: coordinate,
    facing: z.optional(facing),
    overlap: z.optional(flag),
    altitude: z.optional(z.pipe(z.transform(asFeet), z.literal(0, "Only an aircraft can leave the surface."))),
  };
  const commonKeys = Object.keys(common);
  const spellings = new Set(commonKeys.map(plain));
  const isCommon = ([key]: [string, unknown]): boolean => spellings.has(plain(key));
  const shape = fields(common);
  const ids = new Set<string>();
  const launches = new Map<string, number>();
  const allowed = new Set<string>();

  const units = records.map((record, index): Unit => {
    const path = ["units", index];
    const entries = Object.entries(record);
    const given = checked(shape, Object.fromEntries(entries.filter(isCommon)), path);
    const design = designs.get(given.type);
    if (!design) throw new FileFault(`No rulebook has the type "${given.type}".`, path);
    const { id = `unit-${index + 1}`, x, y, facing: heading = "north" } = given;
    if (ids.has(idKey(id))) throw new FileFault(`Two units have the id "${id}".`, [...path, "id"]);
    ids.add(idKey(id));
    if (given.overlap) allowed.add(id);

    const bare = launched(scene, design, { id, x, y, facing: heading });
    const traits = readTraits(
      traitsOf(scene, bare),
      entries.filter((entry) => !isCommon(entry)),
      commonKeys,
      path,
    );
    const number = (launches.get(design.type) ?? 0) + 1;
    if (!("name" in traits)) launches.set(design.type, number);
    const unit = withTraits(scene, bare, { name: number > 1 ? `${design.name} ${number}` : design.name, ...traits });
    if (!isRefusal(unit)) return settled(scene, unit);
    const culprit = Object.entries(traits).find(
      ([key, value]) => reasonIn(withTraits(scene, bare, { [key]: value })) === unit.refused,
    );
    throw new FileFault(unit.refused, culprit ? [...path, culprit[0]] : path);
  });

  const battle = { ...scene.battle, units };
  checkOverlaps({ ...scene, battle }, allowed);
  return battle;
}
