import { unitIn } from "../battle/battle.ts";
import type { Unit } from "../battle/unit.ts";
import { breakthroughOf } from "../rules/breakthrough.ts";
import { type Passage, plot, type Way, wayBeyond } from "../rules/plot.ts";
import { isRefusal } from "../rules/refusal.ts";
import type { Scene } from "../rules/rulebook.ts";
import { shortOfTurn } from "../rules/sail.ts";

/** A part of a move, up to its end or to the next thing that it rams. */
export interface MovePart {
  readonly passage: Passage;
  /** The chance that it destroys what it rams, and the passage that would follow. */
  readonly through?: { readonly chance: number; readonly passage: Passage };
}

/** The scene with the mover at the end of its passage, and what it ran over pushed aside. */
export function sceneAfter(scene: Scene, ghost: Unit, overruns: Passage["overruns"]): Scene {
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
  way: Way,
  passage: Passage,
): { parts: MovePart[]; scene: Scene } {
  const { impact, end, steps, overruns, contacts } = passage;
  const arrived = { ...mover, ...end, contacts };
  const blow = impact && breakthroughOf(sceneAfter(scene, arrived, overruns), arrived, impact);
  if (!blow) return { parts: [{ passage }], scene };
  const rammer = unitIn(blow.scene.battle, mover.id) ?? arrived;
  const beyond = wayBeyond(way, steps.length);
  const onward = isRefusal(plot(blow.scene, rammer, beyond)) ? shortOfTurn(beyond) : beyond;
  const next = plot(blow.scene, rammer, onward);
  if (isRefusal(next)) return { parts: [{ passage }], scene };
  const part = { passage, through: { chance: blow.chance, passage: next } };
  if (blow.chance <= 0.5) return { parts: [part], scene };
  const rest = likeliestParts(blow.scene, rammer, onward, next);
  return { ...rest, parts: [part, ...rest.parts] };
}
