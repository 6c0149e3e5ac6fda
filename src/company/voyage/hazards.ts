import type { Skill } from "../../battle/creature-terms.ts";
import type { Office } from "../../battle/unit.ts";
import { type Dice, dice } from "../../dice/notation.ts";
import type { JourneyKind } from "./journey-words.ts";

/** What comes of a check. */
export interface HazardResult {
  /** Follows the name of whoever made the check. */
  readonly text: string;
  /** Lost by every vehicle, in hundredths of its max HP. */
  readonly damage?: Dice;
  /** A level of wear, for a vehicle whose book has them. */
  readonly wear?: true;
  /** Hirelings lost. */
  readonly hands?: Dice;
  /** Days of travel lost, or below 0 gained. */
  readonly delay?: number;
  /** Days of food gained, or below 0 lost. */
  readonly stores?: number;
  readonly morale?: 1 | -1;
}

export interface VoyageHazard {
  /** It is saved, and is the same for the like hazard of each kind of journey. */
  readonly id: string;
  readonly name: string;
  readonly text: string;
  readonly office: Office;
  readonly skill: Skill;
  readonly dc: number;
  readonly passed: HazardResult;
  readonly failed: HazardResult;
}

type HazardWords = readonly [name: string, text: string, passed: string, failed: string];

interface HazardKind extends Pick<VoyageHazard, "office" | "skill" | "dc"> {
  readonly gain?: Omit<HazardResult, "text">;
  readonly loss: Omit<HazardResult, "text">;
  /** With no words of their own, the air takes those of the sea, and the desert those of the country. */
  readonly words: { readonly sea: HazardWords; readonly country: HazardWords } & Partial<
    Record<JourneyKind, HazardWords>
  >;
}

/** The hazard that every day of storm brings. */
export const STORM = "storm";

