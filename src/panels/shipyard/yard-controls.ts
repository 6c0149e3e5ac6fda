import type { Unit } from "../../battle/unit.ts";
import type { Slipway } from "../../rules/refit.ts";
import type { Binned } from "../bin.tsx";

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

/** What a kept vehicle would become, and the record of why. */
interface Outcome {
  readonly unit: Unit;
  readonly accepted: { readonly battle: string; readonly unit: Unit };
}

/** A kept vehicle at the end of a battle. */
export interface Returning {
  readonly id: string;
  readonly kept: Unit;
  readonly accepting: Outcome;
  /** Only if this battle has been ended before. */
  readonly takingBack: Outcome | undefined;
  /** The shipyard or another battle has changed it while this one went on. */
  readonly changedSince: boolean;
}

export interface Ending {
  readonly slipway: Slipway;
  readonly vehicles: readonly Returning[];
  /** The names of those that the shipyard no longer keeps. */
  readonly missing: readonly string[];
  /** The battle counts other hit points than the printed ones. */
  readonly rescaled: boolean;
}

export interface YardState {
  readonly vehicles: readonly Kept[];
  readonly binned: readonly Binned[];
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
  restore(id: string): void;
  emptyBin(): void;
  undo(): void;
  redo(): void;
  exportFile(name: string, units: readonly Unit[]): void;
  importFile(file: File): Promise<void>;
  dismissNotice(): void;
  dismissReport(): void;
}
