import type * as z from "zod/mini";
import type { Battle } from "../battle/battle.ts";
import type { Stance } from "../battle/unit.ts";
import { stanceRefusal } from "../rules/squadrons.ts";
import { FileFault, type Path } from "./json-text.ts";
import type { STANCE } from "./scenario-shape.ts";

export type StanceKeys = z.infer<z.ZodMiniObject<typeof STANCE>>;

export function stanceIn(
  battle: Battle,
  { stance: kind, target, goal }: StanceKeys,
  idOf: (typed: string, path: Path) => string,
  path: Path,
): Stance | null {
  if (!kind && (target ?? goal)) throw new FileFault(`"${target ? "target" : "goal"}" needs "stance".`, path);
  if (!kind) return null;
  if (goal && kind !== "go") throw new FileFault('"goal" goes only with the stance "go".', [...path, "goal"]);
  const { scale } = battle.chart;
  const stance = {
    kind,
    ...(target && { at: idOf(target, [...path, "target"]) }),
    ...(goal && { to: { x: (goal.x + 0.5) * scale, y: (goal.y + 0.5) * scale } }),
  };
  const refusal = stanceRefusal(battle, stance);
  if (refusal)
    throw new FileFault(`${refusal.refused} Use "${kind === "go" ? "goal" : "target"}".`, [...path, "stance"]);
  return stance;
}
