import { unitIn } from "../battle/battle.ts";
import { type Entry, record, seek, type Timeline } from "../battle/timeline.ts";
import type { Unit } from "../battle/unit.ts";
import type { Rolls } from "../captains/turns.ts";
import type { Answer, DiceSource, RollRequest } from "../dice/cup.ts";
import { decide, type Question, type Ruled } from "../rules/decide.ts";
import { isUnitOrder, type Order, type UnitOrder } from "../rules/orders.ts";
import { isRefusal, type Refusal } from "../rules/refusal.ts";
import type { Books, Scene } from "../rules/rulebook.ts";
import type { Errand } from "../view/errand.ts";

/** An order with the real dice and the rulings that it has had so far. */
interface Attempt extends Required<Pick<DiceSource, "answers" | "rulings" | "ask">> {
  readonly order: Order;
}

/** What is waiting for an answer: an order or, with none, the errand. */
interface Pending extends Omit<Attempt, "order">, Question {
  readonly order?: Order;
}

/** The machine has no clock, so it is handed the means to run a long errand without holding up the page. */
export type ErrandRunner = (
  scene: Scene,
  errand: Errand,
  rolls: Rolls,
  signal: AbortSignal,
) => Promise<Ruled | Refusal | Question>;

export interface TurnContext {
  readonly books: Books;
  readonly runErrand: ErrandRunner;
  /** Whose turn it is lives in here and nowhere else, so the machine is never saved. */
  readonly timeline: Timeline;
  readonly realDice: boolean;
  /** The helm choice being plotted, or `null` for the first. */
  readonly choice: string | null;
  /** The order being previewed. */
  readonly focus: UnitOrder | null;
  readonly pending: Pending | null;
  readonly refusal: Refusal | null;
  /** The entry that has just happened and that the screen is still to play. */
  readonly fresh: Entry | null;
  /** While this holds, the computer waits, and its units take the GM's orders. */
  readonly paused: boolean;
  readonly errand: Errand;
  /** The errand's real dice so far. It is run again from its start with each new one. */
  readonly rolls: Rolls;
  /** An earlier moment, which is shown in place of the present and changes nothing. */
  readonly review: Timeline | null;
}

export type TurnEvent =
  | { type: "order"; order: Order }
  | { type: "choose"; choice: string }
  | { type: "preview"; order: UnitOrder | null }
  | { type: "answer"; answer: Answer }
  | { type: "roll-the-rest" }
  | { type: "rule"; yes: boolean }
  | { type: "back-out" }
  | { type: "presented" }
  | { type: "undo" }
  | { type: "redo" }
  | { type: "reset-turn" }
  | { type: "pause" }
  | { type: "resume" }
  | { type: "delegate"; errand: Errand }
  | { type: "review"; cursor: number }
  /** News from the GM's page, on a screen that decides nothing itself. */
  | { type: "hear"; timeline: Timeline; fresh: Entry | null }
  | { type: "refuse"; refusal: Refusal }
  | { type: "use-real-dice"; on: boolean };

export type TurnInput = Pick<TurnContext, "books" | "timeline" | "realDice" | "runErrand">;

export const AT_REST = { choice: null, focus: null, pending: null, refusal: null, fresh: null, review: null } as const;
/** A battle that the computer cannot end stops for the GM this often. */
const ROUNDS_UNWATCHED = 50;

export function sceneOf({ timeline, books }: Pick<TurnContext, "timeline" | "books">): Scene {
  return { battle: timeline.battle, books };
}

export function attempt(context: TurnContext, tried: Attempt): Partial<TurnContext> {
  const result = decide(sceneOf(context), tried.order, tried);
  if (isRefusal(result)) return { refusal: result, pending: null, fresh: null };
  if ("needs" in result) return { pending: { ...tried, ...result }, refusal: null, fresh: null };
  const { order } = tried;
  const goesOn = order.do === "end" || order.do === "begin" || (order.do === "hand-over" && order.stance !== null);
  // With nobody left to fight, the computer would run through round after round before the GM could do a thing.
  return { ...recorded(context, result), paused: order.do === "play-on" || (context.paused && !goesOn) };
}

function recorded({ timeline }: TurnContext, { entry, battle }: Ruled): Partial<TurnContext> {
  return { ...AT_REST, timeline: record(timeline, entry, battle), fresh: entry };
}

/** A squadron's order is the GM's own, and so is rolled as any other is. The computer rolls for itself. */
export function delegated({ realDice }: TurnContext, errand: Errand): Partial<TurnContext> {
  return { ...AT_REST, errand, rolls: { answers: [], ask: realDice && errand.kind === "squadron" } };
}

export function afterErrand(context: TurnContext, result: Ruled | Refusal | Question): Partial<TurnContext> {
  if (isRefusal(result)) return { refusal: result, paused: context.paused || context.errand.kind === "own" };
  if ("needs" in result) return { pending: { ...context.rolls, rulings: [], ...result } };
  const { round } = result.battle;
  return {
    ...recorded(context, result),
    paused: round > context.timeline.battle.round && round % ROUNDS_UNWATCHED === 0,
  };
}

/** Whether the computer has the turn, and will take it. */
export function computerHasTurn(context: TurnContext): boolean {
  return !context.paused && context.timeline.battle.outcome === null && !!activeIn(context)?.stance;
}

/** A key pressed once too often must not play the computer's turn. The GM's overrides still stand. */
export function isHeeded(context: TurnContext, order: Order): boolean {
  return !computerHasTurn(context) || (order.do !== "end" && !isUnitOrder(order));
}

/** No later than the present, since what was undone never happened. */
export function reviewed({ timeline, review }: TurnContext, cursor: number): Partial<TurnContext> {
  return { ...AT_REST, paused: true, review: seek(review ?? timeline, Math.min(cursor, timeline.cursor)) };
}

export function replayed(context: TurnContext): Partial<TurnContext> {
  const { cursor = 0, entries = [] } = context.review ?? {};
  return { ...reviewed(context, cursor + 1), fresh: entries[cursor] ?? null };
}

export function resume(context: TurnContext, more: (pending: Pending) => Partial<Attempt>): Partial<TurnContext> {
  const { pending } = context;
  if (!pending) return {};
  const { order, answers, rulings, ask } = { ...pending, ...more(pending) };
  return order ? attempt(context, { order, answers, rulings, ask }) : { pending: null, rolls: { answers, ask } };
}

export function rollAskedFor({ pending }: Pick<TurnContext, "pending">): RollRequest | null {
  return pending && "dice" in pending.needs ? pending.needs : null;
}

export function activeIn(context: TurnContext): Unit | undefined {
  const { battle } = context.timeline;
  return unitIn(battle, battle.active);
}

/** A move that is being plotted outlasts what another station of the same ship has done. */
export function heard(context: TurnContext, timeline: Timeline, fresh: Entry | null): Partial<TurnContext> {
  const { choice, focus } = context;
  const sameTurn = timeline.battle.active === context.timeline.battle.active;
  return {
    ...AT_REST,
    ...(sameTurn && !fresh?.some(({ was }) => was === "moved") && { choice, focus }),
    timeline,
    fresh,
  };
}

export function travel({ timeline }: TurnContext, cursor: number): Partial<TurnContext> {
  return { ...AT_REST, paused: true, timeline: seek(timeline, cursor) };
}
