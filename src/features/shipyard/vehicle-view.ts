import type { Look } from "../../art/look.ts";
import type { Unit } from "../../battle/unit.ts";
import { withExtraWeaponFacts } from "../../rules/armament/extra-weapons.ts";
import { bookOf } from "../../rules/rulebook.ts";
import { lastingTraits, sceneWithOnly, shipyardRulesOf, type ShipyardScene } from "../../rules/shipyard/refit.ts";
import type { DowntimeJob, TraitField } from "../../rules/shipyard/shipyard-rules.ts";
import type { LabelledValue, UnitSheet } from "../../rules/types/unit-display.ts";
import { hpLeft, partsOf } from "../../rules/units/parts.ts";
import { capitalised } from "../../rules/words.ts";
import { thumbnailLook } from "../../view/panels/palette.ts";

/** A figure of the stat block, or a trait of the one vehicle. */
export type VehicleField = TraitField & { readonly of: "figures" | "traits" };

export interface VehicleView extends UnitSheet {
  readonly book: string;
  readonly look: Look;
  readonly hp: number | null;
  readonly maxHp: number | null;
  /** Its state and its damaged parts, in words. */
  readonly damage: readonly string[];
  readonly bill: readonly LabelledValue[];
  readonly build: readonly { readonly heading: string; readonly fields: readonly VehicleField[] }[];
  readonly name: VehicleField | undefined;
  readonly upkeep: readonly VehicleField[];
  readonly jobs: readonly DowntimeJob[];
}

/** A book's own cost line leaves out quality and animals, and a stat block must show one price. */
function withTotalAsCost(statBlock: readonly LabelledValue[], bill: readonly LabelledValue[]): LabelledValue[] {
  const [, total] = bill.find(([label]) => label === "Total") ?? [];
  return statBlock.map(([label, text]) => [
    label,
    label === "Cost" && total ? text.replace(/^[\d,.]+ gp/, total) : text,
  ]);
}

export function vehicleView(shipyardScene: ShipyardScene, unit: Unit): VehicleView {
  const scene = sceneWithOnly(shipyardScene, unit);
  const book = bookOf(scene, unit);
  const rules = shipyardRulesOf(scene, unit);
  const traits = lastingTraits(scene, unit).map((trait): VehicleField => ({ ...trait, of: "traits" }));
  const figures = (rules?.figures(unit.design) ?? []).map((figure): VehicleField => ({
    section: "Stat block",
    ...figure,
    of: "figures",
  }));
  const fields = [...traits, ...figures];
  const headings = [...new Set(fields.flatMap(({ section }) => section ?? []))];
  const wrecked = partsOf(scene, unit)
    .filter((part) => hpLeft(unit, part) < part.hp)
    .map((part) => `${capitalised(part.name)}: ${hpLeft(unit, part)} / ${part.hp}`);
  const sheet = book.sheet(scene, unit);
  const bill = rules?.bill(scene, unit) ?? [];
  return {
    ...sheet,
    statBlock: withExtraWeaponFacts(unit, withTotalAsCost(sheet.statBlock, bill)),
    book: book.name,
    look: thumbnailLook(scene, unit),
    hp: unit.hp,
    maxHp: book.maxHp(unit, scene.battle.settings),
    damage: [...unit.conditions.map(capitalised), ...wrecked],
    bill,
    build: headings.map((heading) => ({ heading, fields: fields.filter(({ section }) => section === heading) })),
    name: traits.find(({ key }) => key === "name"),
    upkeep: traits.filter(({ key, section }) => !section && key !== "name"),
    jobs: rules?.downtimeJobs(scene, unit) ?? [],
  };
}
