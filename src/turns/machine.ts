import { assign, setup } from "xstate";
import { unitIn } from "../battle/battle.ts";
import { type Entry, record, seek, type Timeline, turnStart } from "../battle/timeline.ts";
import type { Unit } from "../battle/unit.ts";
import { type Answer, type DiceSource, isPossible, type RollRequest } from "../dice/cup.ts";
import { decide, type Question } from "../rules/decide.ts";
import type { Order, UnitOrder } from "../rules/orders.ts";
import { canMove } from "../rules/planning.ts";
import { isRefusal, type Refusal } from "../rules/refusal.ts";
import { bookOf, type Books, type Scene } from "../rules/rulebook.ts";

/** An order with the real dice and the rulings that it has had so far. */
interface Attempt extends Required<Pick<DiceSource, "answers" | "rulings" | "ask">> {
  readonly order: Order;
}

interface Pending extends Attempt, Question {}

export interface TurnContext {
  readonly books: Books;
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
  | { type: "use-real-dice"; on: boolean };

export type TurnInput = Pick<TurnContext, "books" | "timeline" | "realDice">;

const AT_REST = { choice: null, focus: null, pending: null, refusal: null, fresh: null } as const;

export function sceneOf({ timeline, books }: TurnInput): Scene {
  return { battle: timeline.battle, books };
}

function attempt(context: TurnContext, tried: Attempt): Partial<TurnContext> {
  const result = decide(sceneOf(context), tried.order, tried);
  if (isRefusal(result)) return { refusal: result, pending: null, fresh: null };
  if ("needs" in result) return { pending: { ...tried, ...result }, refusal: null, fresh: null };
  return { ...AT_REST, timeline: record(context.timeline, result.entry, result.battle), fresh: result.entry };
}

function resume(context: TurnContext, more: (pending: Pending) => Partial<Attempt>): Partial<TurnContext> {
  const { pending } = context;
  return pending ? attempt(context, { ...pending, ...more(pending) }) : {};
}

export function rollAskedFor({ pending }: Pick<TurnContext, "pending">): RollRequest | null {
  return pending && "dice" in pending.needs ? pending.needs : null;
}

function activeIn(context: TurnContext): Unit | undefined {
  const { battle } = context.timeline;
  return unitIn(battle, battle.active);
}

function travel({ timeline }: TurnContext, cursor: number): Partial<TurnContext> {
  return { ...AT_REST, timeline: seek(timeline, cursor) };
}

export const turnMachine = setup({
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- this is how XState is told its types
  types: {} as { context: TurnContext; events: TurnEvent; input: TurnInput },
  guards: {
    needsRoll: ({ context }) => rollAskedFor(context) !== null,
    needsRuling: ({ context }) => context.pending !== null,
    hasNews: ({ context }) => context.fresh !== null,
    inSetUp: ({ context }) => context.timeline.battle.phase === "set-up",
    inInitiative: ({ context }) => context.timeline.battle.phase === "initiative",
    isDecided: ({ context }) => context.timeline.battle.outcome !== null,
    nobodyIsLeft: ({ context }) => context.timeline.battle.active === null,
    isBoarding: ({ context }) => context.timeline.battle.boarding !== null,
    isCreatures: ({ context }) => {
      const unit = activeIn(context);
      return unit !== undefined && bookOf(context, unit).creature !== null;
    },
    canMove: ({ context }) => {
      const unit = activeIn(context);
      return unit !== undefined && canMove(sceneOf(context), unit);
    },
  },
}).createMachine({
  id: "battle",
  context: ({ input }) => ({ ...input, ...AT_REST }),
  initial: "locating",
  // The GM may overrule or undo at any time, even in mid-animation.
  on: {
    order: {
      target: ".locating",
      actions: assign(({ context, event }) =>
        attempt(context, { order: event.order, answers: [], rulings: [], ask: context.realDice }),
      ),
    },
    undo: { target: ".locating", actions: assign(({ context }) => travel(context, context.timeline.cursor - 1)) },
    redo: { target: ".locating", actions: assign(({ context }) => travel(context, context.timeline.cursor + 1)) },
    "reset-turn": {
      target: ".locating",
      actions: assign(({ context }) => travel(context, turnStart(context.timeline))),
    },
    "back-out": { target: ".locating", actions: assign(AT_REST) },
    "use-real-dice": { actions: assign({ realDice: ({ event }) => event.on }) },
  },
  states: {
    /** Finds the state that the battle is in, after any order, undo or load. */
    locating: {
      always: [
        { guard: "needsRoll", target: "awaitingRoll" },
        { guard: "needsRuling", target: "awaitingRuling" },
        { guard: "hasNews", target: "presenting" },
        { guard: "inSetUp", target: "setUp" },
        { guard: "inInitiative", target: "initiative" },
        { guard: "isBoarding", target: "boarding" },
        { guard: "isDecided", target: "over" },
        { target: "round" },
      ],
    },
    setUp: {},
    initiative: {},
    round: {
      initial: "findingTurn",
      // A refusal has been read by the time that another order is looked at.
      on: {
        preview: {
          actions: assign(({ context, event }) => ({
            focus: event.order,
            refusal: event.order ? null : context.refusal,
          })),
        },
      },
      states: {
        findingTurn: {
          always: [
            { guard: "nobodyIsLeft", target: "emptySea" },
            { guard: "isCreatures", target: "acting" },
            { guard: "canMove", target: "plotting" },
            { target: "aiming" },
          ],
        },
        plotting: {
          on: { choose: { actions: assign({ choice: ({ event }) => event.choice, focus: null, refusal: null }) } },
        },
        aiming: {},
        /** A creature's turn. A captain's comes straight after its ship's. */
        acting: {},
        emptySea: {},
      },
    },
    awaitingRoll: {
      on: {
        answer: {
          guard: ({ context, event: { answer } }) => {
            const roll = rollAskedFor(context);
            return answer === null || (roll !== null && isPossible(roll, answer));
          },
          target: "locating",
          actions: assign(({ context, event }) =>
            resume(context, ({ answers }) => ({ answers: [...answers, event.answer], ask: context.realDice })),
          ),
        },
        "roll-the-rest": {
          target: "locating",
          actions: assign(({ context }) => resume(context, () => ({ ask: false }))),
        },
        // The roll is dropped, and the decision before it stands.
        undo: { target: "locating", actions: assign(AT_REST) },
      },
    },
    awaitingRuling: {
      on: {
        rule: {
          target: "locating",
          actions: assign(({ context, event }) =>
            resume(context, ({ rulings }) => ({ rulings: [...rulings, event.yes] })),
          ),
        },
        undo: { target: "locating", actions: assign(AT_REST) },
      },
    },
    /** The contests of a quick boarding, and then the fate of any boarding's loser. */
    boarding: {},
    presenting: { on: { presented: { target: "locating", actions: assign({ fresh: null }) } } },
    /** Not final: the last shot can be undone, and the GM can play on. */
    over: {},
  },
});
