import type { EncounterKind } from "./request.ts";

// The words of each kind of encounter. In them, {place} is where it happens, {leader} is the enemy's leading unit,
// {chief} is the person in command, {enemy} is the whole force, and {round} is the last round of its clock.

type Choices = readonly [string, ...string[]];

export interface Story {
  readonly label: string;
  /** How it plays, for the form. */
  readonly hint: string;
  /** The enemy's side. */
  readonly side: string;
  readonly titles: Choices;
  readonly openings: Choices;
  /** What the company must do, said to the players. */
  readonly task: string;
  /** Said when the clock runs out. */
  readonly timeUp?: string;
  readonly vehicleNames: readonly string[];
  /** What goes before its chief's name. */
  readonly ranks: Choices;
  /** For a chief on foot who is no person, in place of a rank and a name. */
  readonly bruteNames?: Choices;
  /** What is won besides the enemy's own belongings: its share in coin, and the goods that make up the rest. */
  readonly loot: { readonly richness: number; readonly inCoin: number; readonly goods: readonly [Goods, ...Goods[]] };
}

/** A name, the pounds that one weighs, and its worth in gold pieces. */
export type Goods = readonly [name: string, pounds: number, gold: number];

function names(list: string): string[] {
  return list.split(/,\s+/);
}

const OUTLAW_CRAFT = names(`Black Shrike, Widow's Due, Red Lamprey, Gallows Jest, Cutlass Kate, Grinning Eel, Ill Wind,
  Magpie, Last Laugh, Sea Wolf, Broken Oath, Carrion Crow, Rattlebones`);
const NAVY_CRAFT = names(`Vigilant, Steadfast, Crown's Reach, Implacable, Halberd, Lord Warden, Sentinel, Dauntless,
  Argent Lion, Tribune, Audacious, Palisade, Queen's Writ`);
const TRADE_CRAFT = names(`Fair Return, Golden Sheaf, Prosperity, Good Measure, Amber Rose, Patient Ox, Two Sisters,
  Honest Penny, Marigold, Bounty of Essen, Swift Ledger, Silver Thimble, Providence`);

const PLUNDER: Story["loot"] = {
  richness: 1,
  inCoin: 0.6,
  goods: [
    ["Cask of brandy", 60, 12],
    ["Stolen silver plate", 4, 25],
    ["Bolt of silk", 8, 40],
  ],
};
const PAY_CHEST: Story["loot"] = {
  richness: 0.8,
  inCoin: 0.8,
  goods: [
    ["Stand of arms", 20, 15],
    ["Case of charts", 5, 30],
  ],
};
const TROPHIES: Story["loot"] = {
  richness: 0.8,
  inCoin: 0,
  goods: [
    ["Monster's hide", 40, 30],
    ["Trophy fang", 2, 15],
  ],
};
const CARGO: Story["loot"] = {
  richness: 2,
  inCoin: 0.25,
  goods: [
    ["Sack of pepper", 25, 50],
    ["Bolt of silk", 8, 40],
    ["Chest of tea", 40, 20],
    ["Jar of indigo", 10, 30],
  ],
};

const PIRATES: Story = {
  label: "Pirates",
  hint: "They come straight at you, and mean to board. Beat their leader and the rest give up.",
  side: "pirates",
  titles: ["Black Flag off {place}", "The Wolves of {place}", "No Quarter at {place}"],
  openings: [
    "The stranger off {place} hauls down a merchant's colours and runs up black ones. It is {chief}, with {enemy}, and the rail is thick with boarders.",
    "You hear them off {place} before you can count them: cutlasses, beating on a rail. {chief} is bearing down on you with {enemy}.",
  ],
  task: "Sink or take {leader}, and the fight is over.",
  vehicleNames: OUTLAW_CRAFT,
  ranks: ["Captain", "Red", "Mad", "Black"],
  loot: PLUNDER,
};
const NAVY: Story = {
  label: "Navy",
  hint: "A stand-up fight at broadside range, against trained officers.",
  side: "navy",
  titles: ["The Action off {place}", "The Blockade of {place}", "Heave To at {place}"],
  openings: [
    "A warning shot skips across your bow off {place}. {chief} has {enemy}, a warrant with your names on it, and every weapon run out.",
    "Drums are beating to quarters off {place}. {chief} draws level with {enemy}, and signals you to strike or be sunk.",
  ],
  task: "Sink, take or drive off every ship.",
  vehicleNames: NAVY_CRAFT,
  ranks: ["Captain", "Commander", "Commodore"],
  loot: PAY_CHEST,
};
const SEA_MONSTER: Story = {
  label: "Monster",
  hint: "Something big and hungry goes for your hull. It takes no prisoners.",
  side: "monsters",
  titles: ["The Terror of {place}", "What Lives off {place}", "Teeth at {place}"],
  openings: [
    "The gulls that have followed you since {place} are suddenly gone. Then the lookout screams, and you see why: {enemy}.",
    "Broken planks drift past you off {place}, with tooth marks in them. What made the marks has not gone far: {enemy}.",
  ],
  task: "Kill or be eaten.",
  vehicleNames: [],
  ranks: [""],
  loot: TROPHIES,
};
const CONVOY: Story = {
  label: "Convoy",
  hint: "You are the hunter. Stop a rich merchant before help comes.",
  side: "convoy",
  titles: ["The {place} Convoy", "A Prize off {place}", "Rich Pickings at {place}"],
  openings: [
    "Your informer was worth the money. Here off {place} you find {enemy}, and {leader} is so laden that her scuppers are awash.",
    "You round {place} and come upon {enemy}. A signal rocket goes up from {leader}, and far away another answers it.",
  ],
  task: "Take or cripple {leader} by the end of round {round}, when the guard ships come up.",
  timeUp: "The guard ships come up as round {round} ends, and {leader} is safe.",
  vehicleNames: TRADE_CRAFT,
  ranks: ["Master"],
  loot: CARGO,
};
const SEA_AMBUSH: Story = {
  label: "Ambush",
  hint: "They are close on both sides, and act first. Hold out, or beat their leader.",
  side: "wreckers",
  titles: ["The Trap at {place}", "False Lights off {place}", "The Jaws of {place}"],
  openings: [
    "What you took for a wreck off {place} throws off its rags of canvas. {chief} has been waiting for you with {enemy}.",
    "The pilot swore that the passage by {place} was safe, and now the pilot is over the side and swimming. {chief} is upon you with {enemy}.",
  ],
  task: "Beat {leader}, or hold out through round {round}, when the tide carries you clear.",
  timeUp: "The tide turns as round {round} ends, and carries the company clear.",
  vehicleNames: OUTLAW_CRAFT,
  ranks: ["Captain", "Old", "Silent"],
  loot: PLUNDER,
};

