import { DAMAGE_TYPES, type DamageType, PHYSICAL, type Size, SIZES } from "../../battle/unit.ts";
import { PACE } from "../../rules/course.ts";
import { LONGEST_HULL, type ShipBlock } from "../../rules/ship-block.ts";
import { allOf, capitalised } from "../../rules/words.ts";
import { isRecord, matching, quoted } from "../as-typed.ts";
import { entriesOf, type Entry, isBlank, itemsOf, wordOf } from "./entry.ts";
import { lineOf, searchable } from "./prose.ts";
import type { Reading } from "./reading.ts";

const USUAL: Readonly<Record<Size, { length: number; beam: number; hp: number }>> = {
  tiny: { length: 5, beam: 5, hp: 10 },
  small: { length: 5, beam: 5, hp: 20 },
  medium: { length: 5, beam: 5, hp: 30 },
  large: { length: 10, beam: 5, hp: 50 },
  huge: { length: 20, beam: 10, hp: 100 },
  gargantuan: { length: 60, beam: 20, hp: 300 },
};
const GARGANTUAN_ON_LAND = { length: 30, beam: 15 } as const;
const USUAL_AC = 15;
/** An infernal war machine's armour, before Dexterity. Its stat block leaves the sum to the site. */
const INFERNAL_AC = 19;
const USUAL_SCORE = 10;
const FEET_IN_A_METRE = 3.28;
/** The rules already spare every vehicle these. */
const HARMLESS: readonly DamageType[] = ["poison", "psychic"];

function sizeIn({ size }: Entry, reading: Reading): Size | undefined {
  const word = wordOf(itemsOf(size)[0]).toLowerCase();
  const found = SIZES.find((each) => word === each || word === each.charAt(0));
  if (word && !found) reading.warn(`Size: ${quoted(word)} is not known, so its length decides.`);
  return found;
}

/** Length and then beam: `["60 ft.", "20 ft."]`, or "60 by 20 ft." */
function measuresIn({ dimensions }: Entry): number[] {
  const text = searchable(
    lineOf(isRecord(dimensions) ? [dimensions.length, dimensions.beam ?? dimensions.width] : dimensions),
  );
  const unit = /\d ?(?:m\b|met(?:er|re))/.test(text) && !/ft|feet/.test(text) ? FEET_IN_A_METRE : 1;
  const numbers = text.replaceAll(/\([^()]*\)/g, "").match(/\d+(?:[.,]\d+)?/g) ?? [];
  return numbers.slice(0, 2).map((digits) => Math.round(Number(digits.replace(",", ".")) * unit));
}

export function spaceOf(
  vehicle: Entry,
  onLand: boolean,
  reading: Reading,
): Pick<ShipBlock, "length" | "beam" | "size"> {
  const given = sizeIn(vehicle, reading);
  const [long, wide] = measuresIn(vehicle);
  const size = given ?? SIZES.slice(2).find((each) => USUAL[each].length >= (long ?? Infinity)) ?? "gargantuan";
  if (long === undefined) {
    const { length, beam } = onLand && size === "gargantuan" ? GARGANTUAN_ON_LAND : USUAL[size];
    const lack = isBlank(vehicle.dimensions) ? "No dimensions are given" : "Its dimensions cannot be read";
    reading.warn(`${lack}; assumed ${length} ft by ${beam} ft, for a ${capitalised(size)} vehicle.`);
    return { length, beam, size };
  }
  const length = reading.paced("length", long, [PACE, LONGEST_HULL]);
  const beam =
    wide === undefined ? Math.ceil(length / 4 / PACE) * PACE : reading.paced("beam", wide, [PACE, LONGEST_HULL]);
  if (wide === undefined) reading.warn(`No beam is given; assumed ${beam} ft.`);
  return { length, beam, size };
}

export function scoresOf(vehicle: Entry, reading: Reading): ShipBlock["scores"] {
  const scores = PHYSICAL.map((ability) =>
    reading.optional("", capitalised(ability), vehicle[ability.slice(0, 3)], [0, 30]),
  );
  const missing = PHYSICAL.filter((_, place) => scores[place] === undefined).map(capitalised);
  if (missing.length > 0) reading.warn(`${allOf(missing)}: assumed ${USUAL_SCORE}.`);
  const [strength = USUAL_SCORE, dexterity = USUAL_SCORE, constitution = USUAL_SCORE] = scores;
  return { strength, dexterity, constitution };
}

/** Plain damage types are played. One with a condition, such as "from nonmagical attacks", is a note. */
function typesUnder(vehicle: Entry, key: string, label: string, reading: Reading): DamageType[] {
  const types = itemsOf(vehicle[key]).flatMap((item) => {
    const type = matching(wordOf(item), DAMAGE_TYPES);
    if (type) return type;
    const text = isRecord(item)
      ? lineOf([item.prenote, itemsOf(item[key]).map(wordOf).join(", "), item.note, item.special])
      : lineOf(item);
    reading.note(label, text);
    if (text) reading.warn(`${label} ${quoted(text)}: not played. It is a note.`);
    return [];
  });
  return [...new Set(types)];
}

export function hullOf(
  vehicle: Entry,
  size: Size,
  infernalDexterity: number | undefined,
  reading: Reading,
): ShipBlock["hull"] {
  const [hull = {}] = entriesOf(vehicle.hull);
  const [pool = {}] = entriesOf(vehicle.hp);
  const infernal = infernalDexterity === undefined ? undefined : INFERNAL_AC + Math.floor((infernalDexterity - 10) / 2);
  const given = {
    ac: hull.ac ?? vehicle.ac ?? infernal,
    hp: hull.hp ?? vehicle.hp,
    dt: hull.dt ?? pool.dt ?? vehicle.dt,
  };
  const defence = reading.defence("hull", given, { ac: USUAL_AC, hp: USUAL[size].hp });
  const material = itemsOf(hull.acfrom ?? entriesOf(vehicle.ac)[0]?.from).map(lineOf);
  reading.note("hull", capitalised(material.join(", ")));
  reading.note("hull", lineOf(hull.hpnote));
  if (!isBlank(pool.mt)) {
    reading.note("hull", `Mishap threshold ${lineOf(pool.mt)}`);
    reading.warn("Mishaps are not played. Its mishap threshold is a note.");
  }
  return {
    ...defence,
    immune: typesUnder(vehicle, "immune", "Immune to", reading).filter((type) => !HARMLESS.includes(type)),
    resistant: typesUnder(vehicle, "resist", "Resists", reading),
    vulnerable: typesUnder(vehicle, "vulnerable", "Vulnerable to", reading),
  };
}
