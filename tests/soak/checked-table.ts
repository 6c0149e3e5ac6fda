import { apply } from "../../src/battle/apply.ts";
import type { Battle } from "../../src/battle/battle.ts";
import { record, type Timeline, type TimelineEntry } from "../../src/battle/timeline.ts";
import type { DiceSource } from "../../src/dice/roller.ts";
import { restoreTimeline, saveText } from "../../src/formats/save/save-file.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { type AcceptedOrder, decide, type PendingQuestion } from "../../src/rules/decide.ts";
import { isUnitOrder, type Order } from "../../src/rules/orders.ts";
import type { Refusal } from "../../src/rules/refusal.ts";
import type { Table } from "../helpers/battle.ts";
import { must, mustAgree, mustBeSentence } from "./assertions.ts";
import { checkLog } from "./check-log.ts";
import { checkPreview } from "./check-preview.ts";
import { checkHulls, checkShape, checkTurns, type Decision } from "./invariants.ts";

/** A rule that changed a battle in place would then throw. */
export function frozen<Value>(value: Value): Value {
  if (typeof value === "object" && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function reloaded(start: Battle, entries: readonly TimelineEntry[], cursor: number = entries.length): Timeline {
  return restoreTimeline(JSON.parse(saveText({ start, entries, cursor } as Timeline)), BOOKS);
}

/** Gives orders, checks every invariant after each, and throws at the first that fails. */
export class CheckedTable {
  readonly table: Table;
  /** The kind of the last preview that was compared with its outcome. */
  compared: string | null = null;
  /** The same battle, given the same orders, but read back from a save after each. */
  private twin: Battle;
  private readonly decisions: Decision[] = [];
  private readonly first: number;

  constructor(table: Table) {
    this.table = table;
    this.first = table.timeline.cursor;
    this.twin = reloaded(frozen(table.battle), []).battle;
  }

  give(order: Order, dice: DiceSource = {}): AcceptedOrder | Refusal | PendingQuestion {
    const { table } = this;
    const { scene, battle: before } = table;
    const result = decide(scene, order, dice);
    const twins = decide({ battle: this.twin, books: BOOKS }, order, dice);
    mustAgree("The battle and its reloaded twin", result, twins);
    if ("needs" in result) return result;
    this.compared = isUnitOrder(order) && order.unit === before.active ? checkPreview(scene, order, result) : null;
    if ("refused" in result) {
      mustBeSentence(result.refused);
      return result;
    }

    const { entry, battle } = frozen(result);
    this.decisions.splice(table.timeline.cursor - this.first, Infinity, { before, order, entry });
    table.timeline = record(table.timeline, entry, battle);
    must(!/undefined|NaN|\[object/.test(table.lastLog), `The log is garbled: ${table.lastLog}`);
    checkShape(table.scene);
    checkHulls(scene, order, entry, table.scene);
    checkTurns(this.decisions);
    checkLog(before, order, entry, battle);
    mustAgree("The battle and what its events rebuild", battle, entry.reduce(apply, before));
    this.twin = reloaded(this.twin, [twins.entry]).battle;
    return result;
  }

  /** Undoes so many decisions, or if negative redoes them. */
  undo(decisions: number): void {
    const { table } = this;
    table.undo(Math.min(decisions, table.timeline.cursor - this.first));
    const undone = this.decisions[table.timeline.cursor - this.first];
    if (undone) mustAgree("The battle as it was and as undo leaves it", undone.before, table.battle);
    this.reload();
  }

  /** Takes the twin from a save of the whole history. */
  reload(): void {
    const { start, entries, cursor, battle } = this.table.timeline;
    this.twin = reloaded(start, entries, cursor).battle;
    mustAgree("The battle and its save", battle, this.twin);
  }
}
