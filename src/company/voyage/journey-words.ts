import type { Region, Sighting } from "./voyage.ts";

/** What a journey goes through. It is the chart's region, unless the whole fleet flies. */
export type JourneyKind = Region | "air";

interface JourneyWords {
  /** On a button: "Sail". */
  readonly go: string;
  /** "The company sails 90 miles." */
  readonly goes: string;
  readonly port: string;
  readonly underWay: string;
  readonly arrives: string;
  /** All that the players are told of a sighting. */
  readonly sighting: string;
  readonly sightings: Readonly<Record<Sighting, string>>;
}

const AT_SEA: JourneyWords = {
  go: "Sail",
  goes: "sails",
  port: "port",
  underWay: "At sea",
  arrives: "drops anchor at",
  sighting: "Something is sighted on the horizon",
  sightings: {
    pirates: "Pirates",
    navy: "A navy patrol",
    monster: "A monster",
    convoy: "A convoy",
    ambush: "An ambush",
  },
};

const ON_LAND: JourneyWords = {
  go: "Travel",
  goes: "travels",
  port: "town",
  underWay: "On the road",
  arrives: "reaches",
  sighting: "Dust is rising on the road ahead",
  sightings: { pirates: "Bandits", navy: "A patrol", monster: "A monster", convoy: "A caravan", ambush: "An ambush" },
};

export const JOURNEY_WORDS: Readonly<Record<JourneyKind, JourneyWords>> = {
  sea: AT_SEA,
  country: ON_LAND,
  desert: {
    ...ON_LAND,
    underWay: "In the desert",
    sighting: "A plume of dust is rising beyond the dunes",
    sightings: { ...ON_LAND.sightings, pirates: "Raiders" },
  },
  air: { ...AT_SEA, go: "Fly", goes: "flies", underWay: "In the air", arrives: "comes down at" },
};
