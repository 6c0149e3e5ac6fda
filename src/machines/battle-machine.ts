import { and, assertEvent, assign, fromPromise, setup } from "xstate";
import { turnStart } from "../battle/timeline.ts";
import { isPossibleRoll } from "../dice/roller.ts";
import type { AcceptedOrder, PendingQuestion } from "../rules/decide.ts";
import { type Refusal, refuse } from "../rules/refusal.ts";
import { bookOf } from "../rules/rulebook.ts";
import { canMove } from "../rules/turns/helm-choices.ts";
import {
  activeIn,
  afterErrand,
  AT_REST,
  attempt,
  type BattleContext,
  type BattleMachineEvent,
  type BattleMachineInput,
  computerHasTurn,
  delegated,
  heard,
  isHeeded,
  replayed,
  resume,
  reviewed,
  rollAskedFor,
  sceneOf,
  travel,
} from "./battle-context.ts";

const OWN = { kind: "own" } as const;
const ONLY_A_REPLAY = refuse("This is a replay. Close it, or branch from here.");
const BETWEEN_REPLAYS_MS = 250;

export const battleMachine = setup({
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- this is how XState is told its types
  types: {} as { context: BattleContext; events: BattleMachineEvent; input: BattleMachineInput },
  actors: {
    errand: fromPromise<AcceptedOrder | Refusal | PendingQuestion, BattleContext>(({ input, signal }) =>
      input.runAiTask(sceneOf(input), input.aiTask, input.rolls, signal),
    ),
  },
  actions: {
    takeAnswer: assign(({ context, event }) => {
      assertEvent(event, "answer");
      return resume(context, ({ answers }) => ({ answers: [...answers, event.answer], ask: context.realDice }));
    }),
    stopAsking: assign(({ context }) => resume(context, () => ({ ask: false }))),
  },
  guards: {
    isFairAnswer: ({ context, event }) => {
      assertEvent(event, "answer");
      const roll = rollAskedFor(context);
      return event.answer === null || (roll !== null && isPossibleRoll(roll, event.answer));
    },
    isComputers: ({ context }) => computerHasTurn(context),
    hasMoreToReplay: ({ context }) => (context.replay?.cursor ?? Infinity) < context.timeline.cursor,
    isErrandWaiting: ({ context }) => context.pending !== null && !context.pending.order,
    needsRoll: ({ context }) => rollAskedFor(context) !== null,
    needsRuling: ({ context }) => context.pending !== null,
    hasNews: ({ context }) => context.entryToAnimate !== null,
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
  context: ({ input }) => ({ ...input, ...AT_REST, paused: true, aiTask: OWN, rolls: { answers: [], ask: false } }),
  initial: "locating",
  // The GM may overrule or undo at any time, even in mid-animation.
  on: {
    order: {
      guard: ({ context, event }) => isHeeded(context, event.order),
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
    pause: { target: ".locating", actions: assign({ paused: true }) },
    resume: { target: ".locating", actions: assign({ ...AT_REST, paused: false }) },
    delegate: { target: ".computing", actions: assign(({ context, event }) => delegated(context, event.errand)) },
    review: { target: ".reviewing", actions: assign(({ context, event }) => reviewed(context, event.cursor)) },
    hear: { target: ".locating", actions: assign(({ context, event }) => heard(context, event.timeline, event.fresh)) },
    refuse: { actions: assign({ refusal: ({ event }) => event.refusal, focus: null }) },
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
        { guard: "isComputers", target: "computing", actions: assign(({ context }) => delegated(context, OWN)) },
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
        answer: [
          { guard: and(["isFairAnswer", "isErrandWaiting"]), target: "computing", actions: "takeAnswer" },
          { guard: "isFairAnswer", target: "locating", actions: "takeAnswer" },
        ],
        "roll-the-rest": [
          { guard: "isErrandWaiting", target: "computing", actions: "stopAsking" },
          { target: "locating", actions: "stopAsking" },
        ],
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
    presenting: { on: { presented: { target: "locating", actions: assign({ entryToAnimate: null }) } } },
    computing: {
      invoke: {
        src: "errand",
        input: ({ context }) => context,
        onDone: { target: "locating", actions: assign(({ context, event }) => afterErrand(context, event.output)) },
        onError: {
          target: "locating",
          actions: assign(({ event }) => ({
            paused: true,
            refusal: refuse(`The computer has stopped: ${String(event.error)}`),
          })),
        },
      },
    },
    reviewing: {
      initial: "still",
      on: {
        order: { actions: assign({ refusal: ONLY_A_REPLAY }) },
        delegate: { actions: assign({ refusal: ONLY_A_REPLAY }) },
        "reset-turn": {},
        undo: {
          target: ".still",
          actions: assign(({ context }) => reviewed(context, (context.replay?.cursor ?? 0) - 1)),
        },
        redo: {
          target: ".still",
          actions: assign(({ context }) => reviewed(context, (context.replay?.cursor ?? 0) + 1)),
        },
        pause: ".still",
        resume: [
          { guard: "hasMoreToReplay", target: ".playing" },
          { target: ".resting", actions: assign(({ context }) => reviewed(context, 0)) },
        ],
      },
      states: {
        still: { entry: assign({ entryToAnimate: null }) },
        playing: { entry: assign(({ context }) => replayed(context)), on: { presented: "resting" } },
        resting: {
          entry: assign({ entryToAnimate: null }),
          after: { [BETWEEN_REPLAYS_MS]: [{ guard: "hasMoreToReplay", target: "playing" }, { target: "still" }] },
        },
      },
    },
    /** Not final: the last shot can be undone, and the GM can play on. */
    over: {},
  },
});
