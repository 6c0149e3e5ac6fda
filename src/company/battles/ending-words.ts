import type { Battle } from "../../battle/battle.ts";
import { hasCondition, type Loot, type Unit } from "../../battle/unit.ts";
import { leftOf } from "../../rules/actions/resources.ts";
import type { ShipyardScene } from "../../rules/shipyard/refit.ts";
import { counted, joinWithAnd, onlyStrings } from "../../rules/words.ts";
import { coinsInWords, type NewEntry } from "../journal.ts";
import { differenceInWords, differences } from "./figures.ts";
import { fullCrewOf, handsOf } from "./hands.ts";
import { lastingResources, maxHpOf } from "./lasting.ts";
import type { PrizeOutcome } from "./plan-ending.ts";

// What an ending writes in the journal, which the players read too.

export function fightEntry(text: string, details: readonly string[] = []): NewEntry {
  return { kind: "fight", text, details };
}

export function headline({ name, outcome, round }: Battle, isDefeat: boolean): string {
  const verb = !outcome ? "comes out of" : !isDefeat ? "wins" : outcome.winner === null ? "draws" : "loses";
  return `The company ${verb} the battle “${name}” after ${counted(Math.max(1, outcome?.round ?? round), "round")}.`;
}

function stateInWords(yard: ShipyardScene, unit: Unit): string {
  const hands = handsOf(unit) > 0 ? counted(handsOf(unit), "hireling") : "no hirelings";
  return joinWithAnd([
    `${unit.hp} of ${counted(maxHpOf(yard, unit), "hit point")}`,
    ...(fullCrewOf(yard, unit) > 0 ? [hands] : []),
  ]);
}

/** "2 level 1 slots", "1 harpoon shot", "Action Surge" */
function spendingInWords(before: Unit, after: Unit): string[] {
  return lastingResources(after).flatMap((resource) => {
    const used = leftOf(before, resource) - leftOf(after, resource);
    const [, noun] = /^(.* s(?:lot|hot))s\b/.exec(resource.label) ?? [];
    if (used <= 0) return [];
    return noun ? counted(used, noun.toLowerCase()) : `${resource.label}${used > 1 ? ` ${used} times` : ""}`;
  });
}

/** `null` if nothing has changed. */
export function memberEntry(yard: ShipyardScene, before: Unit, after: Unit): NewEntry | null {
  const details = differences(yard, before, after).map(differenceInWords);
  const used = spendingInWords(before, after);
  const news = onlyStrings([
    (after.hp !== before.hp || handsOf(after) !== handsOf(before)) && `now has ${stateInWords(yard, after)}`,
    used.length > 0 && `has used ${joinWithAnd(used)}`,
  ]);
  const text = hasCondition(after, "dead") ? "is dead" : news.join(", and ") || "is changed by the battle";
  return details.length > 0 ? fightEntry(`${after.name} ${text}.`, details) : null;
}

export function lossInWords(vehicle: Unit, fate: "sunk" | "taken" | null): string {
  const hands = handsOf(vehicle);
  return `${vehicle.name} is ${fate === "taken" ? "taken by the enemy" : "lost"}${hands ? `, with ${counted(hands, "hireling")}` : ""}.`;
}

export function returnInWords(yard: ShipyardScene, vehicle: Unit): string {
  return `${vehicle.name} is the company's again, with ${stateInWords(yard, vehicle)}.`;
}

export function prizeInWords(yard: ShipyardScene, prize: PrizeOutcome): string {
  const { vehicle, fate, prizeCrew, recruits, price, paidOff } = prize;
  const crew = prizeCrew ? `a prize crew of ${prizeCrew}` : "no prize crew";
  const deeds = {
    joins: `joins the fleet, with ${vehicle.hp} of ${counted(maxHpOf(yard, vehicle), "hit point")} and ${crew}`,
    sold: `is sold for ${coinsInWords(price)}`,
    "let go": "is let go",
  };
  return onlyStrings([
    `${vehicle.name} ${deeds[fate]}.`,
    recruits > 0 && `${counted(recruits, "prisoner")} ${recruits === 1 ? "signs" : "sign"} on.`,
    paidOff > 0 && `There is no berth for ${counted(paidOff, "hireling")}, who must leave.`,
  ]).join(" ");
}

export function lootInWords({ coins, goods }: Loot): string {
  const lots = goods.map(({ name, quantity }) => `${Math.abs(quantity).toLocaleString("en")} × ${name}`);
  return [...(coins ? [coinsInWords(Math.abs(coins))] : []), ...lots].join("; ");
}
