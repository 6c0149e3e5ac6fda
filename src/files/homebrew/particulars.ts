import { closest, distance } from "fastest-levenshtein";
import { ABILITIES } from "../../battle/unit.ts";
import { capitalised, gold, texts } from "../../rules/words.ts";
import { isRecord, quoted } from "../as-typed.ts";
import { plain } from "../json-text.ts";
import { entriesOf, type Entry, isBlank, itemsOf, wordOf } from "./entry.ts";
import { bodyOf, lineOf, proseOf } from "./prose.ts";
import type { Reading } from "./reading.ts";

// All that a vehicle's entry holds and no rule plays.

const COPPER_IN_GOLD = 100;
/** Lists of named passages, with what is added to each name. */
const PASSAGES = {
  trait: "",
  other: "",
  bonus: " (bonus action)",
  reaction: " (reaction)",
  legendary: " (legendary)",
  mythic: " (mythic)",
  variant: " (variant)",
  spellcasting: "",
};
const KNOWN =
  `name source page vehicleType terrain size dimensions capCrew capCrewNote capPassenger capCreature capCargo
  pace speed cost weight str dex con int wis cha ac hp dt hull control movement weapon station actionStation action
  actionEntries actionThresholds immune resist vulnerable conditionImmune entries fluff`.split(/\s+/);
const PART_KEYS =
  "name type ac acFrom hp hpNote dt mt count crew costs size isControl speed locomotion entries action".split(" ");
/** Keys that matter only to the site and its exports. */
const SITE_KEYS =
  /^(?:has|token|foundry|srd|basicrules|legacy|isnpc|isnamed|iscopy|altart|soundclip|uniqueid|reprinted|isreprinted|versions|objecttype)|(?:sources|tags)$/;

function inWords(value: unknown): string {
  if (Array.isArray(value)) return value.map(inWords).filter(Boolean).join(", ");
  if (!isRecord(value)) return value === true ? "yes" : lineOf(value);
  return lineOf(value) && (value.entries ?? value.entry)
    ? lineOf(value)
    : Object.entries(value)
        .map(([key, each]) => `${key} ${inWords(each)}`)
        .join(", ");
}

export function priceOf(copper: unknown): string {
  const price = Number(wordOf(copper));
  return price > 0 ? gold(price / COPPER_IN_GOLD) : inWords(copper);
}

function measured(value: unknown, unit: string): string {
  const text = inWords(value);
  return /[\d½¼¾]$/.test(text) ? `${text} ${unit}` : text;
}

/** Warns of a key that is nearly a known one, and gives those that are not known. */
function strangeKeys(entry: Entry, known: readonly string[], place: string, reading: Reading): string[] {
  const spellings = known.map(plain);
  const strange = Object.keys(entry).filter((key) => !spellings.includes(key) && !SITE_KEYS.test(key));
  for (const key of strange.filter(({ length }) => length < 30)) {
    const near = closest(key, spellings);
    if (distance(key, near) <= (key.length > 5 ? 2 : 1) && entry[near] === undefined && !["cr", "type"].includes(key))
      reading.warn(`${quoted(key)}${place} is not a known key. Did you mean "${known[spellings.indexOf(near)]}"?`);
  }
  return strange;
}

export function noteParticulars(vehicle: Entry, cargoUnit: string, reading: Reading): void {
  for (const [key, suffix] of Object.entries(PASSAGES))
    for (const passage of itemsOf(vehicle[key])) {
      const name = isRecord(passage) ? lineOf(passage.name) : "";
      reading.note(`${name || key}${suffix}`, isRecord(passage) ? bodyOf(passage) : proseOf(passage));
    }
  reading.note("Description", proseOf([vehicle.entries, vehicle.fluff]));
  reading.note("Cost", priceOf(vehicle.cost));
  reading.note(
    "Cargo",
    measured(vehicle.capcargo, Number(wordOf(vehicle.capcargo)) === 1 && cargoUnit === "tons" ? "ton" : cargoUnit),
  );
  reading.note("Weight", measured(vehicle.weight, "lb"));
  reading.note("Travel pace", measured(vehicle.pace, "miles an hour"));
  const mind = ABILITIES.slice(3).map((ability) => {
    const key = ability.slice(0, 3);
    return Number(wordOf(vehicle[key])) > 0 && `${capitalised(key)} ${wordOf(vehicle[key])}`;
  });
  reading.note("Scores", texts(mind).join(", "));
  reading.note("Condition immunities", inWords(vehicle.conditionimmune));
  for (const key of strangeKeys(vehicle, [...KNOWN, ...Object.keys(PASSAGES)], "", reading))
    if (!isBlank(vehicle[key])) reading.note(key, inWords(vehicle[key]));
  for (const list of ["hull", "control", "movement", "weapon", "station"])
    for (const part of entriesOf(vehicle[list])) strangeKeys(part, PART_KEYS, ` under "${list}"`, reading);
}
