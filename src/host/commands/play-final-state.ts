import { isEpicScale } from "../../battle/chart-scale.ts";
import { ridersOf } from "../../battle/spatial-queries.ts";
import { crewOf, isGone, type Unit } from "../../battle/unit.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";
import { hpLeft, partsOf } from "../../rules/units/parts.ts";
import { onlyStrings } from "../../rules/words.ts";
import { unitView } from "../../view/battle-view.ts";

function placeInWords(scene: Scene, unit: Unit): string {
  const { x, y, facing, aboard } = unit;
  if (aboard) return isEpicScale(scene.battle.chart) ? "aboard" : `aboard at ${x}, ${y}`;
  return bookOf(scene, unit).creature ? `at ${x}, ${y}` : `at ${x}, ${y} facing ${facing}`;
}

function lineFor(scene: Scene, unit: Unit): string {
  const { name, speed, hp, maxHp, badges } = unitView(scene, unit, null);
  const complement = isGone(unit) ? undefined : bookOf(scene, unit).ship?.maxCrew(unit);
  const parts = isGone(unit) ? [] : partsOf(scene, unit).filter((part) => hpLeft(unit, part) < part.hp);
  return onlyStrings([
    `${name}: ${placeInWords(scene, unit)}`,
    speed > 0 && `speed ${speed} ft`,
    hp !== null && `${hp} of ${maxHp} hit points`,
    complement !== undefined && `${crewOf(unit)} of ${complement} crew`,
    ...parts.map((part) => `${part.name} at ${hpLeft(unit, part)} of ${part.hp}`),
    ...badges,
  ]).join("; ");
}

/** Where everything stands, with each ship's people listed under it. */
export function finalStateLines({ battle, books }: Scene): string[] {
  const lines = battle.units.flatMap((unit) => {
    if (unit.aboard) return [];
    const riders = ridersOf(battle, unit);
    // A rider's view looks for its ship, which would be slow in a whole fleet.
    const deck = { battle: { ...battle, units: [unit, ...riders] }, books };
    return [`  ${lineFor(deck, unit)}`, ...riders.map((rider) => `    ${lineFor(deck, rider)}`)];
  });
  return [isEpicScale(battle.chart) ? `At the end, on ${battle.chart.scale} ft tiles` : "At the end", ...lines];
}
