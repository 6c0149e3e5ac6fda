import { spanOf } from "../../battle/unit.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import type { ShipPart } from "../../rules/types/ship-part.ts";
import type { RigAppearance } from "../../rules/types/unit-display.ts";
import { ANIMAL_PART, teamLayout } from "../../rules/units/draught-team.ts";
import { hpLeft } from "../../rules/units/parts.ts";
import { counted, joinWithAnd, onlyStrings } from "../../rules/words.ts";
import { ANIMAL_KINDS, type AnimalKind, type Vehicle, type VehicleDesign } from "./schema.ts";

export const MAX_TEAM_SIZE = 12;
/** An animal pulls so many times what it can carry. */
const PULL_FACTOR = 5;
const INTELLIGENCE_TO_DRIVE = 6;

interface Animal {
  readonly size: "medium" | "large";
  readonly speed: number;
  readonly ac: number;
  readonly hp: number;
  /** In pounds. */
  readonly carries: number;
}

const ANIMALS: Readonly<Record<AnimalKind, Animal>> = {
  "draft-horse": { size: "large", speed: 40, ac: 10, hp: 19, carries: 540 },
  "riding-horse": { size: "large", speed: 60, ac: 10, hp: 13, carries: 480 },
  warhorse: { size: "large", speed: 60, ac: 11, hp: 19, carries: 540 },
  camel: { size: "large", speed: 50, ac: 9, hp: 15, carries: 480 },
  pony: { size: "medium", speed: 40, ac: 10, hp: 11, carries: 225 },
  mule: { size: "medium", speed: 40, ac: 10, hp: 11, carries: 420 },
  mastiff: { size: "medium", speed: 40, ac: 12, hp: 5, carries: 195 },
};

interface TeamAnimal extends Animal {
  readonly kind: AnimalKind;
  readonly id: string;
  readonly name: string;
  readonly down: boolean;
}

export function animalsFor({ team }: VehicleDesign): AnimalKind[] {
  return ANIMAL_KINDS.filter((kind) => team?.[ANIMALS[kind].size] !== undefined);
}

/** A land vehicle comes with the least team that can pull it. */
export function defaultTeam({ team, element }: VehicleDesign): AnimalKind[] {
  if (!team || element !== "land") return [];
  return new Array<AnimalKind>(team.large ?? team.medium).fill(team.large ? "draft-horse" : "mastiff");
}

/**
 * The Large animals first. Ids are numbered within each kind, so that adding another kind does not move damage from one
 * animal to another.
 */
export function teamOf(vehicle: Vehicle): TeamAnimal[] {
  if (vehicle.state.team.length === 0) return [];
  return ANIMAL_KINDS.flatMap((kind) => {
    const alike = vehicle.state.team.filter((each) => each === kind);
    return alike.map((_, place) => {
      const id = `${kind}-${place + 1}`;
      const name = (alike.length > 1 ? id : kind).replaceAll("-", " ");
      return { ...ANIMALS[kind], kind, id, name, down: hpLeft(vehicle, { id, hp: ANIMALS[kind].hp }) === 0 };
    });
  });
}

function standingAnimals(vehicle: Vehicle): TeamAnimal[] {
  return teamOf(vehicle).filter(({ down }) => !down);
}

function layoutOf(vehicle: Vehicle): ReturnType<typeof teamLayout> {
  return teamLayout(vehicle, teamOf(vehicle).map(spanOf));
}

export function teamParts(vehicle: Vehicle): ShipPart[] {
  const { places } = layoutOf(vehicle);
  return teamOf(vehicle).map(({ id, name, ac, hp }, place) => ({
    ...ANIMAL_PART,
    id,
    name,
    ac,
    hp,
    at: places.slice(place, place + 1),
  }));
}

export function teamFeet(vehicle: Vehicle): number {
  return layoutOf(vehicle).cells * DECK_SCALE;
}

export function teamRig(vehicle: Vehicle): RigAppearance["team"] {
  const animals = teamOf(vehicle).map(({ kind, down }) => ({ kind, down }));
  return animals.length > 0 ? { feet: teamFeet(vehicle), animals } : undefined;
}

/** The speed of the slowest that is on its feet. */
export function teamSpeed(vehicle: Vehicle): number {
  const speeds = standingAnimals(vehicle).map(({ speed }) => speed);
  return speeds.length > 0 ? Math.min(...speeds) : 0;
}

/** Whether too few animals are standing. Each counts as its share of the smallest team of its own size. */
export function isTeamShort(vehicle: Vehicle): boolean {
  const { medium = 1, large = 1 } = vehicle.design.team ?? {};
  return (
    standingAnimals(vehicle).reduce((sum, { size }) => sum + (size === "large" ? medium : large), 0) < medium * large
  );
}

/** In pounds, the vehicle included. */
export function pullingCapacity(vehicle: Vehicle): number {
  return PULL_FACTOR * standingAnimals(vehicle).reduce((sum, { carries }) => sum + carries, 0);
}

export function teamDrivesItself(vehicle: Vehicle): boolean {
  const { propulsion, teamIntelligence } = vehicle.state;
  return propulsion === "team" && teamIntelligence >= INTELLIGENCE_TO_DRIVE && standingAnimals(vehicle).length > 0;
}

/** "4 Medium animals or 1 Large" */
export function leastTeamInWords({ team }: VehicleDesign): string {
  return onlyStrings([team && counted(team.medium, "Medium animal"), !!team?.large && `${team.large} Large`]).join(
    " or ",
  );
}

/** "2 × draft horse and 1 × mule" */
export function teamInWords({ state: { team } }: Vehicle): string {
  const kinds = [...new Set(team)];
  return joinWithAnd(kinds.map((kind) => `${team.filter((each) => each === kind).length} × ${kind.replace("-", " ")}`));
}
