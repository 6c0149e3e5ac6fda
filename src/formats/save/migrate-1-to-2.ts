import { isRecord, recordsIn } from "../json/is-record.ts";

type Fields = Record<string, unknown>;

/** Follows a battle of format 1, and fills in what format 2 records. */
class Format1Reader {
  private readonly units = new Map<unknown, { name: unknown; partDamage: unknown }>();
  private readonly idsByName = new Map<string, Set<unknown>>();
  private readonly nameLengths = new Set<number>();
  private goals: Fields[] = [];
  private round: unknown;

  trackUnit({ id, name, partDamage }: Fields): void {
    this.units.set(id, { name, partDamage });
    if (typeof name !== "string") return;
    this.idsByName.set(name, (this.idsByName.get(name) ?? new Set()).add(id));
    this.nameLengths.add(name.length);
  }

  /** Format 1 knew a goal, and an outcome, by its words. Those now serve as its id. */
  migrateBattleFields(changes: Fields): void {
    const { goals, outcome, round = this.round } = changes;
    this.round = round;
    if (goals) this.goals = recordsIn(goals);
    for (const [index, goal] of recordsIn(goals).entries())
      goal.id = this.goals.findIndex(({ text }) => text === goal.text) < index ? `goal-${index + 1}` : goal.text;
    if (!isRecord(outcome)) return;
    const heldOut = this.goals.find(({ text, survive }) => text === outcome.reason && survive === Number(round) - 1);
    Object.assign(outcome, { cause: outcome.reason, round: heldOut?.survive ?? round });
  }

  /** Damage to parts was recorded only as the parts' new state. */
  private harmEvents(id: unknown, changes: Fields, isEdit: boolean): Fields[] {
    const unit = this.units.get(id);
    if (!unit) return [];
    const { name = unit.name, partDamage = unit.partDamage } = changes;
    this.trackUnit({ id, name, partDamage });
    const sum = (losses: unknown): number =>
      Object.values(isRecord(losses) ? losses : {}).reduce<number>((total, lost) => total + Number(lost), 0);
    const amount = sum(partDamage) - sum(unit.partDamage);
    return amount > 0 && !isEdit ? [{ was: "harmed", id, amount }] : [];
  }

  /** A line of the log did not list the units that it names, so they are looked for in its words, this once. */
  private listNamedUnits(note: Fields): void {
    const { text, tone } = note;
    if (typeof text !== "string" || tone === "round" || tone === "wind" || tone === "gm") return;
    const lengths = [...this.nameLengths].sort((a, b) => b - a);
    const others = [...text.matchAll(/(?<![\p{L}\p{N}])\S/gu)].flatMap(({ index }) => {
      const longest = lengths.map((length) => this.idsByName.get(text.slice(index, index + length))).find(Boolean);
      return [...(longest ?? [])].filter((id) => id !== note.id);
    });
    if (others.length > 0) note.others = others;
  }

  /** The event, and any that format 2 would have had with it. */
  migrateEvent(event: unknown): unknown[] {
    if (!isRecord(event)) return [event];
    const { was, id, unit, changes, note } = event;
    if (was === "added" && isRecord(unit)) this.trackUnit(unit);
    else if (was === "ruled" && isRecord(changes)) this.migrateBattleFields(changes);
    else if (was === "noted" && isRecord(note)) this.listNamedUnits(note);
    else if (was === "changed" && isRecord(changes))
      return [event, ...this.harmEvents(id, changes, "design" in changes)];
    return [event];
  }
}

/** Brings a save of format 1 up to format 2, in place. */
export function migrate1To2(save: Fields): void {
  const { start, entries } = save;
  const reader = new Format1Reader();
  if (isRecord(start)) {
    for (const unit of recordsIn(start.units)) reader.trackUnit(unit);
    reader.migrateBattleFields(start);
  }
  if (Array.isArray(entries))
    for (const [index, entry] of entries.entries())
      if (Array.isArray(entry)) entries[index] = entry.flatMap((event) => reader.migrateEvent(event));
}
