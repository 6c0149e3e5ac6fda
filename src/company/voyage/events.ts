import type { Unit } from "../../battle/unit.ts";
import { type Dice, formatDice } from "../../dice/notation.ts";
import type { DiceSource } from "../../dice/roller.ts";
import { clamp } from "../../grid/rect.ts";
import { dealDamage } from "../../rules/combat/damage.ts";
import { updateCrews } from "../../rules/crew/update-crews.ts";
import { refuse } from "../../rules/refusal.ts";
import { bookOf } from "../../rules/rulebook.ts";
import { Transaction } from "../../rules/transaction.ts";
import { counted, joinWithAnd, onlyStrings } from "../../rules/words.ts";
import type { Company, CompanyChange } from "../company.ts";
import { inSteps, note } from "../journal.ts";
import { changeFood, daysOfFood, withMoraleShifted } from "../port/upkeep.ts";
import { type CompanyRules, companyScene, notesIn, withScene } from "../scene.ts";
import { NO_CHART, withVoyage } from "./chart-edits.ts";
import { fleetMorale, fleetPace, foodLeft, travelRulesOf } from "./fleet-pace.ts";
import { type HazardResult, hazardsOf, type VoyageHazard } from "./hazards.ts";
import type { JourneyKind } from "./journey-words.ts";
import { type VoyageDuty, dutyCheck } from "./officer-checks.ts";
import { eventKeys, eventNews } from "./travel.ts";
import { hasOpenSighting, MAX_DELAY, type Voyage } from "./voyage.ts";

// What the GM and the officers do about the day's hazard or sighting.

const NO_EVENT = { hazard: undefined, sighted: undefined, contact: undefined };
const AVOIDING_DELAY = 0.25;
const SHARES_OF_A_DAY: Readonly<Record<number, string>> = { 0.25: "a quarter of a day", 0.5: "half a day", 1: "a day" };

export function pendingHazard({ hazard }: Voyage, journey: JourneyKind): VoyageHazard | undefined {
  return hazardsOf(journey).find(({ id }) => id === hazard);
}

/** Thick weather makes it easier. */
export function avoidingDuty({ weather }: Voyage): VoyageDuty {
  return { office: "master", skill: "survival", dc: weather.sky === "clear" ? 13 : 10 };
}

function delayedBy({ delay = 0 }: Voyage, days: number): number {
  return clamp(delay + days, -MAX_DELAY, MAX_DELAY);
}

function delayInWords(delay: number): string {
  return `${SHARES_OF_A_DAY[Math.abs(delay)]} ${delay > 0 ? "lost" : "gained"}`;
}

/** What a result would do, before it is rolled. */
export function stakesInWords({ damage, wear, hands, delay, stores, morale }: HazardResult, wears: boolean): string {
  const stakes = onlyStrings([
    damage && `${formatDice(damage)}% of each vehicle's max HP`,
    wear && wears && "a level of wear",
    hands && `${formatDice(hands)} ${hands.count > 0 ? "hirelings" : "hireling"}`,
    !!stores && `${counted(Math.abs(stores), "day")} of food ${stores > 0 ? "found" : "spoiled"}`,
    morale && `morale ${morale > 0 ? "rises" : "falls"}`,
    !!delay && delayInWords(delay),
  ]);
  return joinWithAnd(stakes) || "no harm";
}

/** Adds to today's news, which the players' screen shows, and brings its figures up to date. */
function reported(
  company: Company,
  rules: CompanyRules,
  news: readonly string[],
  changes: Partial<Voyage>,
): CompanyChange {
  const figures = { stores: foodLeft(company, rules), morale: fleetMorale(company) };
  const days = company.voyage?.days.map((day) =>
    day.day === company.day ? { ...day, ...figures, news: [...day.news, ...news] } : day,
  );
  return withVoyage(company, { days, ...changes });
}

function announced(company: Company, rules: CompanyRules, text: string, changes: Partial<Voyage>): CompanyChange {
  return reported(note(company, { kind: "voyage", text }), rules, [text], changes);
}

/** It never takes the last hit point: a ship is lost in a battle, or by the GM's own hand. */
function batter(tx: Transaction, fleet: readonly Unit[], dice: Dice): void {
  if (fleet.length === 0) return;
  const { total } = tx.roll({ purpose: "Damage, in hundredths of max HP", dice, isAmount: true });
  for (const unit of fleet)
    tx.logAhead(() => {
      const most = bookOf(tx, unit).maxHp(unit, tx.battle.settings) ?? 0;
      const amount = Math.max(1, Math.round((most * total) / 100));
      const dealt = dealDamage(tx, unit, { amount, type: "bludgeoning", direct: true, leavesOneHp: true });
      const text = `${unit.name} takes ${dealt.amount} damage, and has ${tx.latest(unit).hp} of ${most} HP.`;
      return { tone: "gm", text, working: [`${formatDice(dice)} = ${total}% of ${most} is ${amount}${dealt.working}`] };
    });
}

