import { unitIn } from "../../battle/battle.ts";
import { carrierOf } from "../../battle/spatial-queries.ts";
import { captainOf } from "../crew/captaincy.ts";
import { bookOf, type Scene } from "../rulebook.ts";

/** Any vehicle counts as a ship here. A captain is the creature in command of one. */
export type TurnKind = "ship" | "captain" | "creature" | "nobody";

/** What kind of turn a unit takes. With no id, it is the unit whose turn it is. */
export function turnKindOf(scene: Scene, id: string | null = scene.battle.active): TurnKind {
  const { battle } = scene;
  const unit = unitIn(battle, id);
  if (!unit) return "nobody";
  if (!bookOf(scene, unit).creature) return "ship";
  const ship = carrierOf(battle, unit);
  return ship && captainOf(battle, ship)?.id === unit.id ? "captain" : "creature";
}
