import type { Landscape } from "../../battle/map-generator.ts";
import type { Office, Stance } from "../../battle/unit.ts";
import type { Facing } from "../../grid/facing.ts";
import type { EncounterKind, Ground } from "./request.ts";

// Who fights in each kind of encounter, and how. Its words are in `stories.ts`.

/** The types that may lead the enemy, and those that may go with the leader. */
export interface Forces {
  readonly leaders: readonly string[];
  /** With none, a leader hunts in a pack of its own type. */
  readonly followers?: readonly string[];
}

/** A side of the company from which enemies come, and the way that their vehicles face. */
export type Approach = readonly [from: Facing, heading: Facing];

export interface KindRules {
  /** Skimmers are met only by a company that has armed vehicles ashore. */
  readonly forces: Readonly<Record<Ground, Forces>> & { readonly skimmers?: Forces };
  /** The enemies take these in turn. The company faces east. */
  readonly approaches: readonly [Approach, ...Approach[]];
  /** The feet between the sides at the start. */
  readonly gap: { readonly vehicles: number; readonly onFoot: number };
  /** The stance of a leader that is a vehicle. All others engage. */
  readonly leaderStance: Stance["kind"];
  /** The offices that are filled aboard the leader, each from the weakest creature to the strongest. */
  readonly officers: Readonly<Partial<Record<Office, readonly string[]>>>;
  /** The company wins by beating the leader alone. */
  readonly endsWithLeader?: boolean;
  /** The side that wins if the fight lasts, and the rounds beyond the length asked for that this takes. */
  readonly clock?: { readonly winner: "company" | "enemy"; readonly extraRounds: number };
  /** The enemy wins by beating the company's flagship. */
  readonly huntsFlagship?: boolean;
  /** The enemy acts first, and shows no light. */
  readonly surprises?: boolean;
  /** The leader is what the others guard, so it may be the weakest of them and starts behind them. */
  readonly guardsLeader?: boolean;
  /** What stands by a leader who is on foot. It has no side. */
  readonly baggage?: string;
  readonly waters: readonly [Landscape, ...Landscape[]];
}

function typesIn(book: string, names: string): string[] {
  return names.split(/\s+/).map((name) => `${book}/${name}`);
}

const creatures = (names: string): string[] => typesIn("creatures", names);

/** It has no weapons, so it only leads, with its officers to fight for it. */
const BOAT = "mounts/sailing-boat";
const LIGHT_SHIPS = [
  ...typesIn("vehicles", "sloop keelboat cutter caravel brigantine"),
  ...typesIn("crewed", "small-ship penteconter sailing-ship"),
  ...typesIn("boats", "raiding-launch gunboat"),
];
const WARSHIPS = [
  ...typesIn("vehicles", "sloop cutter caravel brigantine frigate galley galleon man-of-war"),
  ...typesIn("crewed", "small-ship penteconter trireme warship flagship galley"),
  ...typesIn("boats", "raiding-launch gunboat ironclad"),
];
const RAIDERS = [
  BOAT,
  ...LIGHT_SHIPS,
  ...typesIn("vehicles", "frigate galley galleon"),
  ...typesIn("crewed", "trireme warship"),
];
const MERCHANTMEN = [
  BOAT,
  ...typesIn("vehicles", "sloop keelboat barge caravel carrack galleon"),
  ...typesIn("crewed", "small-ship keelboat karve sailing-ship"),
  ...typesIn("boats", "river-trader"),
];
const LIGHT_SKIMMERS = typesIn("skimmers", "corvette phantom frigate empyrean");
const ARMED_SKIMMERS = [...LIGHT_SKIMMERS, ...typesIn("skimmers", "man-o-war seeker juggernaut")];

const OUTLAW_CHIEFS = creatures("bandit thug bandit-captain veteran gladiator");
const OFFICERS = creatures("guard scout veteran knight");

const OUTLAWS: Forces = {
  leaders: creatures("thug bandit-captain berserker veteran gladiator assassin oni"),
  followers: creatures("bandit thug scout spy berserker veteran gladiator"),
};
const SOLDIERS: Forces = {
  leaders: creatures("guard hobgoblin veteran knight gladiator half-red-dragon-veteran stone-golem iron-golem"),
  followers: creatures("guard scout hobgoblin veteran knight shield-guardian"),
};
const CARAVAN: Forces = {
  leaders: creatures("noble spy bandit-captain knight gladiator oni"),
  followers: creatures("guard scout thug veteran gladiator shield-guardian"),
};

