import { spanOf } from "../../battle/unit.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import type { ShipPart } from "../../rules/types/ship-part.ts";
import type { RigAppearance } from "../../rules/types/unit-display.ts";
import { ANIMAL_PART, teamLayout } from "../../rules/units/draught-team.ts";
import { hpLeft } from "../../rules/units/parts.ts";
import { ANIMALS } from "./catalogue.ts";
import { type Puller, PULLERS, type Ride } from "./schema.ts";

export interface TeamMember extends ShipPart {
  readonly puller: Puller;
  readonly speed: number;
}

function layOutTeam(cart: Ride): { cells: number; team: TeamMember[] } {
  // Ids are numbered within each kind, so that adding another kind does not move damage from one animal to another.
  const kinds = PULLERS.flatMap((kind) => cart.state.team.filter((each) => each === kind));
  const { places, cells } = teamLayout(
    cart,
    kinds.map((kind) => (kind === "porter" ? 1 : spanOf(ANIMALS[kind]))),
  );
  const team = kinds.map((puller, place): TeamMember => {
    const { health = 0, speed = 0 } = cart.design.pullers?.[puller] ?? {};
    const number = place - kinds.indexOf(puller) + 1;
    return {
      ...ANIMAL_PART,
      id: `${puller}-${number}`,
      name: kinds.indexOf(puller) < kinds.lastIndexOf(puller) ? `${puller} ${number}` : puller,
      ac: null,
      hp: health,
      at: places.slice(place, place + 1),
      puller,
      speed,
    };
  });
  return { cells, team };
}

export function teamOf(cart: Ride): TeamMember[] {
  return layOutTeam(cart).team;
}

export function stillPulling(cart: Ride): TeamMember[] {
  return teamOf(cart).filter((each) => hpLeft(cart, each) > 0);
}

export function teamRig(cart: Ride): RigAppearance["team"] {
  const { cells, team } = layOutTeam(cart);
  const animals = team

    .map((each) => ({ kind: each.puller, down: hpLeft(cart, each) === 0 }));
  return cells > 0 ? { feet: cells * DECK_SCALE, animals } : undefined;
}
