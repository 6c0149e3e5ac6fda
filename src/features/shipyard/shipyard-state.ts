import type { Unit } from "../../battle/unit.ts";
import type { ShipyardScene } from "../../rules/shipyard/refit.ts";
import type { BinnedItem } from "../../ui/widgets/bin-list.tsx";

/** One of the user's own designs, which no battle changes. */
export interface SavedVehicle {
  readonly id: string;
  readonly unit: Unit;
}

/** What came of importing a file of homebrew. */
export interface HomebrewImportReport {
  readonly file: string;
  readonly ships: readonly {
    readonly saved: SavedVehicle;
    readonly figures: string;
    readonly warnings: readonly string[];
  }[];
  readonly warnings: readonly string[];
}

export interface ShipyardState {
  readonly vehicles: readonly SavedVehicle[];
  readonly binned: readonly BinnedItem[];
  /** A saved design's id, or a stock design's type. */
  readonly shown: string | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** Every change has been stored. */
  readonly saved: boolean;
  readonly notice: string | null;
  /** A notice with this text is no warning. */
  readonly goodNews?: string;
  readonly report: HomebrewImportReport | null;
}

export interface ShipyardActions {
  /** An empty scene to work on vehicles in, with a new seed for its dice. */
  newScene(): ShipyardScene;
  show(id: string): void;
  copy(unit: Unit): void;
  update(id: string, unit: Unit): void;
  remove(id: string): void;
  restore(id: string): void;
  emptyBin(): void;
  undo(): void;
  redo(): void;
  exportFile(name: string, units: readonly Unit[]): void;
  importFile(file: File): Promise<void>;
  dismissNotice(): void;
  dismissReport(): void;
}
