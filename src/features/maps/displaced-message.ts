import type { Battle } from "../../battle/battle.ts";
import { blockedByNewTerrain } from "../../rules/gm/clear-new-terrain.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { counted, joinWithAnd, onlyStrings } from "../../rules/words.ts";

const MAX_NAMED = 4;

function listed(names: readonly string[]): string {
  const others = names.length - MAX_NAMED;
  return joinWithAnd(others > 0 ? [...names.slice(0, MAX_NAMED), counted(others, "other")] : names);
}

/** What a new map has moved, and what it has no place for. */
export function displacedMessage(before: Battle, scene: Scene): string | null {
  const namesIn = (battle: Battle): string[] => {
    const { units, goals } = blockedByNewTerrain(before, { ...scene, battle });
    return [...units.map(({ name }) => name), ...goals.map(({ text }) => `the goal “${text}”`)];
  };
  const stuck = new Set(namesIn(scene.battle));
  const moved = namesIn({ ...before, chart: scene.battle.chart }).filter((name) => !stuck.has(name));
  const sentences = onlyStrings([
    moved.length > 0 && `Moved clear of the new terrain: ${listed(moved)}.`,
    stuck.size > 0 && `The new map has no place for ${listed([...stuck])}.`,
  ]);
  return sentences.length > 0 ? `${sentences.join(" ")} Undo brings the old map back.` : null;
}
