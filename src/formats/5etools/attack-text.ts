import {
  ABILITIES,
  DAMAGE_TYPES,
  type DamageType,
  type ExtraDamage,
  MAX_EXTRA_ROLLS,
  MAX_RANGE_FEET,
  type Weapon,
} from "../../battle/unit.ts";
import { parseDice } from "../../dice/notation.ts";
import { MAX_AREA_FEET } from "../../grid/area-template.ts";
import { FEET_STEP } from "../../rules/movement/course.ts";
import type { ImportLog } from "./import-log.ts";
import { numberWordsToDigits } from "./plain-text.ts";

export type ParsedAttack = Pick<
  Weapon,
  "style" | "bonus" | "range" | "damage" | "damageType" | "extraDamage" | "blast" | "doubleToObjects"
>;

const DEFAULTS = { bonus: 6, normal: 120, long: 480 } as const;
const FEET = String.raw`[ -]?(?:ft\b\.?|feet|foot|')`;
const NUMBER = String.raw`(?<![\d.])(\d{1,6})`;
const pattern = (source: string): RegExp => new RegExp(source);

const BONUS =
  /([+-]) ?(\d{1,2}) to hit|attack(?: roll)?: ?([+-]?) ?(\d{1,2})\b(?! ?(?:ft|feet|d\d))|(?<![\w)] ?)([+-])(\d{1,2}),? (?:range|reach)/;
const RANGE = pattern(String.raw`ranged?(?: of|:)? \(?${NUMBER}(?:${FEET})?(?: ?/ ?(\d{1,6}))?`);
const BARE_RANGE = pattern(String.raw`${NUMBER} ?/ ?(\d{1,6})${FEET}`);
const REACH = pattern(String.raw`reach(?: of|:)? ${NUMBER}`);
const MIN_RANGE = pattern(
  String.raw`(?:(?:can't|cannot) (?:hit|target)[^.()]{0,30}? within|min(?:imum|\.)?(?: range)?(?: of|:)?) ${NUMBER}`,
);
const WITHIN = pattern(String.raw`(?:within|up to) ${NUMBER}${FEET}`);
const LINE_OR_CONE = pattern(
  String.raw`${NUMBER}${FEET}(?:[ -]long)?,?(?: and)?(?: \d{1,3}${FEET}[ -]wide)? (line|cone)|(line|cone)[^.\d]{0,20}${NUMBER}${FEET}`,
);
const RADIUS = pattern(
  String.raw`${NUMBER}${FEET}[ -](?:radius|sphere|cube|square)|each creature within ${NUMBER}${FEET}`,
);
const TYPE = `(${DAMAGE_TYPES.join("|")})`;
const ROLL = String.raw`(?<![\w.])(\d{0,4}d\d{1,4}(?: ?[+-] ?\d{1,4}(?![d\d]))?)\)?`;
const DAMAGE = pattern(String.raw`(?:${ROLL}|${NUMBER})(?: [a-z]{1,12})?? (?:${TYPE}|damage)`);
const BARE_DAMAGE = pattern(ROLL);
const MORE_DAMAGE = pattern(String.raw`^(?: damage)?,? ?(?:and|plus|\+) (?:\d{1,4} \()?${ROLL} ${TYPE}?`);

function typeNamed(word: string | undefined): DamageType | undefined {
  return DAMAGE_TYPES.find((type) => type === word);
}

/** The rolls that follow the first. One that names no type has the first's. */
function extraDamageIn(text: string, usual: DamageType, most: number): ExtraDamage[] {
  const more = most > 0 && MORE_DAMAGE.exec(text);
  const amount = more && parseDice(more[1] ?? "");
  if (!more || !amount) return [];
  return [{ amount, type: typeNamed(more[2]) ?? usual }, ...extraDamageIn(text.slice(more[0].length), usual, most - 1)];
}

function damageIn(
  text: string,
  name: string,
  log: ImportLog,
): Pick<ParsedAttack, "damage" | "damageType" | "extraDamage"> | null {
  const found = DAMAGE.exec(text) ?? BARE_DAMAGE.exec(text);
  const damage = found && parseDice(found[1] ?? found[2] ?? "");
  if (!found || !damage) return null;
  const type = typeNamed(found[3]);
  if (!type) log.warn(`${name}: no damage type; assumed bludgeoning.`);
  const damageType = type ?? "bludgeoning";
  const extraDamage = extraDamageIn(text.slice(found.index + found[0].length), damageType, MAX_EXTRA_ROLLS);
  return { damage, damageType, ...(extraDamage.length > 0 && { extraDamage }) };
}

function rangeOf(name: string, log: ImportLog, normal: number, long: number, least: number = 0): ParsedAttack["range"] {
  const feet = (given: number, shortest: number): number =>
    log.clamp(`${name} range`, given, [shortest, MAX_RANGE_FEET]);
  const near = feet(normal, FEET_STEP);
  return { least: Math.min(least, near), normal: near, long: feet(long, near) };
}

