import type { Unit } from "../../battle/unit.ts";
import { isRefusal } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { createUnit } from "../../rules/units/create-unit.ts";
import { isVehicleThatFights, mainstayOf, staminaOf } from "./estimates.ts";
import { KIND_RULES } from "./kinds.ts";
import type { EncounterRequest } from "./request.ts";
import { LAND_STORIES, SEA_STORIES, type Story } from "./stories.ts";

const SURPRISE_INITIATIVE = 30;

/** The company on bare ground, in the weather that was asked for. Its books must hold the bestiary. */
export interface EncounterStage extends Scene {
  readonly request: EncounterRequest;
  /** The company's side. */
  readonly side: string;
}

export function storyOf({ kind, ground }: Pick<EncounterRequest, "kind" | "ground">): Story {
  return (ground === "sea" ? SEA_STORIES : LAND_STORIES)[kind];
}

export function enemySideOf({ request, side }: EncounterStage): string {
  const wanted = storyOf(request).side;
  return wanted === side ? "enemy" : wanted;
}

/** It is made far from any deck, on which a creature would otherwise land. */
export function newEnemy(stage: EncounterStage, type: string, id: string): Unit {
  const unit = createUnit(stage, { type, id, x: 0, y: 1000, facing: "east", traits: { side: enemySideOf(stage) } });
  if (isRefusal(unit)) throw new Error(unit.refused);
  const initiative = KIND_RULES[stage.request.kind].surprises ? SURPRISE_INITIATIVE : null;
  return { ...unit, initiative, stance: { kind: "engage" } };
}

/** The company's stoutest vehicle, if it stands or falls with its vehicles. */
export function flagshipOf(stage: EncounterStage): Unit | undefined {
  return mainstayOf(stage, stage.side)
    .filter((unit) => isVehicleThatFights(stage, unit))
    .sort((a, b) => staminaOf(stage, b) - staminaOf(stage, a))[0];
}

/** The round after which the kind's clock runs out, if it has one. */
export function lastRoundFor({ kind, rounds }: EncounterRequest): number | undefined {
  const { clock } = KIND_RULES[kind];
  return clock && rounds + clock.extraRounds;
}
