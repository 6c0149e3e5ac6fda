import type { Unit } from "../../battle/unit.ts";
import type { DiceSource } from "../../dice/roller.ts";
import { leftOf } from "../../rules/actions/resources.ts";
import { takeRest } from "../../rules/actions/rest.ts";
import { hitDiceOf, spendHitDice } from "../../rules/creatures/hit-dice.ts";
import { namedResources } from "../../rules/gm/resource-edits.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import { bookOf } from "../../rules/rulebook.ts";
import { counted, joinWithAnd, onlyStrings } from "../../rules/words.ts";
import type { Company, CompanyChange } from "../company.ts";
import { inSteps, note } from "../journal.ts";
import { memberOf, NO_SUCH_MEMBER } from "../roster.ts";
import { actInScene, COMPANY_SETTINGS, type CompanyRules } from "../scene.ts";
import { livingParty } from "./upkeep.ts";

/** Each gives back half of the hit dice, rounded down, so after three there is nothing more to gain. */
const USEFUL_NIGHTS = 3;

export function hpMissing(rules: Pick<CompanyRules, "books">, unit: Unit): number {
  return (bookOf(rules, unit).maxHp(unit, COMPANY_SETTINGS) ?? 0) - (unit.hp ?? 0);
}

export function hitDiceLeft(unit: Unit): number {
  return leftOf(unit, hitDiceOf(unit));
}

/** "Maren regains 12 hit points, 2 level 1 slots and 1 hit die." */
function recoveryInWords(before: Unit, after: Unit): string[] {
  const [healed, dice] = [(after.hp ?? 0) - (before.hp ?? 0), hitDiceLeft(after) - hitDiceLeft(before)];
  const gains = onlyStrings([
    healed > 0 && `${counted(healed, "hit point")} (${before.hp} to ${after.hp})`,
    ...namedResources(after).map((resource) => {
      const { key, label } = resource;
      const back = leftOf(after, resource) - leftOf(before, resource);
      const what = key.startsWith("uses")
        ? `${counted(back, "use")} of ${label}`
        : counted(back, label.toLowerCase().replace(/s$/, ""));
      return back > 0 && what;
    }),
    dice > 0 && (dice === 1 ? "1 hit die" : `${dice} hit dice`),
  ]);
  // The players read the journal, so it names no secret effect.
  const ended = (before.effects ?? []).filter(
    ({ name, secret }) => !secret && !after.effects?.some((each) => each.name === name),
  );
  const lost = onlyStrings([
    before.tempHp > after.tempHp && counted(before.tempHp - after.tempHp, "temporary hit point"),
    ...new Set(ended.map(({ name }) => name)),
  ]);
  return onlyStrings([
    gains.length > 0 && `${after.name} regains ${joinWithAnd(gains)}.`,
    lost.length > 0 && `${after.name} no longer has ${joinWithAnd(lost)}.`,
  ]);
}

/** The party after so many rests, and what each character has from them. It writes nothing in the journal. */
export function rested(
  company: Company,
  rules: CompanyRules,
  kind: "short" | "long",
  times: number = 1,
): { after: Company; details: string[] } {
  const party = livingParty(company, rules);
  const change = actInScene(company, rules, "rest", (tx) => {
    for (let night = 0; night < Math.min(times, USEFUL_NIGHTS); night++)
      // Whoever cannot rest is passed over.
      for (const character of party) takeRest(tx, tx.latest(character), { kind });
  });
  const after = isRefusal(change) ? company : { ...change, journal: company.journal };
  return { after, details: party.flatMap((before) => recoveryInWords(before, memberOf(after, before.id) ?? before)) };
}

/** A short rest lasts, and hit dice can be spent, until the GM ends it, a day passes or a fight comes home. */
export function isShortResting({ inShortRest = false }: Company): boolean {
  return inShortRest;
}

export function withoutShortRest(company: Company): Company {
  const { inShortRest: _, ...rest } = company;
  return rest;
}

export const NO_PARTY = refuse("The company has nobody to rest.");

export function beginShortRest(company: Company, rules: CompanyRules): CompanyChange {
  if (livingParty(company, rules).length === 0) return NO_PARTY;
  const { after, details } = rested(company, rules, "short");
  const text = "The party takes a short rest.";
  return note({ ...after, inShortRest: true }, { kind: "rest", text, details });
}

/** The same for the GM's screen and for a player's, which knows only the public company. */
export function hitDieRefusal(rules: Pick<CompanyRules, "books">, unit: Unit, isResting: boolean): Refusal | null {
  if (!isResting) return refuse("Hit dice are spent in a short rest, which the GM begins.");
  if (unit.conditions.includes("dead")) return refuse(`${unit.name} is dead.`);
  if (hpMissing(rules, unit) <= 0) return refuse(`${unit.name} is unhurt.`);
  return hitDiceLeft(unit) > 0 ? null : refuse(`${unit.name} has no hit dice left.`);
}

export function spendHitDie(company: Company, rules: CompanyRules, id: string, dice: DiceSource = {}): CompanyChange {
  const character = memberOf(company, id);
  if (!character) return NO_SUCH_MEMBER;
  return (
    hitDieRefusal(rules, character, isShortResting(company)) ??
    actInScene(company, rules, "rest", (tx) => spendHitDice(tx, tx.latest(character), 1), dice)
  );
}

/** Everyone rolls hit dice until whole, or out of them. */
export function spendHitDiceAsNeeded(company: Company, rules: CompanyRules, dice: DiceSource = {}): CompanyChange {
  const hurt = livingParty(company, rules).filter((each) => !hitDieRefusal(rules, each, isShortResting(company)));
  return inSteps(hurt.length > 0 ? company : refuse("Nobody who is hurt has a hit die left."), () =>
    actInScene(
      company,
      rules,
      "rest",
      (tx) => hurt.forEach((each) => spendHitDice(tx, tx.latest(each), Infinity)),
      dice,
    ),
  );
}

/** A player's request. It says how many dice they saw, so that a repeat spends no second one, and any face that they rolled. */
export function spendOwnHitDie(
  company: Company,
  rules: CompanyRules,
  id: string,
  { left, face }: { readonly left: number; readonly face?: number | undefined },
): CompanyChange {
  const character = memberOf(company, id);
  if (!character) return NO_SUCH_MEMBER;
  if (hitDiceLeft(character) !== left) return refuse("That hit die has been spent already.");
  const { sides } = hitDiceOf(character);
  if (face !== undefined && (face < 1 || face > sides)) return refuse(`A d${sides} shows 1 to ${sides}.`);
  return spendHitDie(company, rules, id, face === undefined ? {} : { answers: [[face]] });
}