export const KIND_RULES: Readonly<Record<EncounterKind, KindRules>> = {
  pirates: {
    forces: {
      sea: { leaders: RAIDERS, followers: LIGHT_SHIPS },
      skimmers: { leaders: ARMED_SKIMMERS, followers: LIGHT_SKIMMERS },
      land: OUTLAWS,
      desert: OUTLAWS,
    },
    approaches: [["east", "west"]],
    gap: { vehicles: 80, onFoot: 35 },
    leaderStance: "board",
    officers: { captain: OUTLAW_CHIEFS },
    endsWithLeader: true,
    waters: ["archipelago", "coast"],
  },
  navy: {
    forces: {
      sea: { leaders: [BOAT, ...WARSHIPS], followers: WARSHIPS },
      skimmers: { leaders: ARMED_SKIMMERS, followers: ARMED_SKIMMERS },
      land: SOLDIERS,
      desert: SOLDIERS,
    },
    approaches: [["north", "east"]],
    gap: { vehicles: 110, onFoot: 50 },
    leaderStance: "engage",
    officers: { captain: OFFICERS, gunner: creatures("guard scout") },
    waters: ["coast", "archipelago"],
  },
  monster: {
    forces: {
      sea: {
        leaders: creatures(`reef-shark hunter-shark plesiosaurus killer-whale giant-shark giant-crocodile
          hydra young-black-dragon young-bronze-dragon adult-black-dragon dragon-turtle kraken`),
      },
      land: {
        leaders: creatures(`wolf black-bear dire-wolf brown-bear ogre owlbear ettin troll hill-giant bulette
          giant-ape tyrannosaurus-rex young-green-dragon behir adult-green-dragon ancient-green-dragon`),
      },
      desert: {
        leaders: creatures(`giant-lizard giant-hyena lion ankheg giant-scorpion manticore bulette earth-elemental
          chimera young-blue-dragon roc purple-worm adult-blue-dragon ancient-blue-dragon`),
      },
    },
    approaches: [["south", "north"]],
    gap: { vehicles: 50, onFoot: 40 },
    leaderStance: "engage",
    officers: {},
    huntsFlagship: true,
    waters: ["open sea", "archipelago"],
  },
  convoy: {
    forces: {
      sea: { leaders: MERCHANTMEN, followers: [...LIGHT_SHIPS, ...typesIn("vehicles", "frigate")] },
      skimmers: { leaders: typesIn("skimmers", "frigate seeker juggernaut"), followers: LIGHT_SKIMMERS },
      land: CARAVAN,
      desert: CARAVAN,
    },
    approaches: [["north", "east"]],
    gap: { vehicles: 60, onFoot: 30 },
    leaderStance: "hold",
    officers: {},
    endsWithLeader: true,
    clock: { winner: "enemy", extraRounds: 1 },
    guardsLeader: true,
    baggage: "vehicles/wagon",
    waters: ["coast"],
  },
  ambush: {
    forces: {
      sea: { leaders: RAIDERS, followers: LIGHT_SHIPS },
      skimmers: { leaders: ARMED_SKIMMERS, followers: LIGHT_SKIMMERS },
      land: {
        leaders: creatures("hobgoblin bugbear ogre ettin troll oni stone-giant fire-giant"),
        followers: creatures("kobold goblin hobgoblin orc bugbear ogre troll"),
      },
      desert: {
        leaders: creatures("gnoll ghast wight lamia salamander efreeti"),
        followers: creatures("tribal-warrior skeleton gnoll giant-hyena minotaur-skeleton salamander"),
      },
    },
    approaches: [
      ["north", "east"],
      ["south", "east"],
    ],
    gap: { vehicles: 60, onFoot: 25 },
    leaderStance: "engage",
    officers: { captain: OUTLAW_CHIEFS },
    endsWithLeader: true,
    clock: { winner: "company", extraRounds: 2 },
    huntsFlagship: true,
    surprises: true,
    waters: ["archipelago", "strait"],
  },
};
