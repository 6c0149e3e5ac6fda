import { unitIn } from "../../battle/battle.ts";
import type { Unit } from "../../battle/unit.ts";
import { breakthroughOf } from "../../rules/movement/breakthrough.ts";
import { moveBeforeTurn } from "../../rules/movement/perform-move.ts";
import { type GridMove, moveAfterBreakthrough, plotMove, type PlottedMove } from "../../rules/movement/plot-move.ts";
import { isRefusal } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";

/** A part of a move, up to its end or to the next thing that it rams. */
export interface MovePart {
  readonly plotted: PlottedMove;
  /** The chance that it destroys what it rams, and the move that would follow. */
  readonly through?: { readonly chance: number; readonly plotted: PlottedMove };
}

/** The scene with the mover at the end of its move, and what it ran over pushed aside. */
export function sceneAfter(scene: Scene, ghost: Unit, overruns: PlottedMove["overruns"]): Scene {
  const moved = new Map(
    [ghost, ...overruns.map(({ other, pushedTo }) => ({ ...other, ...pushedTo }))].map((unit) => [unit.id, unit]),
  );
  const units = scene.battle.units.map((each) => moved.get(each.id) ?? each);
  return { ...scene, battle: { ...scene.battle, units } };
}

/** Follows a move through each thing that it is likelier than not to break through. Gives the scene as of the last. */
export function likeliestParts(
  scene: Scene,
  mover: Unit,
  gridMove: GridMove,
  plotted: PlottedMove,
): { parts: MovePart[]; scene: Scene } {
  const { impact, end, steps, overruns, contacts } = plotted;
  const arrived = { ...mover, ...end, contacts };
  const blow = impact && breakthroughOf(sceneAfter(scene, arrived, overruns), arrived, impact);
  if (!blow) return { parts: [{ plotted }], scene };
  const rammer = unitIn(blow.scene.battle, mover.id) ?? arrived;
  const beyond = moveAfterBreakthrough(gridMove, steps.length);
  const onward = isRefusal(plotMove(blow.scene, rammer, beyond)) ? moveBeforeTurn(beyond) : beyond;
  const next = plotMove(blow.scene, rammer, onward);
  if (isRefusal(next)) return { parts: [{ plotted }], scene };
  const part = { plotted, through: { chance: blow.chance, plotted: next } };
  if (blow.chance <= 0.5) return { parts: [part], scene };
  const rest = likeliestParts(blow.scene, rammer, onward, next);
  return { ...rest, parts: [part, ...rest.parts] };
}
