import { beatenSidesId } from "../../battle/battle.ts";
import { capitalised } from "../../rules/words.ts";
import { isRecord, recordsIn } from "../json/is-record.ts";

// Format 2 identified a win over the other sides by its sentence: "Blue and Red cannot fight on." Format 3 has an id.

type Fields = Record<string, unknown>;

const ENDING = " cannot fight on.";
const SEPARATOR = /(, | and )/;

/** Reads one save's sentences, against every side and goal that it has ever had. */
export class OutcomeMigration {
  /** By their names as a sentence has them. */
  private readonly sides = new Map<string, string>();
  private longestName = 0;
  /** A goal from format 1 has its text as its id, which may read like such a sentence. */
  private readonly goalIds = new Set<unknown>();

  constructor({ start, entries }: Fields) {
    if (isRecord(start)) for (const fields of [start, ...recordsIn(start.units)]) this.collect(fields);
    for (const entry of Array.isArray(entries) ? entries : [])
      for (const { unit, changes, updates } of recordsIn(entry)) {
        this.collect(unit ?? changes);
        for (const update of recordsIn(updates)) this.collect(update.changes);
      }
  }

  /** Takes a battle, or the changes to one. */
  migrate(fields: Fields): Fields {
    const { outcome, waived } = fields;
    if (!isRecord(outcome) && !Array.isArray(waived)) return fields;
    return {
      ...fields,
      ...(isRecord(outcome) && { outcome: { ...outcome, cause: this.idFor(outcome.cause) } }),
      ...(Array.isArray(waived) && { waived: [...new Set(waived.map((cause) => this.idFor(cause)))] }),
    };
  }

  private collect(fields: unknown): void {
    if (!isRecord(fields)) return;
    for (const { id } of recordsIn(fields.goals)) this.goalIds.add(id);
    for (const side of [fields.side, fields.takenFrom]) {
      if (typeof side !== "string") continue;
      const name = capitalised(side);
      this.sides.set(name, side);
      this.longestName = Math.max(this.longestName, name.length);
    }
  }

  private idFor(cause: unknown): unknown {
    if (typeof cause !== "string" || !cause.endsWith(ENDING) || this.goalIds.has(cause)) return cause;
    return beatenSidesId(this.sidesIn(cause.slice(0, -ENDING.length)));
  }

  /** A side's own name may hold a separator, as "Salt and Iron" does, so the longest known name is taken each time. */
  private sidesIn(list: string): string[] {
    // Pieces of names alternate with separators.
    const pieces = list.split(SEPARATOR);
    const sides: string[] = [];
    for (let first = 0; first < pieces.length; first += 2) {
      let [name, side] = ["", pieces[first] ?? ""];
      for (let next = first; next < pieces.length && name.length < this.longestName; next++) {
        name += pieces[next];
        const known = this.sides.get(name);
        if (known !== undefined) [side, first] = [known, next];
      }
      sides.push(side);
    }
    return sides;
  }
}
