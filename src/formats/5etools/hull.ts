import { DAMAGE_TYPES, type DamageType, PHYSICAL_ABILITIES, type Size, SIZES } from "../../battle/unit.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import { MAX_HULL_FEET, type ShipStatBlock } from "../../rules/units/ship-stat-block.ts";
import { capitalised, joinWithAnd } from "../../rules/words.ts";
import { quoted } from "../file-error.ts";
import { isRecord } from "../json/is-record.ts";
import { matchWord } from "../json/match-words.ts";
import { entriesOf, type HomebrewEntry, isBlank, itemsOf, scalarText } from "./entry.ts";
import type { ImportLog } from "./import-log.ts";
import { searchable, singleLineOf } from "./plain-text.ts";

const DEFAULTS_BY_SIZE: Readonly<Record<Size, { length: number; beam: number; hp: number }>> = {
  tiny: { length: 5, beam: 5, hp: 10 },
  small: { length: 5, beam: 5, hp: 20 },
  medium: { length: 5, beam: 5, hp: 30 },
  large: { length: 10, beam: 5, hp: 50 },
  huge: { length: 20, beam: 10, hp: 100 },
  gargantuan: { length: 60, beam: 20, hp: 300 },
};
const GARGANTUAN_ON_LAND = { length: 30, beam: 15 } as const;
const DEFAULT_AC = 15;
/** An infernal war machine's armour, before Dexterity. Its stat block leaves the sum to the site. */
const INFERNAL_AC = 19;
const DEFAULT_SCORE = 10;
const FEET_PER_METRE = 3.28;
/** The rules already spare every vehicle these. */
const ALWAYS_IMMUNE: readonly DamageType[] = ["poison", "psychic"];

function sizeIn({ size }: HomebrewEntry, log: ImportLog): Size | undefined {
  const word = scalarText(itemsOf(size)[0]).toLowerCase();
  const found = SIZES.find((each) => word === each || word === each.charAt(0));
  if (word && !found) log.warn(`Size: ${quoted(word)} is not known, so its length decides.`);
  return found;
}

/** Length and then beam: `["60 ft.", "20 ft."]`, or "60 by 20 ft." */
function dimensionsIn({ dimensions }: HomebrewEntry): number[] {
  const text = searchable(
    singleLineOf(isRecord(dimensions) ? [dimensions.length, dimensions.beam ?? dimensions.width] : dimensions),
  );
  const unit = /\d ?(?:m\b|met(?:er|re))/.test(text) && !/ft|feet/.test(text) ? FEET_PER_METRE : 1;
  const numbers = text.replaceAll(/\([^()]*\)/g, "").match(/\d+(?:[.,]\d+)?/g) ?? [];
  return numbers.slice(0, 2).map((digits) => Math.round(Number(digits.replace(",", ".")) * unit));
}

export function readDimensions(
  vehicle: HomebrewEntry,
  onLand: boolean,
  log: ImportLog,
): Pick<ShipStatBlock, "length" | "beam" | "size"> {
  const given = sizeIn(vehicle, log);
  const [long, wide] = dimensionsIn(vehicle);
  const size =
    given ?? SIZES.slice(2).find((each) => DEFAULTS_BY_SIZE[each].length >= (long ?? Infinity)) ?? "gargantuan";
  if (long === undefined) {
    const { length, beam } = onLand && size === "gargantuan" ? GARGANTUAN_ON_LAND : DEFAULTS_BY_SIZE[size];
    const lack = isBlank(vehicle.dimensions) ? "No dimensions are given" : "Its dimensions cannot be read";
    log.warn(`${lack}; assumed ${length} ft by ${beam} ft, for a ${capitalised(size)} vehicle.`);
    return { length, beam, size };
  }
  const length = log.roundToFiveFeet("length", long, [FEET_STEP, MAX_HULL_FEET]);
  const beam =
    wide === undefined
      ? Math.ceil(length / 4 / FEET_STEP) * FEET_STEP
      : log.roundToFiveFeet("beam", wide, [FEET_STEP, MAX_HULL_FEET]);
  if (wide === undefined) log.warn(`No beam is given; assumed ${beam} ft.`);
  return { length, beam, size };
}

export function readAbilityScores(vehicle: HomebrewEntry, log: ImportLog): ShipStatBlock["scores"] {
  const scores = PHYSICAL_ABILITIES.map((ability) =>
    log.optionalNumber("", capitalised(ability), vehicle[ability.slice(0, 3)], [0, 30]),
  );
  const missing = PHYSICAL_ABILITIES.filter((_, index) => scores[index] === undefined).map(capitalised);
  if (missing.length > 0) log.warn(`${joinWithAnd(missing)}: assumed ${DEFAULT_SCORE}.`);
  const [strength = DEFAULT_SCORE, dexterity = DEFAULT_SCORE, constitution = DEFAULT_SCORE] = scores;
  return { strength, dexterity, constitution };
}

/** Plain damage types are played. One with a condition, such as "from nonmagical attacks", is a note. */
function readDamageTypes(vehicle: HomebrewEntry, key: string, label: string, log: ImportLog): DamageType[] {
  const types = itemsOf(vehicle[key]).flatMap((item) => {
    const type = matchWord(scalarText(item), DAMAGE_TYPES);
    if (type) return type;
    const text = isRecord(item)
      ? singleLineOf([item.prenote, itemsOf(item[key]).map(scalarText).join(", "), item.note, item.special])
      : singleLineOf(item);
    log.note(label, text);
    if (text) log.warn(`${label} ${quoted(text)}: not played. It is a note.`);
    return [];
  });
  return [...new Set(types)];
}

export function readHull(
  vehicle: HomebrewEntry,
  size: Size,
  infernalDexterity: number | undefined,
  log: ImportLog,
): ShipStatBlock["hull"] {
  const [hull = {}] = entriesOf(vehicle.hull);
  const [pool = {}] = entriesOf(vehicle.hp);
  const infernal = infernalDexterity === undefined ? undefined : INFERNAL_AC + Math.floor((infernalDexterity - 10) / 2);
  const given = {
    ac: hull.ac ?? vehicle.ac ?? infernal,
    hp: hull.hp ?? vehicle.hp,
    dt: hull.dt ?? pool.dt ?? vehicle.dt,
  };
  const defence = log.defence("hull", given, { ac: DEFAULT_AC, hp: DEFAULTS_BY_SIZE[size].hp });
  const material = itemsOf(hull.acfrom ?? entriesOf(vehicle.ac)[0]?.from).map(singleLineOf);
  log.note("hull", capitalised(material.join(", ")));
  log.note("hull", singleLineOf(hull.hpnote));
  if (!isBlank(pool.mt)) {
    log.note("hull", `Mishap threshold ${singleLineOf(pool.mt)}`);
    log.warn("Mishaps are not played. Its mishap threshold is a note.");
  }
  return {
    ...defence,
    immune: readDamageTypes(vehicle, "immune", "Immune to", log).filter((type) => !ALWAYS_IMMUNE.includes(type)),
    resistant: readDamageTypes(vehicle, "resist", "Resists", log),
    vulnerable: readDamageTypes(vehicle, "vulnerable", "Vulnerable to", log),
  };
}
