import type { Unit } from "../../battle/unit.ts";
import type { Slipway } from "../../rules/refit.ts";

/** One of the user's own vehicles. With no `papers` it is only a design, and no battle changes it. */
export interface Kept {
  readonly id: string;
  readonly unit: Unit;
}

/** What came of importing a file of homebrew. */
export interface Report {
  readonly file: string;
  readonly ships: readonly { readonly kept: Kept; readonly figures: string; readonly warnings: readonly string[] }[];
  readonly warnings: readonly string[];
}

export interface YardState {
  readonly vehicles: readonly Kept[];
  /** A kept vehicle's id, or a stock design's type. */
  readonly shown: string | null;
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  /** The browser has taken every change. */
  readonly saved: boolean;
  readonly notice: string | null;
  readonly report: Report | null;
}

export interface YardControls {
  /** With dice that have not been rolled before. */
  slipway(): Slipway;
  show(id: string): void;
  /** `run` names the field being typed into, so that its keys are undone as one. */
  copy(unit: Unit, run?: string): void;
  alter(id: string, unit: Unit, run?: string): void;
  remove(id: string): void;
  undo(): void;
  redo(): void;
  exportFile(name: string, units: readonly Unit[]): void;
  importFile(file: File): Promise<void>;
  dismissNotice(): void;
  dismissReport(): void;
}
