import type { Unit } from "../../battle/unit.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { isVehicleThatFights, mainstayOf, staminaOf } from "./estimates.ts";
import { KIND_RULES } from "./kinds.ts";
import type { EncounterRequest } from "./request.ts";
import { LAND_STORIES, SEA_STORIES, type Story } from "./stories.ts";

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
