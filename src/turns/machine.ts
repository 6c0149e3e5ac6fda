import { assign, setup } from "xstate";
import { unitIn } from "../battle/battle.ts";
import { type Entry, record, seek, type Timeline, turnStart } from "../battle/timeline.ts";
import { type Answer, isPossible, type RollRequest } from "../dice/cup.ts";
import { decide } from "../rules/decide.ts";
import type { Order, UnitOrder } from "../rules/orders.ts";
import { isRefusal, type Refusal } from "../rules/refusal.ts";
import { type Books, type Scene, turnRulesOf } from "../rules/rulebook.ts";

/** An order that is waiting for real dice. */
interface Pending {
  readonly order: Order;
  readonly answers: readonly Answer[];
  readonly needs: RollRequest;
}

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

function attempt(context: TurnContext, order: Order, answers: readonly Answer[], ask: boolean): Partial<TurnContext> {
  const result = decide(sceneOf(context), order, { answers, ask });
  if (isRefusal(result)) return { refusal: result, pending: null, fresh: null };
  if ("needs" in result) return { pending: { order, answers, needs: result.needs }, refusal: null, fresh: null };
  return { ...AT_REST, timeline: record(context.timeline, result.entry, result.battle), fresh: result.entry };
}

function resume(context: TurnContext, more: readonly Answer[], ask: boolean): Partial<TurnContext> {
  const { pending } = context;
  return pending ? attempt(context, pending.order, [...pending.answers, ...more], ask) : {};
}

function travel({ timeline }: TurnContext, cursor: number): Partial<TurnContext> {
  return { ...AT_REST, timeline: seek(timeline, cursor) };
}

export const turnMachine = setup({
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- this is how XState is told its types
  types: {} as { context: TurnContext; events: TurnEvent; input: TurnInput },
  guards: {
    needsRoll: ({ context }) => context.pending !== null,
    hasNews: ({ context }) => context.fresh !== null,
    inSetUp: ({ context }) => context.timeline.battle.phase === "set-up",
    inInitiative: ({ context }) => context.timeline.battle.phase === "initiative",
    isDecided: ({ context }) => context.timeline.battle.outcome !== null,
    nobodyIsLeft: ({ context }) => context.timeline.battle.active === null,
    hasYetToMove: ({ context }) => {
      const scene = sceneOf(context);
      const unit = unitIn(scene.battle, scene.battle.active);
      return unit !== undefined && turnRulesOf(scene, unit).forcedOrder(scene, unit) !== null;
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
      actions: assign(({ context, event }) => attempt(context, event.order, [], context.realDice)),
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
        { guard: "hasNews", target: "presenting" },
        { guard: "inSetUp", target: "setUp" },
        { guard: "inInitiative", target: "initiative" },
        { guard: "isDecided", target: "over" },
        { target: "round" },
      ],
    },
    setUp: {},
    initiative: {},
    round: {
      initial: "findingTurn",
      on: { preview: { actions: assign({ focus: ({ event }) => event.order }) } },
      states: {
        findingTurn: {
          always: [
            { guard: "nobodyIsLeft", target: "emptySea" },
            { guard: "hasYetToMove", target: "plotting" },
            { target: "aiming" },
          ],
        },
        plotting: {
          on: { choose: { actions: assign({ choice: ({ event }) => event.choice, focus: null, refusal: null }) } },
        },
        aiming: {},
        emptySea: {},
      },
    },
    awaitingRoll: {
      on: {
        answer: {
          guard: ({ context: { pending }, event: { answer } }) =>
            answer === null || (!!pending && isPossible(pending.needs, answer)),
          target: "locating",
          actions: assign(({ context, event }) => resume(context, [event.answer], context.realDice)),
        },
        "roll-the-rest": { target: "locating", actions: assign(({ context }) => resume(context, [], false)) },
        // The roll is dropped, and the decision before it stands.
        undo: { target: "locating", actions: assign(AT_REST) },
      },
    },
    presenting: { on: { presented: { target: "locating", actions: assign({ fresh: null }) } } },
    /** Not final: the last shot can be undone, and the GM can play on. */
    over: {},
  },
});
