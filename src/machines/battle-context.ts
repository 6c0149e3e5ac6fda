import type { RealRolls } from "../ai/play-turn.ts";
import { unitIn } from "../battle/battle.ts";
import { record, seek, type Timeline, type TimelineEntry } from "../battle/timeline.ts";
import type { Unit } from "../battle/unit.ts";
import type { DiceSource, RollRequest, TypedRoll } from "../dice/roller.ts";
import { type AcceptedOrder, decide, type PendingQuestion } from "../rules/decide.ts";
import { isUnitOrder, type Order, type UnitOrder } from "../rules/orders.ts";
import { isRefusal, type Refusal } from "../rules/refusal.ts";
import type { Books, Scene } from "../rules/rulebook.ts";
import type { AiTask } from "../view/ai-task.ts";

/** An order with the real dice and the rulings that it has had so far. */
interface Attempt extends Required<Pick<DiceSource, "answers" | "rulings" | "ask">> {
  readonly order: Order;
}

/** What is waiting for an answer: an order or, with none, the errand. */
interface Pending extends Omit<Attempt, "order">, PendingQuestion {
  readonly order?: Order;
}

/** The machine has no clock, so it is handed the means to run a long errand without holding up the page. */
export type AiTaskRunner = (
  scene: Scene,
  aiTask: AiTask,
  rolls: RealRolls,
  signal: AbortSignal,
) => Promise<AcceptedOrder | Refusal | PendingQuestion>;

export interface BattleContext {
  readonly books: Books;
  readonly runAiTask: AiTaskRunner;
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
  readonly entryToAnimate: TimelineEntry | null;
  /** While this holds, the computer waits, and its units take the GM's orders. */
  readonly paused: boolean;
  readonly aiTask: AiTask;
  /** The errand's real dice so far. It is run again from its start with each new one. */
  readonly rolls: RealRolls;
  /** An earlier moment, which is shown in place of the present and changes nothing. */
  readonly replay: Timeline | null;
}

export type BattleMachineEvent =
  | { type: "order"; order: Order }
  | { type: "choose"; choice: string }
  | { type: "preview"; order: UnitOrder | null }
  | { type: "answer"; answer: TypedRoll }
  | { type: "roll-the-rest" }
  | { type: "rule"; yes: boolean }
  | { type: "back-out" }
  | { type: "presented" }
  | { type: "undo" }
  | { type: "redo" }
  | { type: "reset-turn" }
  | { type: "pause" }
  | { type: "resume" }
  | { type: "delegate"; errand: AiTask }
  | { type: "review"; cursor: number }
  /** News from the GM's page, on a screen that decides nothing itself. */
  | { type: "hear"; timeline: Timeline; fresh: TimelineEntry | null }
  | { type: "refuse"; refusal: Refusal }
  | { type: "use-real-dice"; on: boolean };

export type BattleMachineInput = Pick<BattleContext, "books" | "timeline" | "realDice" | "runAiTask">;

export const AT_REST = {
  choice: null,
  focus: null,
  pending: null,
  refusal: null,
  entryToAnimate: null,
  replay: null,
} as const;
/** A battle that the computer cannot end stops for the GM this often. */
const ROUNDS_UNWATCHED = 50;

export function sceneOf({ timeline, books }: Pick<BattleContext, "timeline" | "books">): Scene {
  return { battle: timeline.battle, books };
}

export function attempt(context: BattleContext, tried: Attempt): Partial<BattleContext> {
  const result = decide(sceneOf(context), tried.order, tried);
  if (isRefusal(result)) return { refusal: result, pending: null, entryToAnimate: null };
  if ("needs" in result) return { pending: { ...tried, ...result }, refusal: null, entryToAnimate: null };
  const { order } = tried;
  const goesOn = order.do === "end" || order.do === "begin" || (order.do === "hand-over" && order.stance !== null);
  // With nobody left to fight, the computer would run through round after round before the GM could do a thing.
  return { ...recorded(context, result), paused: order.do === "play-on" || (context.paused && !goesOn) };
}

function recorded({ timeline }: BattleContext, { entry, battle }: AcceptedOrder): Partial<BattleContext> {
  return { ...AT_REST, timeline: record(timeline, entry, battle), entryToAnimate: entry };
}

/** A squadron's order is the GM's own, and so is rolled as any other is. The computer rolls for itself. */
export function delegated({ realDice }: BattleContext, aiTask: AiTask): Partial<BattleContext> {
  return { ...AT_REST, aiTask, rolls: { answers: [], ask: realDice && aiTask.kind === "squadron" } };
}

export function afterErrand(
  context: BattleContext,
  result: AcceptedOrder | Refusal | PendingQuestion,
): Partial<BattleContext> {
  if (isRefusal(result)) return { refusal: result, paused: context.paused || context.aiTask.kind === "own" };
  if ("needs" in result) return { pending: { ...context.rolls, rulings: [], ...result } };
  const { round } = result.battle;
  return {
    ...recorded(context, result),
    paused: round > context.timeline.battle.round && round % ROUNDS_UNWATCHED === 0,
  };
}

/** Whether the computer has the turn, and will take it. */
export function computerHasTurn(context: BattleContext): boolean {
  return !context.paused && context.timeline.battle.outcome === null && !!activeIn(context)?.stance;
}

/** A key pressed once too often must not play the computer's turn. The GM's overrides still stand. */
export function isHeeded(context: BattleContext, order: Order): boolean {
  return !computerHasTurn(context) || (order.do !== "end" && !isUnitOrder(order));
}

/** No later than the present, since what was undone never happened. */
export function reviewed({ timeline, replay: review }: BattleContext, cursor: number): Partial<BattleContext> {
  return { ...AT_REST, paused: true, replay: seek(review ?? timeline, Math.min(cursor, timeline.cursor)) };
}

export function replayed(context: BattleContext): Partial<BattleContext> {
  const { cursor = 0, entries = [] } = context.replay ?? {};
  return { ...reviewed(context, cursor + 1), entryToAnimate: entries[cursor] ?? null };
}

export function resume(context: BattleContext, more: (pending: Pending) => Partial<Attempt>): Partial<BattleContext> {
  const { pending } = context;
  if (!pending) return {};
  const { order, answers, rulings, ask } = { ...pending, ...more(pending) };
  return order ? attempt(context, { order, answers, rulings, ask }) : { pending: null, rolls: { answers, ask } };
}

export function rollAskedFor({ pending }: Pick<BattleContext, "pending">): RollRequest | null {
  return pending && "dice" in pending.needs ? pending.needs : null;
}

export function activeIn(context: BattleContext): Unit | undefined {
  const { battle } = context.timeline;
  return unitIn(battle, battle.active);
}

/** A move that is being plotted outlasts what another station of the same ship has done. */
export function heard(context: BattleContext, timeline: Timeline, fresh: TimelineEntry | null): Partial<BattleContext> {
  const { choice, focus } = context;
  const sameTurn = timeline.battle.active === context.timeline.battle.active;
  return {
    ...AT_REST,
    ...(sameTurn && !fresh?.some(({ was }) => was === "moved") && { choice, focus }),
    timeline,
    entryToAnimate: fresh,
  };
}

export function travel({ timeline }: BattleContext, cursor: number): Partial<BattleContext> {
  return { ...AT_REST, paused: true, timeline: seek(timeline, cursor) };
}
