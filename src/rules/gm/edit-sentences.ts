import type { Unit } from "../../battle/unit.ts";
import { signed } from "../../dice/notation.ts";
import type { Trait, TraitValue } from "../types/trait.ts";
import { traitValue } from "../units/traits.ts";
import { capitalised, counted, joinWithAnd, unhyphenated } from "../words.ts";

/** What follows a unit's name when a flag goes on, and off. Any other flag's label can follow "is". */
const FLAG_PHRASES: Readonly<Record<string, readonly [string, string]>> = {
  hidden: ["is hidden from the players", "is revealed to the players"],
  lantern: ["shows its lanterns", "shows no light"],
  fireShip: ["is now a fire ship", "is no longer a fire ship"],
  dead: ["is dead", "is alive again"],
  surrendered: ["surrenders", "takes back its surrender"],
  swims: ["can now swim", "no longer has a swim speed"],
  boatmanship: ["can now handle a sail", "can no longer handle a sail"],
  alwaysDodges: ["now always dodges", "no longer always dodges"],
  mountedCombatant: ["is now driven by a Mounted Combatant", "is no longer driven by a Mounted Combatant"],
  shielding: ["is now shielded by its driver", "is no longer shielded by its driver"],
  pilot: ["now has a pilot", "no longer has a pilot"],
  battleBonus: ["now gains AC from its battle focus", "no longer gains AC from its battle focus"],
};

/** For the values whose labels would not make a sentence. */
const VALUE_PHRASES: Readonly<Record<string, (value: string, number: number) => string>> = {
  name: (name) => `is renamed ${name}`,
  side: (side) => `joins ${capitalised(side)}`,
  initiative: (value) => `now acts on initiative ${value}`,
  hp: (_, hp) => `now has ${counted(hp, "hit point")}`,
  maxHp: (value) => `now has ${value} max HP`,
  tempHp: (_, hp) => `now has ${counted(hp, "temporary hit point")}`,
  flooding: (value) => `is flooded to stage ${value}`,
  crew: (value) => `now has a crew of ${value}`,
  injured: (_, hands) => `now has ${counted(hands, "wounded hand")}`,
  morale: (value) => `now has a ${value} crew`,
  speed: (value) => `now has a speed of ${value} ft`,
  altitude: (value) => `is now ${value} ft up`,
  attackBonus: (_, bonus) => `now has ${signed(bonus)} to hit`,
  attacks: (_, attacks) => `now makes ${counted(attacks, "attack")} a turn`,
  reactions: (value) => `now ${value} takes a reaction`,
  role: (role) => `is now ${role === "passenger" ? "a passenger" : role}`,
  tilesLong: (_, tiles) => `is now ${counted(tiles, "epic tile")} long`,
  tilesWide: (_, tiles) => `is now ${counted(tiles, "epic tile")} wide`,
  ironwood: (value) => `now gains ${unhyphenated(value)} from its ironwood`,
  cores: (_, cores) => `now has ${counted(cores, "core")} fitted`,
  traded: (_, slots) => `now gives ${counted(slots, "slot")} to cargo`,
};

const IN_FEET = ["reach", "range", "length", "beam"];

const BLANK_PHRASES: Readonly<Record<string, string>> = {
  tilesLong: "has its usual length in epic tiles again",
  tilesWide: "has its usual width in epic tiles again",
  side: "is now on no side",
  flooding: "is dry again",
  initiative: "rolls for its initiative",
  reactions: "is now asked before each reaction",
};

/** A label in mid-sentence, with any unit of measure taken off its end. */
function nounOf({ key, label }: Trait): { noun: string; measure: string } {
  const [noun = label, measure = IN_FEET.includes(key) ? "ft" : ""] = label.split(/ \(|\)|, (?=%)| in (?=feet)/);
  const isName = /^(AC|Strength|Dexterity|Constitution|Intelligence|Wisdom|Charisma)\b/.test(noun);
  return { noun: isName ? noun : noun.charAt(0).toLowerCase() + noun.slice(1), measure: measure.replace(/^\w/, " $&") };
}

/** "ballista ×2 and mangonel" */
function listInWords(items: readonly string[]): string {
  return joinWithAnd(
    [...new Set(items)].map((item) => {
      const count = items.filter((each) => each === item).length;
      return `${unhyphenated(item)}${count > 1 ? ` ×${count}` : ""}`;
    }),
  );
}

function phraseFor(trait: Trait, value: TraitValue): string | undefined {
  const { key } = trait;
  if (typeof value === "boolean")
    return FLAG_PHRASES[key]?.[value ? 0 : 1] ?? `is ${value ? "now" : "no longer"} ${nounOf(trait).noun}`;
  return value === null ? BLANK_PHRASES[key] : VALUE_PHRASES[key]?.(String(value), Number(value));
}

function sentenceFor(name: string, trait: Trait, value: TraitValue): string {
  const phrase = phraseFor(trait, value);
  if (phrase) return `${name} ${phrase}.`;
  const { noun, measure } = nounOf(trait);
  const isPlural = /[^su]s$/.test(noun);
  const isList = typeof value === "object" && value !== null;
  if (isList ? value.length === 0 : value === null && trait.blank === "none") return `${name} now has no ${noun}.`;
  if (value === null) return `${name} has its usual ${noun} again.`;
  if (isPlural && typeof value === "number") return `${name} now has ${counted(value, noun.slice(0, -1))}.`;
  const words = isList ? listInWords(value) : trait.kind === "choice" ? unhyphenated(String(value)) : value;
  return `${name}'s ${noun} ${isPlural ? "are" : "is"} now ${words}${measure}.`;
}

/** One plain sentence for each trait that the GM has changed. A new name comes first, and the rest use it. */
export function editInSentences(before: Unit, after: Unit, traits: readonly Trait[]): string {
  return traits
    .map((trait) => sentenceFor(trait.key === "name" ? before.name : after.name, trait, traitValue(after, trait.key)))
    .join(" ");
}
