import { BattleDraft } from "../battle/apply.ts";
import type { Battle } from "../battle/battle.ts";
import type { BattleChanges, BattleEvent, LogNote, UnitChanges, UnitUpdate } from "../battle/events.ts";
import type { Unit } from "../battle/unit.ts";
import { DiceRoller, type DiceSource, type Roll, type RollRequest } from "../dice/roller.ts";

type NoteInput = Omit<LogNote, "working"> & { readonly working?: LogNote["working"] | undefined };

function noteEvent(
  { tone, text, working = [], duty, ruling, id, others }: NoteInput,
  playersRolls: LogNote["playersRolls"],
): BattleEvent {
  const about = { ...(id !== undefined && { id }), ...(others?.length && { others }) };
  return {
    was: "logged",
    note: {
      tone,
      text,
      working,
      ...about,
      ...(duty && { duty }),
      ...(ruling && { ruling }),
      ...(playersRolls?.length && { playersRolls }),
    },
  };
}

function isSame(value: unknown, old: unknown): boolean {
  if (value === old) return true;
  if (!Array.isArray(value) || !Array.isArray(old)) return false;
  return value.length === old.length && value.every((each, index) => each === old[index]);
}

/** The changes that alter something, if any do. */
function effectiveChanges(changes: object, unit: object): object | undefined {
  let effective: Record<string, unknown> | undefined;
  for (const key in changes) {
    const value = Reflect.get(changes, key);
    const old = Reflect.get(unit, key);
    const ofState = key === "state" && value;
    const kept = ofState ? effectiveChanges(value, old) : value;
    if (ofState ? kept : !isSame(value, old)) (effective ??= {})[key] = kept;
  }
  return effective;
}

/** A choice in the middle of a decision that only the table can make. */
export interface RulingRequest {
  readonly question: string;
  /** The creature whose choice it is, so that its player can be asked. */
  readonly by?: string;
  readonly yes: string;
  readonly no: string;
}

/** Unwinds a decision that needs one more ruling. It never leaves `decide`. */
export class MissingRuling extends Error {
  readonly request: RulingRequest;

  constructor(request: RulingRequest) {
    super(request.question);
    this.request = request;
  }
}

/** Gathers the events of one decision. Each takes effect at once on a copy of the battle, so later rules see its result. */
export class EventRecorder {
  readonly events: BattleEvent[] = [];
  /** The rolls of the players' characters that no line of the log has taken yet. */
  protected readonly playersRolls: NonNullable<LogNote["playersRolls"]>[number][] = [];
  private readonly draft: BattleDraft;
  private readonly roller: DiceRoller;
  private readonly dice: DiceSource;
  private readonly taken: { rulings: number };

  constructor(battle: Battle, dice: DiceSource) {
    this.draft = new BattleDraft(battle);
    this.roller = new DiceRoller(battle.rngState, dice);
    this.dice = dice;
    this.taken = dice.taken ?? { rulings: 0 };
  }

  get battle(): Battle {
    return this.draft.battle;
  }

  emit(event: BattleEvent): void {
    this.events.push(event);
    this.draft.apply(event);
  }

  /** The unit as it stands after the events so far. */
  latest<Own extends Unit>(unit: Own): Own {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- no event changes a unit's book
    return (this.draft.unit(unit.id) as Own | undefined) ?? unit;
  }

  /** Only what it alters is recorded. */
  changeUnit<Own extends Unit>(unit: Own, changes: UnitChanges<Own>): void {
    const effective = effectiveChanges(changes, this.latest(unit));
    if (effective) this.emit({ was: "changed", id: unit.id, changes: effective });
  }

  changeUnits(updates: readonly UnitUpdate[]): void {
    if (updates.length > 0) this.emit({ was: "batch-changed", updates });
  }

  changeBattle(changes: BattleChanges): void {
    this.emit({ was: "battle-changed", changes });
  }

  /** A line with working takes the roll that its unit has just made. */
  log(note: NoteInput): void {
    const followsRoll = note.id !== undefined && note.working?.length && this.playersRolls.at(-1)?.id === note.id;
    this.emit(noteEvent(note, followsRoll ? this.playersRolls.splice(-1) : undefined));
  }

  /** Does something, and logs its summary ahead of whatever it led to. */
  logAhead(act: () => NoteInput | null): void {
    const [place, firstRoll] = [this.events.length, this.playersRolls.length];
    const note = act();
    if (note) this.events.splice(place, 0, noteEvent(note, this.playersRolls.splice(firstRoll)));
  }

  roll(request: RollRequest): Roll {
    return this.roller.roll(request);
  }

  /** For a roll that the table has asked the computer to make. */
  throwDice({ count, sides }: RollRequest["dice"]): number[] {
    return this.roller.faces(count, sides);
  }

  askRuling(request: RulingRequest): boolean {
    const { rulings, askRulingsOf, standingRulings } = this.dice;
    const standing = standingRulings?.find(({ by, yes }) => by === request.by && yes === request.yes);
    if (standing) return standing.takes;
    if (!rulings || askRulingsOf?.some((id) => id === request.by) === false) return true;
    const answer = rulings[this.taken.rulings++];
    if (answer === undefined) throw new MissingRuling(request);
    return answer;
  }

  /** Records where the dice have got to. */
  saveRngState(): void {
    const { rngState } = this.roller;
    if (rngState !== this.battle.rngState) this.changeBattle({ rngState });
  }
}
