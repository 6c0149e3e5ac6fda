import { spanOf, type Unit } from "../battle/unit.ts";
import { ridersOf } from "../battle/whereabouts.ts";
import { holds, square } from "../grid/rect.ts";
import { berther } from "./berths.ts";
import { berthWith } from "./company.ts";
import { deckOf } from "./parts.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { bookOf } from "./rulebook.ts";

/** After a refit that changes the deck, finds a place for all who have lost theirs. The helm and weapons have moved too. */
export function reseatRiders(play: Play, before: Unit, ship: Unit): Refusal | null {
  const riders = ridersOf(play.battle, ship);
  const hasHold = (unit: Unit): boolean => bookOf(play, unit).ship?.hasHold(unit) ?? false;
  const [old, deck, hold] = [deckOf(before), deckOf(ship), hasHold(ship)];
  if (old.width === deck.width && old.height === deck.height && hold === hasHold(before)) return null;

  const giant = riders.find((rider) => !holds(deck, square(deck, spanOf(rider))));
  const squares = riders.reduce((sum, rider) => sum + spanOf(rider) ** 2, 0);
  if (giant || squares > deck.width * deck.height * (hold ? 2 : 1))
    return refuse(`${ship.name} would have no room for ${giant?.name ?? "all who are aboard"}.`);

  const berthFor = berther(play, ship);
  play.update(
    riders.map((rider) => {
      const { aboard } = rider;
      const stays = aboard && holds(deck, square(aboard, spanOf(rider))) && (hold || !aboard.below);
      const berth = stays ? aboard : berthFor(rider, aboard?.captain);
      return { id: rider.id, changes: berthWith(rider, { ...berth, below: hold && berth.below, post: null }) };
    }),
  );
  return null;
}
