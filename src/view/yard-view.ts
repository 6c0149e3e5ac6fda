import type { Look } from "../art/look.ts";
import type { Unit } from "../battle/unit.ts";
import { hpLeft, partsOf } from "../rules/parts.ts";
import { holding, lastingTraits, type Slipway, yardOf } from "../rules/refit.ts";
import { bookOf, type Fact, type Sheet } from "../rules/rulebook.ts";
import { capitalised } from "../rules/words.ts";
import type { Figure, Work } from "../rules/yard.ts";
import { portraitLook } from "./palette.ts";

/** A figure of the stat block, or a trait of the one vehicle. */
export type Field = Figure & { readonly of: "figures" | "traits" };

export interface YardView extends Sheet {
  readonly book: string;
  readonly look: Look;
  readonly hp: number | null;
  readonly maxHp: number | null;
  /** Its state and its damaged parts, in words. */
  readonly damage: readonly string[];
  readonly bill: readonly Fact[];
  readonly build: readonly { readonly heading: string; readonly fields: readonly Field[] }[];
  readonly name: Field | undefined;
  readonly upkeep: readonly Field[];
  readonly works: readonly Work[];
}

export function yardView(slipway: Slipway, unit: Unit): YardView {
  const scene = holding(slipway, unit);
  const book = bookOf(scene, unit);
  const yard = yardOf(scene, unit);
  const traits = lastingTraits(scene, unit).map((trait): Field => ({ ...trait, of: "traits" }));
  const figures = (yard?.figures(unit.design) ?? []).map((figure): Field => ({
    section: "Stat block",
    ...figure,
    of: "figures",
  }));
  const fields = [...traits, ...figures];
  const headings = [...new Set(fields.flatMap(({ section }) => section ?? []))];
  const wrecked = partsOf(scene, unit)
    .filter((part) => hpLeft(unit, part) < part.hp)
    .map((part) => `${capitalised(part.name)} ${hpLeft(unit, part)} / ${part.hp}`);
  return {
    ...book.sheet(scene, unit),
    book: book.name,
    look: portraitLook(scene, unit),
    hp: unit.hp,
    maxHp: book.maxHp(unit, scene.battle.settings),
    damage: [...unit.conditions.map(capitalised), ...wrecked],
    bill: yard?.bill(scene, unit) ?? [],
    build: headings.map((heading) => ({ heading, fields: fields.filter(({ section }) => section === heading) })),
    name: traits.find(({ key }) => key === "name"),
    upkeep: traits.filter(({ key, section }) => !section && key !== "name"),
    works: yard?.works(scene, unit) ?? [],
  };
}
