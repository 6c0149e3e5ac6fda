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
  list,
  matching,
  quoted,
  unknownWord,
  word,
} from "./as-typed.ts";
import { idKey } from "./ids.ts";
import { FileFault, type Path, plain } from "./json-text.ts";
import { embarked, type Posting, POSTING } from "./scenario-company.ts";
import { coordinate, facing, name } from "./scenario-shape.ts";

const MOST_LISTED = 1000;

function asTrait(trait: Trait, value: unknown, path: Path): TraitValue {
  if (trait.kind === "list")
    return checked(
      list(word(trait.label.toLowerCase().replace(/s$/, ""), trait.choices), MOST_LISTED),
      [value].flat(),
      path,
    );
  const read = { flag: asFlag, text: asName, dice: asName, count: asFeet };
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

function checkOverlaps(scene: Scene, allowed: ReadonlySet<string>): void {
  const body = (unit: Unit): string => bookOf(scene, unit).body(unit);
  const counts = (unit: Unit): boolean => !allowed.has(unit.id) && !isGone(unit) && !unit.aboard;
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
  bookOf(play, unit).settle(play, unit);
  return play.latest(unit);
}

/** The scene's battle with the scenario's units placed in it. */
export function withUnits(scene: Scene, records: readonly Record<string, unknown>[]): Scene["battle"] {
  const designs = new Map(designsIn(scene.books).map((design) => [design.type, design]));
  const common = {
    id: z.optional(name),
    type: word("type", [...designs.keys()]),
    x: z.optional(coordinate),
    y: z.optional(coordinate),
    ...POSTING,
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
  const postings: Posting[] = [];

  const units = records.map((record, index): Unit => {
    const path = ["units", index];
    const entries = Object.entries(record);
    const given = checked(shape, Object.fromEntries(entries.filter(isCommon)), path);
    const design = designs.get(given.type);
    if (!design) throw new FileFault(`No rulebook has the type "${given.type}".`, path);
    const { id = `unit-${index + 1}`, facing: heading = "north" } = given;
    // Someone aboard a ship may be left to find a place.
    const [x = 0, y = 0] = (["x", "y"] as const).map((key) =>
      given.aboard && given.x === undefined && given.y === undefined
        ? 0
        : checked(coordinate, given[key], [...path, key]),
    );
    if (ids.has(idKey(id))) throw new FileFault(`Two units have the id "${id}".`, [...path, "id"]);
    ids.add(idKey(id));
    if (given.overlap) allowed.add(id);

    const bare = launched(scene, design, { id, x, y, facing: heading });
    const known = traitsOf(scene, bare);
    const set = readTraits(
      known,
      entries.filter((entry) => !isCommon(entry)),
      commonKeys,
      path,
    );
    const implied = known.flatMap(({ key, implies }) => (implies && set[key] ? [[implies, set[key]] as const] : []));
    const traits = { ...Object.fromEntries(implied), ...set };
    postings.push({ ...given, crewGiven: "crew" in set });
    const number = (launches.get(design.type) ?? 0) + 1;
    if (!("name" in traits)) launches.set(design.type, number);
    const unit = withTraits(scene, bare, { name: number > 1 ? `${design.name} ${number}` : design.name, ...traits });
    if (!isRefusal(unit)) return settled(scene, unit);
    const culprit = Object.entries(traits).find(
      ([key, value]) => reasonIn(withTraits(scene, bare, { [key]: value })) === unit.refused,
    );
    throw new FileFault(unit.refused, culprit ? [...path, culprit[0]] : path);
  });

  const battle = embarked({ ...scene, battle: { ...scene.battle, units } }, postings);
  checkOverlaps({ ...scene, battle }, allowed);
  return battle;
}