export const SEA_STORIES: Readonly<Record<EncounterKind, Story>> = {
  pirates: PIRATES,
  navy: NAVY,
  monster: SEA_MONSTER,
  convoy: CONVOY,
  ambush: SEA_AMBUSH,
};

export const LAND_STORIES: Readonly<Record<EncounterKind, Story>> = {
  pirates: {
    ...PIRATES,
    label: "Bandits",
    hint: "They bar the road and come straight at you. Beat their leader and the rest give up.",
    side: "bandits",
    titles: ["The Toll at {place}", "The Wolves of {place}", "Hold-up at {place}"],
    openings: [
      "The road by {place} has a new toll, and it is everything that you own. Here to collect it you find {enemy}.",
      "A whistle sounds at {place}, and another answers. Across your way you see {enemy}, in no hurry at all.",
    ],
    task: "Beat {leader}, and the fight is over.",
    ranks: ["Red", "Mad", "Black", "Smiling"],
  },
  navy: {
    ...NAVY,
    label: "Soldiers",
    hint: "A stand-up fight against an armoured line that does not run.",
    side: "soldiers",
    titles: ["The Patrol at {place}", "The Stand at {place}", "A Warrant at {place}"],
    openings: [
      "A trumpet sounds at {place}, and a herald reads out your names. The law has sent {enemy}.",
      "Sun-faded banners line the way at {place}. Under them, in good order, you see {enemy}.",
    ],
    task: "Beat them all.",
    ranks: ["Captain", "Sergeant", "Marshal"],
  },
  monster: {
    ...SEA_MONSTER,
    hint: "Something big and hungry has your scent. It takes no prisoners.",
    titles: ["The Terror of {place}", "What Lives at {place}", "Teeth at {place}"],
    openings: [
      "Nothing has sung or stirred since you came to {place}. Now you see why: {enemy}.",
      "The bones by the road at {place} are fresh, and have been cracked for the marrow. You look up from them and see {enemy}.",
    ],
  },
  convoy: {
    ...CONVOY,
    label: "Caravan",
    hint: "You are the hunter. Beat a rich caravan's master before help comes.",
    side: "caravan",
    titles: ["The {place} Caravan", "The Strongbox at {place}", "Rich Pickings at {place}"],
    openings: [
      "Your informer was worth the money. The caravan has reached {place}, and with it you count {enemy}.",
      "Deep ruts lead you to {place}, and to {enemy}. A horn is blown, and far away another answers it.",
    ],
    task: "Beat {leader} by the end of round {round}, when the patrol comes up.",
    timeUp: "The patrol comes up as round {round} ends, and the caravan is safe.",
  },
  ambush: {
    ...SEA_AMBUSH,
    side: "ambushers",
    titles: ["The Trap at {place}", "Ambush at {place}", "The Jaws of {place}"],
    openings: [
      "The way narrows at {place}, and a stone rolls down where nothing should have moved it. Out of hiding burst {enemy}.",
      "The tracks that you were following at {place} simply stop. You have just time to wonder why, and then you see {enemy}.",
    ],
    task: "Beat {leader}, or hold out through round {round}, when they lose heart.",
    timeUp: "The ambushers lose heart as round {round} ends.",
    bruteNames: ["Gorrak", "Skarn", "Old Ironjaw", "Vashka", "Mulgrim", "Hesk"],
  },
};

export const PLACES = {
  sea: ["Gannet Head", "Cape Farthing", "Saltmarrow", "Tern Island", "Candle Rock", "Mermaid Bank", "Point Mercy"],
  land: ["Crow's Cross", "Hazel Ford", "Gibbet Hill", "Thornwick", "Miller's Gap", "Blackbriar", "Tinker's Mile"],
  desert: ["Bitter Wells", "Vulture Rock", "Saffron Gap", "Anvil Flats", "Jackal Pass", "Ember Ridge", "Dry Mercy"],
} as const;

export const FIRST_NAMES = names(
  "Maren, Osric, Talia, Bram, Isaude, Corvin, Nessa, Joric, Yeva, Dunstan, Zora, Halvard",
);
export const SURNAMES = names("Vane, Harrow, Quill, Stroud, Marlin, Ashby, Rook, Teague, Locke, Sorrel, Crake, Dray");
