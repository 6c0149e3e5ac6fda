import type { Timeline } from "../../battle/timeline.ts";
import type { Unit } from "../../battle/unit.ts";
import { newId } from "../../browser/random-id.ts";
import { vehicleAcceptedFrom, vehicleAtRevision } from "../../formats/journal/design-journal.ts";
import type { JournalLine } from "../../formats/journal/journal.ts";
import type { UnitOverride } from "../../rules/orders.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { changeInBattle, changesToMatch, mergeChange } from "../../rules/shipyard/merge-changes.ts";
import type { DesignWrite } from "./design-store.ts";
import type { BattleAftermath, VehicleAftermath } from "./shipyard-state.ts";
import type { Shipyard } from "./shipyard.ts";

// A battle holds copies of the shipyard's vehicles. This carries changes between the two, in both directions.

interface BattleCopy {
  readonly unit: Unit;
  readonly id: string;
  readonly saved: Unit;
  readonly lines: readonly JournalLine[];
}

async function copiesIn(shipyard: Shipyard, { battle }: Scene): Promise<BattleCopy[]> {
  const vehicles = await shipyard.read();
  const copies = new Map<string, BattleCopy>();
  for (const unit of battle.units) {
    const vehicle = unit.shipyardId && (await shipyard.store.findByShipyardId(unit.shipyardId, vehicles));
    if (vehicle && !copies.has(vehicle.id))
      copies.set(vehicle.id, {
        unit,
        id: vehicle.id,
        saved: vehicle.unit,
        lines: await shipyard.store.history(vehicle.id),
      });
  }
  return [...copies.values()];
}

/** An update that the GM has undone is not made again until the next order, or Undo would never get past it. */
function hasUndone({ entries, cursor }: Timeline, { revision }: Unit): boolean {
  return entries
    .slice(cursor)
    .some((entry) => entry.some((event) => event.was === "changed" && event.changes.revision === revision));
}

/** The orders that bring a battle's copies up to date. Edits that the GM made to a copy in set-up are kept. */
export async function updateOrdersFor(shipyard: Shipyard, scene: Scene, timeline: Timeline): Promise<UnitOverride[]> {
  const shipyardScene = shipyard.newScene();
  return (await copiesIn(shipyard, scene))
    .filter(({ unit, saved }) => unit.revision !== saved.revision && !hasUndone(timeline, saved))
    .map(({ unit, saved, lines }) => {
      const original = unit.revision === undefined ? undefined : vehicleAtRevision(lines, unit, scene.books);
      const prepared = original
        ? mergeChange(shipyardScene, changeInBattle(shipyardScene, scene, original, unit), saved)
        : saved;
      return {
        do: "recommission",
        unit: unit.id,
        changes: { ...changesToMatch(shipyardScene, scene, unit, prepared), revision: saved.revision },
      };
    });
}

/** What ending a battle would do to the shipyard. */
export async function battleAftermath(shipyard: Shipyard, scene: Scene, { start }: Timeline): Promise<BattleAftermath> {
  const shipyardScene = shipyard.newScene();
  const copies = await copiesIn(shipyard, scene);
  const vehicles = copies.map(({ unit, id, saved, lines }): VehicleAftermath => {
    // The first dice identify the battle. A duplicate or a branch shares them, so it counts as another ending of it.
    const battle = [...start.rngState, unit.revision].join(" ");
    const original = vehicleAtRevision(lines, unit, scene.books) ?? saved;
    const earlier = vehicleAcceptedFrom(lines, battle, scene.books);
    const endedAs = (to: Unit): VehicleAftermath["accepting"] => ({
      unit: mergeChange(shipyardScene, { from: earlier ?? original, to }, saved),
      accepted: { battle, unit: to },
    });
    return {
      id,
      saved,
      accepting: endedAs({ ...changeInBattle(shipyardScene, scene, original, unit).to, name: original.name }),
      takingBack: earlier && endedAs(original),
      changedSince: !earlier && saved.revision !== original.revision,
    };
  });
  const linked = new Set(copies.map(({ unit }) => unit));
  const missing = scene.battle.units.filter((unit) => unit.shipyardId && !linked.has(unit)).map(({ name }) => name);
  return { shipyardScene, vehicles, missing, rescaled: scene.battle.settings.hullPoints !== "printed" };
}

export function designWriteFor(id: string, { unit, accepted }: VehicleAftermath["accepting"]): DesignWrite {
  return [id, { id, unit: { ...unit, revision: newId() } }, accepted];
}
