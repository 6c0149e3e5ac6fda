import { unitIn } from "../../battle/battle.ts";
import { givesPlayersSight, isOnPlayersSide } from "../../battle/secrets.ts";
import { ridersOf } from "../../battle/spatial-queries.ts";
import type { Unit } from "../../battle/unit.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";

/** The ships whose deck the players' screen can hold still. */
export function playerDecks(scene: Scene): Unit[] {
  return scene.battle.units.filter((unit) => givesPlayersSight(scene.battle, unit) && bookOf(scene, unit).ship);
}

/** The deck that the GM chose, even as it sinks. If this battle has no such ship, the one that the players stand on. */
export function deckToShow(scene: Scene, chosen: string | null): string | null {
  const { battle } = scene;
  const ship = unitIn(battle, chosen);
  if (ship && !ship.hidden && isOnPlayersSide(battle, ship)) return ship.id;
  const decks = playerDecks(scene);
  const isManned = (deck: Unit): boolean => ridersOf(battle, deck).some((rider) => givesPlayersSight(battle, rider));
  return (decks.find(isManned) ?? decks[0])?.id ?? null;
}