const KINDS: Readonly<Record<string, HazardKind>> = {
  [STORM]: {
    office: "master",
    skill: "survival",
    dc: 14,
    loss: { damage: dice(4, 6), wear: true, delay: 0.5 },
    words: {
      sea: [
        "Storm",
        "Green seas break over the bow.",
        "keeps her head to the seas and rides it out",
        "lets her fall off, and the seas batter her",
      ],
      country: ["Storm", "Hail and wind tear across the road.", "finds shelter in time", "is caught in the open"],
      desert: [
        "Sandstorm",
        "A brown wall of sand blots out the sun.",
        "finds the lee of a ridge",
        "is caught in the open, and sand gets into everything",
      ],
      air: [
        "Thunderheads",
        "Black clouds tower on every side.",
        "threads a way between them",
        "flies into the worst of it",
      ],
    },
  },
  astray: {
    office: "master",
    skill: "survival",
    dc: 12,
    gain: { delay: -0.25 },
    loss: { delay: 1 },
    words: {
      sea: [
        "Strange current",
        "The noon sight does not agree with the reckoning.",
        "works out the current, and rides it",
        "is set far off course",
      ],
      country: [
        "Forked road",
        "The road splits, and the signpost is down.",
        "finds a short cut",
        "takes the wrong fork",
      ],
      desert: [
        "Mirage",
        "Towers shimmer where the chart shows none.",
        "holds to the stars, and finds firm ground",
        "follows it for hours",
      ],
      air: ["Crosswind", "The ground is sliding sideways below.", "climbs into a fair wind", "is blown far off course"],
    },
  },
  obstacle: {
    office: "lookout",
    skill: "perception",
    dc: 13,
    loss: { damage: dice(3, 6), delay: 0.25 },
    words: {
      sea: [
        "Uncharted reef",
        "The water ahead changes colour.",
        "sees the breakers in time",
        "calls too late, and the keel grinds over coral",
      ],
      country: [
        "Rockfall",
        "Pebbles skitter down the slope above.",
        "calls a halt just short of it",
        "looks up too late",
      ],
      desert: [
        "Sinking sand",
        "The ground ahead is oddly smooth.",
        "spots the edge of it",
        "sees nothing until the ground gives way",
      ],
      air: [
        "Hidden peak",
        "Something dark looms in the cloud.",
        "sees the crag in time",
        "calls too late, and rock scrapes the hull",
      ],
    },
  },
  forage: {
    office: "lookout",
    skill: "perception",
    dc: 12,
    gain: { stores: 2 },
    loss: { delay: 0.25 },
    words: {
      sea: [
        "Flotsam",
        "Gulls are wheeling over something far off.",
        "finds sound casks among the wreckage",
        "leads a long search for nothing",
      ],
      country: [
        "Game trail",
        "Fresh tracks cross the road.",
        "runs down a herd of deer",
        "leads a long hunt for nothing",
      ],
      desert: [
        "Lost caravan",
        "Vultures are circling beyond the dunes.",
        "finds sealed jars among the bones",
        "leads a long search for nothing",
      ],
      air: [
        "Wild geese",
        "A great skein is crossing below.",
        "guides the nets into the thick of them",
        "leads a long chase for nothing",
      ],
    },
  },
  breakage: {
    office: "bosun",
    skill: "athletics",
    dc: 12,
    loss: { damage: dice(2, 6), wear: true, stores: -1 },
    words: {
      sea: [
        "Sprung plank",
        "Water is rising in the well.",
        "has it plugged within the hour",
        "cannot reach it before the hold is awash",
      ],
      country: [
        "Flooded ford",
        "The river is running high and brown.",
        "gets everything over on a rope",
        "loses hold of the rope in midstream",
      ],
      desert: [
        "Shifting load",
        "The lashings part on the face of a dune.",
        "holds it until it is made fast",
        "cannot hold it, and it crashes down the slope",
      ],
      air: [
        "Parted stay",
        "A cable snaps with a crack like a whip.",
        "splices it before another goes",
        "cannot stop the rest from tearing loose",
      ],
    },
  },
  fire: {
    office: "gunner",
    skill: "investigation",
    dc: 12,
    loss: { damage: dice(2, 6), hands: dice(0, 1, 1) },
    words: {
      sea: [
        "Smoke in the magazine",
        "There is a smell of burning below.",
        "finds the smouldering rag and drowns it",
        "finds it only when it flares",
      ],
      country: [
        "Fire in the baggage",
        "Smoke curls from among the weapons and lamp oil.",
        "finds the ember and stamps it out",
        "finds it only when it flares",
      ],
    },
  },
  sickness: {
    office: "surgeon",
    skill: "medicine",
    dc: 13,
    loss: { hands: dice(1, 3), delay: 0.25 },
    words: {
      sea: [
        "Fever",
        "The morning watch turns out grey and shivering.",
        "keeps the sick apart, and all recover",
        "cannot stop it from spreading",
      ],
      country: [
        "Marsh fever",
        "The camp wakes grey and shivering.",
        "brews a bark tea, and all recover",
        "cannot stop it from spreading",
      ],
      desert: [
        "Sunstroke",
        "People are stumbling in the noon heat.",
        "gets them shade and salt in time",
        "sees the signs too late",
      ],
    },
  },
  spoilage: {
    office: "surgeon",
    skill: "nature",
    dc: 12,
    loss: { stores: -3 },
    words: {
      sea: [
        "Foul stores",
        "A cask is opened, and it stinks.",
        "sorts the bad from the good",
        "lets the rot spread through the hold",
      ],
      country: [
        "Mould",
        "The flour has a grey bloom on it.",
        "sorts the bad from the good",
        "lets the rot spread through the sacks",
      ],
      desert: [
        "Bad well",
        "The water has a bitter taste.",
        "knows it for poison before a skin is filled",
        "lets it taint the rest",
      ],
    },
  },
  unrest: {
    office: "captain",
    skill: "persuasion",
    dc: 12,
    gain: { morale: 1 },
    loss: { morale: -1, delay: 0.25 },
    words: {
      sea: [
        "Ill omen",
        "A dead albatross lies on the deck, and the watch is muttering.",
        "turns it into a joke",
        "cannot quiet the talk",
      ],
      country: ["Quarrel", "Knives are out over a game of dice.", "has them shake hands", "only makes it worse"],
    },
  },
};

export function hazardsOf(journey: JourneyKind): VoyageHazard[] {
  return Object.entries(KINDS).map(([id, { office, skill, dc, gain, loss, words }]) => {
    const [name, text, passed, failed] = words[journey] ?? words[journey === "air" ? "sea" : "country"];
    return { id, name, text, office, skill, dc, passed: { text: passed, ...gain }, failed: { text: failed, ...loss } };
  });
}
