import { newId } from "../../browser/random-id.ts";
import { mergeChange } from "../../rules/shipyard/merge-changes.ts";
import type { ShipyardScene } from "../../rules/shipyard/refit.ts";
import type { DesignWrite } from "./design-store.ts";
import type { SavedVehicle } from "./shipyard-state.ts";

/** A change to one vehicle. `before` is missing for a new vehicle, and `after` for a deleted one. */
export interface VehicleEdit {
  readonly id: string;
  readonly before: SavedVehicle | undefined;
  readonly after: SavedVehicle | undefined;
}

/** The edits that one Undo takes back. */
type UndoStep = readonly VehicleEdit[];

/** The shipyard's undo. It takes back the edits that were made here, and not what a battle or another tab has done since. */
export class ShipyardHistory {
  private past: UndoStep[] = [];
  private future: UndoStep[] = [];

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  record(edits: UndoStep): void {
    this.past.push(edits);
    this.future = [];
  }

  /** Undoes or redoes one step, and returns what to store, given the vehicles as they now are. */
  step(direction: "undo" | "redo", shipyardScene: ShipyardScene, vehicles: readonly SavedVehicle[]): DesignWrite[] {
    const [from, to] = direction === "undo" ? [this.past, this.future] : [this.future, this.past];
    const present = new Map(vehicles.map((saved) => [saved.id, saved]));
    const edits = (from.pop() ?? []).map(({ id, before, after }): VehicleEdit => {
      const now = present.get(id);
      if (!before || !after || !now || now.unit.revision === after.unit.revision)
        return { id, before: now, after: after ? before : (now ?? before) };
      const unit = mergeChange(shipyardScene, { from: after.unit, to: now.unit }, before.unit);
      return { id, before: now, after: { id, unit: { ...unit, revision: newId() } } };
    });
    if (edits.length > 0) to.push(edits);
    return edits.map(({ id, after }) => [id, after]);
  }
}