/** They come from the largest crew, which keeps at least one. */
function loseHands(tx: Transaction, fleet: readonly Unit[], dice: Dice): void {
  const [ship] = fleet.toSorted((a, b) => b.crew - a.crew);
  if (!ship || ship.crew < 2) return;
  const lost = Math.min(ship.crew - 1, Math.max(1, tx.roll({ purpose: "Hirelings lost", dice, isAmount: true }).total));
  tx.changeUnit(ship, { crew: ship.crew - lost });
  tx.log({ tone: "gm", text: `${ship.name} loses ${counted(lost, "hireling")}, and has ${ship.crew - lost}.` });
}

function affectFleet(tx: Transaction, rules: CompanyRules, fleet: readonly Unit[], result: HazardResult): void {
  if (result.damage) batter(tx, fleet, result.damage);
  if (result.hands) loseHands(tx, fleet, result.hands);
  for (const each of fleet) {
    const unit = tx.latest(each);
    const wear = result.wear && travelRulesOf(rules, unit)?.wear;
    wear?.add(tx, unit);
    if (wear) tx.log({ tone: "gm", text: `${unit.name} is at wear ${wear.level(tx.latest(unit))}.` });
    const { morale = "steady" } = result.morale && unit.crew > 0 ? withMoraleShifted(unit, result.morale) : unit;
    if (morale === (unit.morale ?? "steady")) continue;
    tx.changeUnit(unit, { morale });
    tx.log({ tone: "gm", text: `${unit.name}'s crew is now ${morale}.` });
  }
  updateCrews(tx);
}

/** Makes the check for the hazard that is waiting. With real dice it throws `MissingRoll`. */
export function meetHazard(company: Company, rules: CompanyRules, dice: DiceSource = {}): CompanyChange {
  const { voyage } = company;
  if (!voyage) return NO_CHART;
  const { journey, travellers } = fleetPace(company, rules, voyage);
  const hazard = pendingHazard(voyage, journey);
  if (!hazard) return refuse("No hazard is waiting.");
  const tx = new Transaction(companyScene(company, rules), dice);
  const check = dutyCheck(tx, hazard);
  const { passed, total, working } = check.roll(tx);
  const result = passed ? hazard.passed : hazard.failed;
  const { delay = 0, stores = 0 } = result;
  const text = `${check.who} ${result.text} (${total} against DC ${hazard.dc})${delay ? `: ${delayInWords(delay)}` : ""}.`;
  tx.log({ tone: "roll", text, working });
  const fleet = travellers.flatMap(({ unit }) => unit ?? []);
  affectFleet(tx, rules, fleet, result);
  tx.saveRngState();
  const rolled = notesIn(tx.events).reduce(
    (noted, line) => note(noted, { kind: "voyage", text: line.text, details: line.working }),
    withScene(company, tx.battle),
  );
  const spoiled = Math.min(-stores, daysOfFood(company, rules));
  const food = `The company ${stores > 0 ? "gains" : "loses"} ${counted(stores > 0 ? stores : spoiled, "day")} of food.`;
  return inSteps(stores > 0 || spoiled > 0 ? changeFood(rolled, rules, stores, food) : rolled, (after) => {
    const news = after.journal.slice(company.journal.length).map((entry) => entry.text);
    return reported(after, rules, news, { ...NO_EVENT, delay: delayedBy(voyage, delay) });
  });
}

/** One try at slipping away from what has been sighted. */
export function avoidSighting(company: Company, rules: CompanyRules, dice: DiceSource = {}): CompanyChange {
  const { voyage } = company;
  if (!voyage || !hasOpenSighting(voyage)) return refuse("Nothing is in sight.");
  if (voyage.contact) return refuse("It is too close to slip away from now.");
  const tx = new Transaction(companyScene(company, rules), dice);
  const duty = avoidingDuty(voyage);
  const check = dutyCheck(tx, duty);
  const { passed, total, working } = check.roll(tx);
  tx.saveRngState();
  const sum = `(${total} against DC ${duty.dc})`;
  const text = passed
    ? `${check.who} gives it the slip ${sum}: ${delayInWords(AVOIDING_DELAY)}.`
    : `${check.who} cannot shake it off ${sum}, and it closes.`;
  const noted = note(withScene(company, tx.battle), { kind: "voyage", text, details: working });
  const delay = delayedBy(voyage, AVOIDING_DELAY);
  return reported(noted, rules, [text], passed ? { ...NO_EVENT, delay } : { contact: "closing" });
}

/** The sighting is kept for the rest of the day, so that the fight is built from it. */
export function standAndFight(company: Company, rules: CompanyRules): CompanyChange {
  return announced(company, rules, "The company stands to fight.", { contact: "fought" });
}

export function skipEvent(company: Company, rules: CompanyRules): CompanyChange {
  const text = company.voyage?.hazard ? "It comes to nothing." : "It passes by, and is lost to sight.";
  return announced(company, rules, text, NO_EVENT);
}

/** Makes a hazard or a sighting happen now, in place of any that is waiting. */
export function startEvent(company: Company, rules: CompanyRules, event: string): CompanyChange {
  const { voyage } = company;
  if (!voyage) return NO_CHART;
  const { journey } = fleetPace(company, rules, voyage);
  const keys = eventKeys(journey, event);
  const [text] = eventNews(journey, { ...voyage, ...keys });
  return text ? announced(company, rules, text, { ...keys, coming: undefined }) : refuse("There is no such event.");
}
