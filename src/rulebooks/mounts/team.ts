import { spanOf } from "../../battle/unit.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import { ANIMAL_PART, inHarness } from "../../rules/harness.ts";
import { deckOf, hpLeft, type Part } from "../../rules/parts.ts";
import type { Rig } from "../../rules/rulebook.ts";
import { ANIMALS } from "./catalogue.ts";
import { type Puller, PULLERS, type Ride } from "./ride.ts";

export interface Harnessed extends Part {
  readonly puller: Puller;
  readonly speed: number;
}

/** Porters, who come last, walk at the cart's own front. */
function harness(cart: Ride): { cells: number; team: Harnessed[] } {
  const { width, height } = deckOf(cart);
  // Numbered within each kind, so that hitching another kind moves no wounds.
  const kinds = PULLERS.flatMap((kind) => cart.state.team.filter((each) => each === kind));
  const { places, cells } = inHarness(
    cart,
    kinds.flatMap((kind) => (kind === "porter" ? [] : spanOf(ANIMALS[kind]))),
  );
  const team = kinds.map((puller, place): Harnessed => {
    const { health = 0, speed = 0 } = cart.design.pullers?.[puller] ?? {};
    const number = place - kinds.indexOf(puller) + 1;
    return {
      ...ANIMAL_PART,
      id: `${puller}-${number}`,
      name: kinds.indexOf(puller) < kinds.lastIndexOf(puller) ? `${puller} ${number}` : puller,
      ac: null,
      hp: health,
      at: [places[place] ?? { x: width - 1, y: 0, width: 1, height }],
      puller,
      speed,
    };
  });
  return { cells, team };
}

export function teamOf(cart: Ride): Harnessed[] {
  return harness(cart).team;
}

export function stillPulling(cart: Ride): Harnessed[] {
  return teamOf(cart).filter((each) => hpLeft(cart, each) > 0);
}

export function teamPicture(cart: Ride): Rig["team"] {
  const { cells, team } = harness(cart);
  const animals = team
    .filter(({ puller }) => puller !== "porter")
    .map((each) => ({ kind: each.puller, down: hpLeft(cart, each) === 0 }));
  return cells > 0 ? { feet: cells * DECK_SCALE, animals } : undefined;
}
