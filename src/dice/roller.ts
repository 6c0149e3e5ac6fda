import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus, xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import { type BonusDice, readBonus, type RollAdjustment } from "./adjustment.ts";
import type { Dice } from "./notation.ts";
import type { RollMode } from "./probability.ts";

const UNKNOWN_BONUS = 20;
const NONE: readonly never[] = [];

/** The state of the random number generator. */
export type RngState = readonly number[];

export interface RollRequest {
  /** What the roll is for, as the GM is asked for it. */
  readonly purpose: string;
  readonly dice: Dice;
  readonly edge?: RollMode;
  /** What goes into the same total. These are asked for next, unless the total is given. */
  readonly bonusDice?: readonly BonusDice[];
  /** It is damage or healing, where other rolls that are no d20 pick from a table. */
  readonly isAmount?: boolean;
  /** A low roll is the good one. */
  readonly under?: boolean;
  /** The unit that rolls it, so that its player can be asked. */
  readonly by?: string | undefined;
  /** The roll before it in the same decision, in words. */
  readonly after?: string;
}

export interface Roll {
  /** Empty if only a sum or a total was typed in. */
  readonly faces: readonly number[];
  /** What the dice count for, before any bonus. */
  readonly natural: number;
  /** With every bonus. */
  readonly total: number;
  /** As it was rolled, which the GM may have changed. */
  readonly edge?: RollMode | undefined;
  /** What was added besides the dice's own bonus. */
  readonly added: readonly { readonly name: string; readonly value: number }[];
  /** A player called out the total, so `natural` is only what that suggests. */
  readonly isCalledOut?: boolean;
}

/** The table's answer to a roll. With neither `faces` nor `total`, the generator throws all of its dice. */
export interface RollAnswer extends Pick<RollAdjustment, "bonus"> {
  /** Every face, or their sum alone. */
  readonly faces?: readonly number[];
  /** As a player calls it out, with all the bonuses of the request. The answer's own `bonus` goes on top. */
  readonly total?: number;
  /** In place of the request's. */
  readonly edge?: RollMode;
}

/** Real dice: every face, their sum alone, or a fuller answer. `null` leaves that roll to the generator. */
export type TypedRoll = readonly number[] | RollAnswer | null;

export interface DiceSource {
  /** Faces to cycle through for each number of sides, as scripts give them. */
  readonly fixed?: Readonly<Record<number, readonly number[]>>;
  /** The rolls typed so far, in the order that they were asked for. */
  readonly answers?: readonly TypedRoll[];
  /** Whether to ask for a roll that has no answer yet. */
  readonly ask?: boolean;
  /** The GM's answers so far to questions of yes or no. Left out if nobody is there to ask, and then all are yes. */
  readonly rulings?: readonly boolean[];
  /** The units whose rolls are asked for even without `ask`. */
  readonly askRollsOf?: readonly string[];
  /** If it is given, only these units' rulings are asked for, and the rest are yes. */
  readonly askRulingsOf?: readonly string[] | undefined;
  /** Answers given beforehand, each to every question of one unit that has this word for yes. */
  readonly standingRulings?: readonly { readonly by: string; readonly yes: string; readonly takes: boolean }[];
  /** How many rolls and rulings have been taken. Decisions that share it go through one list of answers. */
  readonly taken?: { rolls: number; rulings: number };
  /** Is told of each roll as it is made. */
  readonly onRoll?: (request: RollRequest, roll: Roll) => void;
}

/** Thrown to stop a decision until the GM has typed one more real roll. `decide` catches it. */
export class MissingRoll extends Error {
  readonly request: RollRequest;
  /** Its place among the answers. */
  readonly index: number;

  constructor(request: RollRequest, index: number) {
    super(request.purpose);
    this.request = request;
    this.index = index;
  }
}

export function rngStateFromSeed(seed: number): RngState {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin with nearly the same numbers.
  generator.jump();
  return generator.getState();
}

export function diceThrown({ dice, edge }: RollRequest): number {
  return edge ? 2 : dice.count;
}

export function isD20({ dice }: RollRequest): boolean {
  return dice.count === 1 && dice.sides === 20;
}

/** Whether a bonus means anything to it. */
export function takesBonus(request: RollRequest): boolean {
  return isD20(request) || !!request.isAmount;
}

/** The least and the most that the dice and bonuses of a request can come to. */
export function totalRange({ dice, bonusDice = NONE }: RollRequest): [number, number] {
  let [least, most] = [0, 0];
  for (const { dice: each, sign } of [{ dice, sign: 1 }, ...bonusDice]) {
    const ends = [each.count + each.bonus, each.count * each.sides + each.bonus].map((end) => sign * end);
    least += Math.min(...ends);
    most += Math.max(...ends);
  }
  return [least, most];
}

/** A player may have a bonus that the sheet does not show, so a total is taken well beyond what the dice can give. */
export function acceptedTotals(request: RollRequest): [number, number] {
  const [least, most] = totalRange(request);
  if (!takesBonus(request) || request.under) return [least, most];
  return isD20(request)
    ? [least - UNKNOWN_BONUS, most + UNKNOWN_BONUS]
    : [Math.min(0, least), 2 * most + UNKNOWN_BONUS];
}

