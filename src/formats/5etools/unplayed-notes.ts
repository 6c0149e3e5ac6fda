import { closest, distance } from "fastest-levenshtein";
import { ABILITIES } from "../../battle/unit.ts";
import { capitalised, formatGold, onlyStrings } from "../../rules/words.ts";
import { quoted } from "../file-error.ts";
import { isRecord } from "../json/is-record.ts";
import { normalizeWord } from "../json/match-words.ts";
import { entriesOf, type HomebrewEntry, isBlank, itemsOf, scalarText } from "./entry.ts";
import type { ImportLog } from "./import-log.ts";
import { bodyOf, plainTextOf, singleLineOf } from "./plain-text.ts";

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
const KNOWN_KEYS =
  `name source page vehicleType terrain size dimensions capCrew capCrewNote capPassenger capCreature capCargo
  pace speed cost weight str dex con int wis cha ac hp dt hull control movement weapon station actionStation action
  actionEntries actionThresholds immune resist vulnerable conditionImmune entries fluff`.split(/\s+/);
const PART_KEYS =
  "name type ac acFrom hp hpNote dt mt count crew costs size isControl speed locomotion entries action".split(" ");
/** Keys that matter only to the site and its exports. */
const SITE_KEYS =
  /^(?:has|token|foundry|srd|basicrules|legacy|isnpc|isnamed|iscopy|altart|soundclip|uniqueid|reprinted|isreprinted|versions|objecttype)|(?:sources|tags)$/;

function valueText(value: unknown): string {
  if (Array.isArray(value)) return value.map(valueText).filter(Boolean).join(", ");
  if (!isRecord(value)) return value === true ? "yes" : singleLineOf(value);
  return singleLineOf(value) && (value.entries ?? value.entry)
    ? singleLineOf(value)
    : Object.entries(value)
        .map(([key, each]) => `${key} ${valueText(each)}`)
        .join(", ");
}

export function priceOf(copper: unknown): string {
  const price = Number(scalarText(copper));
  return price > 0 ? formatGold(price / COPPER_IN_GOLD) : valueText(copper);
}

function withUnit(value: unknown, unit: string): string {
  const text = valueText(value);
  return /[\d½¼¾]$/.test(text) ? `${text} ${unit}` : text;
}

/** Warns of a key that is nearly a known one, and gives those that are not known. */
function unknownKeys(entry: HomebrewEntry, known: readonly string[], place: string, log: ImportLog): string[] {
  const spellings = known.map(normalizeWord);
  const unknown = Object.keys(entry).filter((key) => !spellings.includes(key) && !SITE_KEYS.test(key));
  for (const key of unknown.filter(({ length }) => length < 30)) {
    const near = closest(key, spellings);
    if (distance(key, near) <= (key.length > 5 ? 2 : 1) && entry[near] === undefined && !["cr", "type"].includes(key))
      log.warn(`${quoted(key)}${place} is not a known key. Did you mean "${known[spellings.indexOf(near)]}"?`);
  }
  return unknown;
}

export function noteUnplayedFields(vehicle: HomebrewEntry, cargoUnit: string, log: ImportLog): void {
  for (const [key, suffix] of Object.entries(PASSAGES))
    for (const plotted of itemsOf(vehicle[key])) {
      const name = isRecord(plotted) ? singleLineOf(plotted.name) : "";
      log.note(`${name || key}${suffix}`, isRecord(plotted) ? bodyOf(plotted) : plainTextOf(plotted));
    }
  log.note("Description", plainTextOf([vehicle.entries, vehicle.fluff]));
  log.note("Cost", priceOf(vehicle.cost));
  log.note(
    "Cargo",
    withUnit(vehicle.capcargo, Number(scalarText(vehicle.capcargo)) === 1 && cargoUnit === "tons" ? "ton" : cargoUnit),
  );
  log.note("Weight", withUnit(vehicle.weight, "lb"));
  log.note("Travel pace", withUnit(vehicle.pace, "miles an hour"));
  const mentalScores = ABILITIES.slice(3).map((ability) => {
    const key = ability.slice(0, 3);
    return Number(scalarText(vehicle[key])) > 0 && `${capitalised(key)} ${scalarText(vehicle[key])}`;
  });
  log.note("Scores", onlyStrings(mentalScores).join(", "));
  log.note("Condition immunities", valueText(vehicle.conditionimmune));
  for (const key of unknownKeys(vehicle, [...KNOWN_KEYS, ...Object.keys(PASSAGES)], "", log))
    if (!isBlank(vehicle[key])) log.note(key, valueText(vehicle[key]));
  for (const list of ["hull", "control", "movement", "weapon", "station"])
    for (const part of entriesOf(vehicle[list])) unknownKeys(part, PART_KEYS, ` under "${list}"`, log);
}
