import { apply } from "../battle/apply.ts";
import { type Battle, unitIn } from "../battle/battle.ts";
import type { BattleChanges, BattleEvent, Note, UnitChanges } from "../battle/events.ts";
import type { Unit } from "../battle/unit.ts";
import { Cup, type DiceSource, type Roll, type RollRequest } from "../dice/cup.ts";
import type { Books, Scene } from "./rulebook.ts";

type Jotting = Omit<Note, "working"> & { readonly working?: Note["working"] | undefined };

function noted({ working = [], ruling, ...note }: Jotting): BattleEvent {
  return { was: "noted", note: { ...note, working, ...(ruling ? { ruling } : {}) } };
}

/** One decision as it is worked out. Each event takes effect at once, so later rules see its result. */
export class Play implements Scene {
  battle: Battle;
  readonly books: Books;
  readonly events: BattleEvent[] = [];
  private readonly cup: Cup;

  constructor({ battle, books }: Scene, dice: DiceSource) {
    this.battle = battle;
    this.books = books;
    this.cup = new Cup(battle.luck, dice);
  }

  emit(event: BattleEvent): void {
    this.events.push(event);
    this.battle = apply(this.battle, event);
  }

  /** The unit as it stands after the events so far. */
  latest<Own extends Unit>(unit: Own): Own {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- no event changes a unit's book
    return (unitIn(this.battle, unit.id) as Own | undefined) ?? unit;
  }

  change<Own extends Unit>(unit: Own, changes: UnitChanges<Own>): void {
    this.emit({ was: "changed", id: unit.id, changes });
  }

  rule(changes: BattleChanges): void {
    this.emit({ was: "ruled", changes });
  }

  note(note: Jotting): void {
    this.emit(noted(note));
  }

  /** Does something, and logs its summary ahead of whatever it led to. */
  report(act: () => Jotting): void {
    const place = this.events.length;
    const note = act();
    this.events.splice(place, 0, noted(note));
  }

  roll(request: RollRequest): Roll {
    return this.cup.roll(request);
  }

  /** Records where the dice have got to. */
  close(): void {
    const { luck } = this.cup;
    if (luck !== this.battle.luck) this.rule({ luck });
  }
}
