import type { Kept } from "../../panels/shipyard/yard-controls.ts";
import { withChange } from "../../rules/kept-vehicles.ts";
import type { Slipway } from "../../rules/refit.ts";
import { newId } from "../storage.ts";
import type { Berthing } from "./moorings.ts";

/** A change to one vehicle. It is missing before it is made, and after it is deleted. */
export interface Edit {
  readonly id: string;
  readonly before: Kept | undefined;
  readonly after: Kept | undefined;
}

/** Changes with the same `run`, such as the keys typed into one field, are undone as one. */
interface Step {
  readonly edits: readonly Edit[];
  readonly run?: string;
}

/** The shipyard's undo. It takes back the edits that were made here, and not what a battle or another tab has done since. */
export class History {
  private past: Step[] = [];
  private future: Step[] = [];

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  record(edits: readonly Edit[], run?: string): void {
    const [first] = run && this.past.at(-1)?.run === run ? (this.past.pop()?.edits ?? []) : [];
    this.past.push({ edits: first ? edits.map((edit) => ({ ...edit, before: first.before })) : edits, run });
    this.future = [];
  }

  /** What to write, given the vehicles as they now are. */
  travel(way: "undo" | "redo", slipway: Slipway, vehicles: readonly Kept[]): Berthing[] {
    const [from, to] = way === "undo" ? [this.past, this.future] : [this.future, this.past];
    const present = new Map(vehicles.map((kept) => [kept.id, kept]));
    const edits = (from.pop()?.edits ?? []).map(({ id, before, after }): Edit => {
      const now = present.get(id);
      if (!before || !after || !now || now.unit.revision === after.unit.revision)
        return { id, before: now, after: after ? before : (now ?? before) };
      const unit = withChange(slipway, { from: after.unit, to: now.unit }, before.unit);
      return { id, before: now, after: { id, unit: { ...unit, revision: newId() } } };
    });
    if (edits.length > 0) to.push({ edits });
    return edits.map(({ id, after }) => [id, after]);
  }
}
