import { unitIn } from "../battle/battle.ts";
import { isLookout, isPlayers } from "../battle/secrets.ts";
import type { Unit } from "../battle/unit.ts";
import { ridersOf } from "../battle/whereabouts.ts";
import { bookOf, type Scene } from "../rules/rulebook.ts";

/** The ships whose deck the players' screen can hold still. */
export function decksIn(scene: Scene): Unit[] {
  return scene.battle.units.filter((unit) => isLookout(scene.battle, unit) && bookOf(scene, unit).ship);
}

/** The deck that the GM chose, even as it sinks. In a battle without it, the one that the players stand on. */
export function deckFor(scene: Scene, chosen: string | null): string | null {
  const { battle } = scene;
  const ship = unitIn(battle, chosen);
  if (ship && !ship.hidden && isPlayers(battle, ship)) return ship.id;
  const decks = decksIn(scene);
  const isManned = (deck: Unit): boolean => ridersOf(battle, deck).some((rider) => isLookout(battle, rider));
  return (decks.find(isManned) ?? decks[0])?.id ?? null;
}
