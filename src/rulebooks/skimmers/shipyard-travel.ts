import { unitWithChanges } from "../../battle/apply.ts";
import { isGone } from "../../battle/unit.ts";
import { refuse } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { countField, type DowntimeJob, type DowntimeQuote } from "../../rules/shipyard/shipyard-rules.ts";
import type { TravelRules } from "../../rules/shipyard/travel-rules.ts";
import type { Transaction } from "../../rules/transaction.ts";
import { counted, onlyStrings, percent } from "../../rules/words.ts";
import { pilotBonus, pilotingCheck } from "./checks.ts";
import { updateHullConditions } from "./damage.ts";
import type { Skimmer } from "./schema.ts";
import { bonusField } from "./shipyard-crafting.ts";
import { speedAfterWear, stallReason, WEAR } from "./stats.ts";

const CRUISING_HOURS = 8;
const FIRST_DC = 15;

export function setWear(tx: Transaction, skimmer: Skimmer, wear: number): void {
  tx.changeUnit(skimmer, { state: { wear } });
  updateHullConditions(tx, tx.latest(skimmer));
}

function quoteJourney(skimmer: Skimmer, miles: number): DowntimeQuote {
  const [pace, daily] = [speedAfterWear(skimmer, skimmer.design.pace), speedAfterWear(skimmer, skimmer.design.miles)];
  const days = Math.floor(miles / daily);
  const hours = Math.min(CRUISING_HOURS, Math.ceil((miles - days * daily) / pace));
  const time = onlyStrings([
    days > 0 && counted(days, "day"),
    (hours > 0 || days === 0) && counted(hours, "hour"),
  ]).join(" and ");
  return {
    lines: [`${daily} miles a day, or ${pace} an hour.`, `${counted(miles, "mile")} takes ${time}.`],
    chat: `${skimmer.name} travels ${counted(miles, "mile")} in ${time}.`,
  };
}

/** The chance of ending at each level of wear. */
function wearOdds(skimmer: Skimmer, hours: number, bonus: number): number[] {
  let odds = Array.from({ length: WEAR.destroyed + 1 }, (_, wear) => Number(wear === skimmer.state.wear));
  for (let hour = 0; hour < hours; hour++) {
    const failing = odds.map((chance, wear) =>
      wear === WEAR.destroyed
        ? 0
        : chance * (1 - pilotingCheck(unitWithChanges(skimmer, { state: { wear } }), FIRST_DC + hour, bonus).chance),
    );
    odds = odds.map((chance, wear) => chance - (failing[wear] ?? 0) + (failing[wear - 1] ?? 0));
  }
  return odds;
}

/** Each hour's check comes first, so new wear already slows that hour. It gives the miles of the extra hours. */
function rollRedline(tx: Transaction, skimmer: Skimmer, hours: number, bonus: number): number {
  const cruised = speedAfterWear(skimmer, skimmer.design.miles);
  let miles = cruised;
  tx.logAhead(() => {
    const working: string[] = [];
    for (let hour = 0; hour < hours && !isGone(tx.latest(skimmer)); hour++) {
      const check = pilotingCheck(tx.latest(skimmer), FIRST_DC + hour, bonus).roll(tx);
      working.push(`Hour ${CRUISING_HOURS + 1 + hour}. ${check.working.join(" ")}`);
      if (!check.passed) setWear(tx, skimmer, tx.latest(skimmer).state.wear + 1);
      if (!isGone(tx.latest(skimmer))) miles += speedAfterWear(tx.latest(skimmer), skimmer.design.pace);
    }
    const text = `${skimmer.name} redlines, covers ${counted(miles, "mile")} and ends at wear ${tx.latest(skimmer).state.wear}.`;
    return { tone: "gm", id: skimmer.id, text, working, ruling: "The ninth hour is DC 15, and wear levels add up." };
  });
  return miles - cruised;
}

function quoteRedline(skimmer: Skimmer, total: number, bonus: number): DowntimeQuote {
  const { name, design, state } = skimmer;
  const hours = total - CRUISING_HOURS;
  const odds = wearOdds(skimmer, hours, bonus);
  const mean = odds.reduce((sum, chance, wear) => sum + chance * (wear - state.wear), 0);
  return {
    lines: [
      `Up to ${counted(speedAfterWear(skimmer, design.miles + hours * design.pace), "mile")} in the day.`,
      `${counted(hours, "piloting check")}, DC ${FIRST_DC}${hours > 1 ? ` rising to ${FIRST_DC + hours - 1}` : ""}.`,
      `${percent(odds[state.wear] ?? 0)} for no wear, ${mean.toFixed(1)} levels on average, ${percent(odds[WEAR.destroyed] ?? 0)} to be destroyed.`,
    ],
    chat: `${name} travels for ${total} hours, redlining for ${hours}.`,
    perform: (tx) => void rollRedline(tx, skimmer, hours, bonus),
  };
}

function whyNoTravel({ battle }: Scene, skimmer: Skimmer): string | null {
  const { pace, miles } = skimmer.design;
  return stallReason(battle, skimmer) ?? (pace * miles === 0 ? `${skimmer.name} has no travel pace.` : null);
}

export const travel: TravelRules<Skimmer> = {
  elements: () => ["land", "water"],
  pace(scene, skimmer) {
    const reason = whyNoTravel(scene, skimmer);
    const by = skimmer.state.wear >= WEAR.speed ? "on a worn engine" : "at cruising speed";
    return reason ? refuse(reason) : { miles: speedAfterWear(skimmer, skimmer.design.miles), by };
  },
  wear: {
    level: ({ state }) => state.wear,
    add: (tx, skimmer) => setWear(tx, skimmer, Math.min(WEAR.threshold, skimmer.state.wear + 1)),
    forecast: (scene, skimmer, hours) =>
      quoteRedline(skimmer, CRUISING_HOURS + hours, pilotBonus(scene, skimmer)).lines,
    push: (tx, skimmer, hours) => rollRedline(tx, skimmer, hours, pilotBonus(tx, skimmer)),
  },
};

export function travelJobs(scene: Scene, skimmer: Skimmer): DowntimeJob[] {
  const reason = whyNoTravel(scene, skimmer);
  return [
    {
      id: "travel",
      title: "Travel",
      fields: [countField("miles", "Miles", 100, 1, 100_000)],
      quote: ({ miles }) => (reason ? refuse(reason) : quoteJourney(skimmer, Number(miles))),
    },
    {
      id: "redline",
      title: "Redline",
      fields: [
        countField("hours", "Hours in the day", CRUISING_HOURS + 2, CRUISING_HOURS + 1, 24),
        bonusField("Piloting bonus", pilotBonus(scene, skimmer)),
      ],
      quote: ({ hours, bonus }) => (reason ? refuse(reason) : quoteRedline(skimmer, Number(hours), Number(bonus))),
    },
  ];
}