/** The face that a total stands for. It is a natural 20 or 1 only if nothing else explains the total. */
export function naturalFor(request: RollRequest, total: number): number {
  const natural = total - request.dice.bonus;
  if (!isD20(request)) return natural;
  const [least, most] = totalRange(request);
  return total === most ? 20 : total === least ? 1 : Math.min(19, Math.max(2, natural));
}

function asAnswer(typed: NonNullable<TypedRoll>): RollAnswer {
  return "length" in typed ? { faces: typed } : typed;
}

/** Whether this could have come from the dice that were asked for. */
export function isPossibleRoll(request: RollRequest, typed: NonNullable<TypedRoll>): boolean {
  const { faces, total, bonus, edge = request.edge } = asAnswer(typed);
  const isWithin = (number: number, [least, most]: readonly [number, number]): boolean =>
    Number.isInteger(number) && number >= least && number <= most;
  if ((bonus && !takesBonus(request)) || "problem" in readBonus(bonus)) return false;
  if (edge !== request.edge && edge && !isD20(request)) return false;
  if (total !== undefined) return !faces && isWithin(total, acceptedTotals(request));
  if (!faces) return true;
  const { count, sides } = request.dice;
  return (
    (faces.length === 1 || faces.length === diceThrown({ ...request, edge })) &&
    faces.every((face) => isWithin(face, faces.length === 1 ? [count, count * sides] : [1, sides]))
  );
}

function withAdded(roll: Roll, { name, sign }: BonusDice, { total }: Roll): Roll {
  return { ...roll, total: roll.total + sign * total, added: [...roll.added, { name, value: sign * total }] };
}

/** " + 3" */
export function plusInWords(value: number): string {
  return ` ${value < 0 ? "−" : "+"} ${Math.abs(value)}`;
}

function sumInWords({ natural, total, isCalledOut }: Roll): string {
  return isCalledOut || total === natural ? String(total) : `${natural}${plusInWords(total - natural)} = ${total}`;
}

/** The dice for one decision. */
export class DiceRoller {
  private generator: ReturnType<typeof xoroshiro128plus> | undefined;
  private readonly fixedUsed: Record<number, number> = {};
  private readonly taken: { rolls: number };
  private lastRollText: string | undefined;
  private readonly initialState: RngState;
  private readonly source: DiceSource;

  constructor(rngState: RngState, source: DiceSource) {
    this.initialState = rngState;
    this.source = source;
    this.taken = source.taken ?? { rolls: 0 };
  }

  get rngState(): RngState {
    return this.generator?.getState() ?? this.initialState;
  }

  roll(request: RollRequest): Roll {
    const { dice, by, bonusDice = NONE } = request;
    if (dice.count === 0 && bonusDice.length === 0) return { faces: NONE, natural: 0, total: dice.bonus, added: NONE };
    const index = this.taken.rolls++;
    const typed = this.source.answers?.[index];
    const isAsked = this.source.ask || (by !== undefined && this.source.askRollsOf?.includes(by));
    if (typed === undefined && isAsked) throw new MissingRoll({ ...request, after: this.lastRollText }, index);
    const answer = typed ? asAnswer(typed) : undefined;
    const edge = answer?.edge === undefined ? request.edge : answer.edge;
    let roll: Roll =
      answer?.total === undefined
        ? this.thrown(dice, edge, answer?.faces)
        : {
            faces: NONE,
            natural: naturalFor(request, answer.total),
            total: answer.total,
            edge,
            added: NONE,
            isCalledOut: true,
          };
    this.source.onRoll?.(request, roll);
    if (isAsked) this.lastRollText = `${request.purpose}: ${sumInWords(roll)}.`;
    for (const each of roll.isCalledOut ? NONE : bonusDice) {
      const more = { purpose: `${each.name} on ${request.purpose}`, dice: each.dice, by };
      roll = withAdded(roll, each, answer && !answer.faces ? this.thrown(each.dice) : this.roll(more));
    }
    const ruled = answer?.bonus ? readBonus(answer.bonus) : NONE;
    for (const each of "problem" in ruled ? NONE : ruled) roll = withAdded(roll, each, this.thrown(each.dice));
    return roll;
  }

  /** Faces from the generator, which nobody is asked for. */
  faces(count: number, sides: number): number[] {
    const faces: number[] = [];
    while (faces.length < count)
      faces.push(
        this.fixedFace(sides) ??
          uniformInt((this.generator ??= xoroshiro128plusFromState(this.initialState)), 1, sides),
      );
    return faces;
  }

  private thrown({ count, sides, bonus }: Dice, edge?: RollMode, typed?: readonly number[]): Roll {
    const wanted = edge ? 2 : count;
    const numbers = typed ?? this.faces(wanted, sides);
    const natural = edge
      ? Math[edge === "advantage" ? "max" : "min"](...numbers)
      : numbers.reduce((sum, number) => sum + number, 0);
    return { faces: numbers.length === wanted ? numbers : NONE, natural, total: natural + bonus, edge, added: NONE };
  }

  private fixedFace(sides: number): number | undefined {
    const cycle = this.source.fixed?.[sides];
    if (!cycle) return undefined;
    const used = this.fixedUsed[sides] ?? 0;
    this.fixedUsed[sides] = used + 1;
    return cycle[used % cycle.length];
  }
}
