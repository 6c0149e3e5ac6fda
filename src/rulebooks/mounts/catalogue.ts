import { spanOf } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import { modifier } from "../../rules/combat/d20.ts";
import { attackBattery } from "../creatures/catalogue.ts";
import type { RideDesign } from "./schema.ts";

type RideFigures = Pick<RideDesign, "name" | "summary" | "kind" | "health" | "seats" | "length" | "beam">;

function rideDesign(figures: RideFigures & Partial<RideDesign>): RideDesign {
  const type = `mounts/${figures.name.toLowerCase().replace(" ", "-")}`;
  return { type, size: "large", armour: 4, strength: 10, agility: 10, wit: 10, speed: 0, batteries: [], ...figures };
}

function mount(animal: Pick<RideDesign, "name" | "summary" | "size" | "strength" | "agility" | "speed">): RideDesign {
  const feet = spanOf(animal) * DECK_SCALE;
  const health = animal.strength;
  const batteries = [
    attackBattery(1, "kick", modifier(health) + 2, DECK_SCALE, dice(1, health > 10 ? 6 : 4), "bludgeoning"),
  ];
  return rideDesign({
    ...animal,
    kind: "mount",
    health,
    armour: 0,
    seats: 2,
    wit: 8,
    length: feet,
    beam: feet,
    batteries,
  });
}

export const ANIMALS = {
  horse: mount({ name: "Horse", summary: "Fast and strong.", size: "large", strength: 12, agility: 8, speed: 60 }),
  pony: mount({ name: "Pony", summary: "Fast and small.", size: "medium", strength: 8, agility: 8, speed: 60 }),
  mule: mount({ name: "Mule", summary: "Slow and strong.", size: "medium", strength: 12, agility: 4, speed: 30 }),
};

function pullerFigures({ health, speed }: RideDesign): Pick<RideDesign, "health" | "speed"> {
  return { health, speed };
}

const pullers = {
  horse: pullerFigures(ANIMALS.horse),
  pony: pullerFigures(ANIMALS.pony),
  mule: pullerFigures(ANIMALS.mule),
  porter: { health: 10, speed: 30 },
};
const SMALL = { health: 12, seats: 4, beam: 5 };
const BIG = { health: 16, seats: 8, beam: 10 };
const CART = { kind: "cart", pullers } as const;
const BOAT = { kind: "boat", perRower: 15, speed: 60 } as const;

export const CATALOGUE: readonly RideDesign[] = [
  ...Object.values(ANIMALS),
  rideDesign({ ...CART, ...SMALL, name: "Cart", summary: "Two wheels and an open bed.", length: 10, team: ["mule"] }),
  rideDesign({
    ...CART,
    ...BIG,
    name: "Coach",
    summary: "Built for the high road.",
    length: 15,
    team: ["horse", "horse"],
  }),
  rideDesign({ ...BOAT, ...SMALL, name: "Rowing boat", summary: "Each rower makes it faster.", length: 15 }),
  rideDesign({
    ...BOAT,
    ...BIG,
    name: "Sailing boat",
    summary: "One mast, and oars for a calm.",
    length: 25,
    sails: { across: 45, into: 15, astern: 90, sailors: 2 },
  }),
];
