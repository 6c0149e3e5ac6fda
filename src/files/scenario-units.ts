import * as z from "zod/mini";
import type { Unit } from "../battle/unit.ts";
import { unitsWithin } from "../battle/whereabouts.ts";
import { footprint } from "../grid/hull.ts";
import { designsIn, launched } from "../rules/muster.ts";
import { Play } from "../rules/play.ts";
import { isRefusal } from "../rules/refusal.ts";
import { bookOf, type Scene } from "../rules/rulebook.ts";
import { type Trait, traitsOf, type TraitValue, type TraitValues, withTraits } from "../rules/traits.ts";
import { asFlag, asNumber, asText, asWord, checked, fields, flag, matching, unknownWord, word } from "./as-typed.ts";
import { FileFault, type Path } from "./json-text.ts";
import { coordinate, facing, name } from "./scenario-shape.ts";

function asTrait(trait: Trait, value: unknown): TraitValue {
  const read = { flag: asFlag, text: asText, count: asNumber };
  const typed = trait.kind === "choice" ? asWord(value, trait.choices) : read[trait.kind](value);
  const simple = typed === null || typeof typed === "string" || typeof typed === "number" || typeof typed === "boolean";
  return simple ? typed : JSON.stringify(typed).slice(0, 40);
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
      const trait = traits.find(({ key }) => key === matching(typed, keys));
      if (!trait) throw new FileFault(unknownWord(typed, "key", [...others, ...keys]), [...path, typed]);
      return value === null && !trait.blank ? [] : [[trait.key, asTrait(trait, value)]];
    }),
  );
}

/** Ids match whatever their letter case. */
export function idKey(id: string): string {
  return id.toLowerCase();
}

function checkOverlaps(scene: Scene, allowed: ReadonlySet<string>): void {
  const body = (unit: Unit): string => bookOf(scene, unit).body(unit);
  for (const [index, unit] of scene.battle.units.entries()) {
    if (allowed.has(unit.id) || body(unit) !== "vessel") continue;
    const other = unitsWithin(scene.battle, footprint(unit)).find(
      (each) => each !== unit && !allowed.has(each.id) && body(each) !== "loose",
    );
    if (other)
      throw new FileFault(`"${unit.id}" overlaps "${other.id}". Move one of them, or give it "overlap": true.`, [
        "units",
        index,
      ]);
  }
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
    altitude: z.optional(z.pipe(z.transform(asNumber), z.literal(0, "Only an aircraft can leave the surface."))),
  };
  const commonKeys = Object.keys(common);
  const shape = fields(common);
  const ids = new Set<string>();
  const launches = new Map<string, number>();
  const allowed = new Set<string>();

  const units = records.map((record, index): Unit => {
    const path = ["units", index];
    const entries = Object.entries(record);
    const given = checked(shape, Object.fromEntries(entries.filter(([key]) => matching(key, commonKeys))), path);
    const design = designs.get(given.type);
    if (!design) throw new FileFault(`No rulebook has the type "${given.type}".`, path);
    const { id = `unit-${index + 1}`, x, y, facing: heading = "north" } = given;
    if (ids.has(idKey(id))) throw new FileFault(`Two units have the id "${id}".`, [...path, "id"]);
    ids.add(idKey(id));
    if (given.overlap) allowed.add(id);

    const bare = launched(scene, design, { id, x, y, facing: heading });
    const traits = readTraits(
      traitsOf(scene, bare),
      entries.filter(([key]) => !matching(key, commonKeys)),
      commonKeys,
      path,
    );
    const number = (launches.get(design.type) ?? 0) + 1;
    if (!("name" in traits)) launches.set(design.type, number);
    const unit = withTraits(scene, bare, { name: number > 1 ? `${design.name} ${number}` : design.name, ...traits });
    if (isRefusal(unit)) throw new FileFault(unit.refused, path);
    return unit;
  });

  const play = new Play({ ...scene, battle: { ...scene.battle, units } }, {});
  checkOverlaps(play, allowed);
  for (const unit of units) bookOf(play, unit).settle(play, unit, false);
  return play.battle;
}
