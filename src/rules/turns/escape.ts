import type { Battle } from "../../battle/battle.ts";
import { unitsWithin } from "../../battle/spatial-queries.ts";
import { UnitGroups } from "../../battle/unit-groups.ts";
import { incrementalCache, indexOfUnit, unitsAt } from "../../battle/unit-list-cache.ts";
import { areEnemies, conditionsWith, hasCondition, isBeaten, type Unit } from "../../battle/unit.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { distance, grown } from "../../grid/rect.ts";
import type { Transaction } from "../transaction.ts";

const ESCAPE_FEET = 1000;
const CLEAR = "clear";

function threatens(enemy: Unit, unit: Unit): boolean {
  return areEnemies(unit, enemy) && !isBeaten(enemy);
}

/** For a fleeing unit, the index of an enemy that is too near, or `CLEAR`. `suspect` is tried first. */
function pursuerOf(battle: Battle, unit: Unit | undefined, suspect?: Unit): number | typeof CLEAR | undefined {
  if (!unit || !hasCondition(unit, "fleeing") || isBeaten(unit) || unit.aboard) return undefined;
  const { units, chart, settings } = battle;
  const hull = footprint(unit);
  const pursues = (other: Unit): boolean =>
    threatens(other, unit) && distance(hull, footprint(other), settings.diagonals) * chart.scale < ESCAPE_FEET;
  const pursuer =
    suspect && pursues(suspect)
      ? suspect
      : // The spatial index leaves out riders and hidden units, so if it finds nobody, every unit is checked.
        (unitsWithin(battle, grown(hull, cellsFor(ESCAPE_FEET, chart.scale))).find(pursues) ?? units.find(pursues));
  return pursuer ? indexOfUnit(units, pursuer.id) : CLEAR;
}

/** The fleeing units, grouped by pursuer. A chase is checked again only when one of the two has changed. */
const chasesIn = incrementalCache<UnitGroups<number | typeof CLEAR>, Battle>({
  dependencies: ({ chart, settings }) => [chart, settings],
  build: (units, battle) => new UnitGroups(units.map((unit) => pursuerOf(battle, unit))),
  update(chases, { after, indexes }, battle) {
    const stale = new Set(indexes);
    for (const place of indexes) for (const chased of chases.indexes.get(place) ?? []) stale.add(chased);
    for (const place of stale) {
      const last = chases.keyAt(place);
      chases.put(place, pursuerOf(battle, after[place], typeof last === "number" ? after[last] : undefined));
    }
    return true;
  },
});

export function markFled(tx: Transaction): void {
  const { phase, units } = tx.battle;
  if (phase !== "fighting") return;
  // An enemy may have come near one that was clear, so each is looked at again.
  for (const unit of unitsAt(units, chasesIn(units, tx.battle).indexes.get(CLEAR))) {
    if (!tx.battle.units.some((other) => threatens(other, unit)) || pursuerOf(tx.battle, unit) !== CLEAR) continue;
    tx.changeUnit(unit, { conditions: conditionsWith(unit, { fled: true }) });
    tx.log({ tone: "fate", id: unit.id, text: `${unit.name} has fled.` });
  }
}
