import type { Unit } from "../../../battle/unit.ts";

/** A player may take a living character without asking. Only the GM can hand out a monster. */
export function isPlayable({ design, conditions }: Pick<Unit, "design" | "conditions">): boolean {
  return "monster" in design && !design.monster && !conditions.includes("dead");
}