function reachIn(text: string, name: string, log: ImportLog): Pick<ParsedAttack, "style" | "range"> {
  const [, normal, long = normal] = RANGE.exec(text) ?? BARE_RANGE.exec(text) ?? [];
  const reach = REACH.exec(text)?.[1];
  if (text.includes("ranged") ? normal === undefined && reach : reach || text.includes("melee")) {
    if (!reach && !normal) log.warn(`${name}: no reach; assumed ${FEET_STEP} ft.`);
    const feet = Number(reach ?? normal ?? FEET_STEP);
    return { style: "melee", range: rangeOf(name, log, feet, feet) };
  }
  if (normal === undefined) log.warn(`${name}: no range; assumed ${DEFAULTS.normal}/${DEFAULTS.long} ft.`);
  const least = Number(MIN_RANGE.exec(text)?.[1] ?? 0);
  const range = rangeOf(name, log, Number(normal ?? DEFAULTS.normal), Number(long ?? DEFAULTS.long), least);
  return { style: "siege", range };
}

function rolledAttack(line: string, name: string, log: ImportLog): ParsedAttack | null {
  const bonus = BONUS.exec(line);
  if (!bonus && !/(?:melee|ranged)(?: weapon| spell)? attack(?: roll)?:/.test(line)) return null;
  const damage = damageIn(line.slice(Math.max(0, line.indexOf("hit:"))), name, log);
  if (!damage) return null;
  if (!bonus) log.warn(`${name}: no bonus to hit; assumed +${DEFAULTS.bonus}.`);
  return {
    bonus: bonus ? Number(bonus.slice(1).join("")) : DEFAULTS.bonus,
    ...reachIn(line, name, log),
    ...damage,
    ...(/double (?:the )?damage[^.]{0,40}(?:object|structure)/.test(line) && { doubleToObjects: true }),
  };
}

/** The area is looked for in `areaText`, and the range anywhere in `text`. */
function areaIn(
  areaText: string,
  text: string,
  name: string,
  log: ImportLog,
): Pick<ParsedAttack, "range"> & Omit<NonNullable<ParsedAttack["blast"]>, "dc"> {
  const sized = (feet: string | undefined): number =>
    log.clamp(`${name} area`, Number(feet ?? FEET_STEP), [FEET_STEP, MAX_AREA_FEET]);
  const stream = LINE_OR_CONE.exec(areaText);
  if (stream) {
    const feet = sized(stream[1] ?? stream[4]);
    return { feet, stream: stream[0].includes("cone") ? "cone" : "line", range: rangeOf(name, log, feet, feet) };
  }
  const radius = RADIUS.exec(areaText);
  const thrown = RANGE.exec(text) ?? WITHIN.exec(radius ? text.replace(radius[0], "") : text);
  const far = Number(thrown?.[2] ?? thrown?.[1] ?? DEFAULTS.normal);
  const feet = sized(radius?.[1] ?? radius?.[2]);
  if (!thrown) log.warn(`${name}: no range; assumed ${far} ft.`);
  if (!radius || /cube|square/.test(radius[0])) log.warn(`${name}: played as a ${feet} ft burst on its target.`);
  return { feet, range: rangeOf(name, log, far, far, Number(MIN_RANGE.exec(text)?.[1] ?? 0)) };
}

/** In the rules, a weapon that calls for a save strikes an area. */
function areaAttack(line: string, name: string, log: ImportLog, text: string): ParsedAttack | null {
  const dc = /\bdc (\d{1,2})\b/.exec(line);
  if (
    !dc ||
    !/\bsav(?:e|ing)\b/.test(line) ||
    /\b(?:when|if)\b[^.]{0,60}\b(?:destroyed|0 hit points)/.test(line.slice(0, dc.index))
  )
    return null;
  const damage = damageIn(line.slice(dc.index + dc[0].length), name, log) ?? damageIn(line, name, log);
  if (!damage) return null;
  // An area that is named after the damage belongs to some further effect.
  const areaText = line.slice(0, Math.max(dc.index, line.indexOf(" damage", dc.index)));
  const { range, ...area } = areaIn(areaText, text, name, log);
  const ability = ABILITIES.find((each) => line.includes(`${each} sav`)) ?? "dexterity";
  const save = {
    dc: Number(dc[1]),
    ...(ability !== "dexterity" && { ability }),
    ...(!/\bhal(?:f|ve)/.test(text.slice(text.indexOf(line))) && { negates: true }),
  };
  return { style: "siege", bonus: 0, range, blast: { ...area, ...save }, ...damage };
}

/** What the text gives a weapon beyond one roll of damage a turn. */
function warnOfExtras(text: string, name: string, log: ImportLog): void {
  const attacks = /makes? (\d{1,2}) [^.]{0,30}?attacks/.exec(text)?.[1];
  if (attacks) log.warn(`${name}: it makes one attack a turn, where its text gives ${attacks}.`);
  if (/\b(?:grappled|harpooned|restrained|prone|stunned|bridge|ignites|explodes|recharge)\b/.test(text))
    log.warn(`${name}: only its damage is played. Its other effects are notes.`);
}

/** The first attack in a weapon's text: one that is rolled to hit, or else one that calls for a save. */
export function parseAttack(prose: string, name: string, log: ImportLog): ParsedAttack | null {
  const text = numberWordsToDigits(prose).replaceAll(/\n(?=hit:|failure:|success:)/g, " ");
  const lines = text.split("\n");
  for (const read of [rolledAttack, areaAttack])
    for (const line of lines) {
      const attack = read(line, name, log, text);
      if (!attack) continue;
      if (lines.filter((each) => BONUS.test(each) && each.includes("hit:")).length > 1)
        log.warn(`${name}: only the first of its attacks is played.`);
      warnOfExtras(text, name, log);
      return attack;
    }
  return null;
}
