import { unitWithChanges } from "../../battle/apply.ts";
import type { TurnRules } from "../../rules/rulebook.ts";
import { spendGrappleAction } from "./actions.ts";
import { initiative } from "./checks.ts";
import { collide, contactWith } from "./collisions.ts";
import { ammoToggles, fireRefusal, readyBatteries } from "./gunnery.ts";
import { helmChoices, plan } from "./orders.ts";
import type { Skimmer } from "./schema.ts";
import { speedOf } from "./stats.ts";

export const TURN_START_STATE = { spent: 0, helm: null, usedGrappleAction: false } satisfies Partial<Skimmer["state"]>;
export const turns: TurnRules<Skimmer> = {
  initiative,
  startTurn: (tx, skimmer) => tx.changeUnit(skimmer, { state: TURN_START_STATE }),
  forcedOrder: () => null,
  atNextTurn: (skimmer) => unitWithChanges(skimmer, { state: TURN_START_STATE }),
  plan,
  spendAction: (_, skimmer) => spendGrappleAction(skimmer),
  fireRefusal,
  readyBatteries,
  provokes: () => true,
  helmChoices,
  toggles: (_, skimmer) => ammoToggles(skimmer),
  fullSpeed: ({ battle }, skimmer) => speedOf(battle, skimmer),
  contactWith,
  collide,
  // It has no momentum to lose.
  halt: () => undefined,
};
