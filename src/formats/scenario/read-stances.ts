import type * as z from "zod/mini";
import type { Battle } from "../../battle/battle.ts";
import type { Stance } from "../../battle/unit.ts";
import { stanceRefusal } from "../../rules/gm/computer-control.ts";
import { FileError, type JsonPath } from "../file-error.ts";
import type { STANCE_KEYS } from "./scenario-schema.ts";

export type StanceKeys = z.infer<z.ZodMiniObject<typeof STANCE_KEYS>>;

export function readStance(
  battle: Battle,
  { stance: kind, target, goal }: StanceKeys,
  idOf: (typed: string, path: JsonPath) => string,
  path: JsonPath,
): Stance | null {
  if (!kind && (target ?? goal)) throw new FileError(`"${target ? "target" : "goal"}" needs "stance".`, path);
  if (!kind) return null;
  if (goal && kind !== "go") throw new FileError('"goal" goes only with the stance "go".', [...path, "goal"]);
  const { scale } = battle.chart;
  const stance = {
    kind,
    ...(target && { at: idOf(target, [...path, "target"]) }),
    ...(goal && { to: { x: (goal.x + 0.5) * scale, y: (goal.y + 0.5) * scale } }),
  };
  const refusal = stanceRefusal(battle, stance);
  if (refusal)
    throw new FileError(`${refusal.refused} Use "${kind === "go" ? "goal" : "target"}".`, [...path, "stance"]);
  return stance;
}
