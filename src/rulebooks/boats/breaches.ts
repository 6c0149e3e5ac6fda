import type { Settings } from "../../battle/battle.ts";
import { conditionsWith, has } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import type { Play } from "../../rules/play.ts";
import type { Wound } from "../../rules/rulebook.ts";
import { allOf, texts } from "../../rules/words.ts";
import type { Boat } from "./boat.ts";
import { maxHp } from "./build.ts";
import { type Fitting, fittingsOf, withDisabled } from "./fittings.ts";
import { nameOf } from "./modules.ts";

/** The least hit that is a breach. */
export function breachAt(hp: number): number {
  return Math.ceil(hp / 4);
}

export function leakOf(boat: Boat, settings: Settings): number {
  return Math.ceil((maxHp(boat, settings) * boat.state.leakRate) / 100);
}

function anyWorking(play: Play, boat: Boat): Fitting | undefined {
  const working = fittingsOf(boat).filter(({ disabled }) => !disabled);
  if (working.length < 2) return working[0];
  return working[play.roll({ purpose: `Which of ${boat.name}'s modules`, dice: dice(1, working.length) }).total - 1];
}

function breach(play: Play, boat: Boat, { amount, from }: Wound): void {
  const d6 = (what: string): number =>
    play.roll({ purpose: `Breach in ${boat.name}: ${what}`, dice: dice(1, 6) }).total;
  const [forModule, forLeak] = [d6("a module is disabled on a 1"), d6("a leak on a 1")];
  const lost = forModule === 1 ? anyWorking(play, boat) : undefined;
  if (lost) play.change(boat, withDisabled(play, boat, lost, true));
  if (forLeak === 1) play.change(boat, { conditions: conditionsWith(boat, { leaking: true }) });
  const harms = texts([lost && `loses its ${nameOf(lost.module)}`, forLeak === 1 && "takes in water"]);
  play.note({
    tone: "fate",
    id: boat.id,
    text: `${boat.name} is breached, ${harms.length > 0 ? `and ${allOf(harms)}` : "but holds"}.`,
    working: [
      `${amount} damage is a quarter or more of ${from} hit points.`,
      `For a module: d6 = ${forModule}. For a leak: d6 = ${forLeak}.`,
    ],
    ruling: "A breach rolls one d6 for a module and one for a leak, each on a 1.",
  });
}

export function settle(play: Play, boat: Boat, wound?: Wound): void {
  const sunk = boat.hp === 0;
  if (sunk !== has(boat, "sunk")) {
    play.change(boat, { conditions: conditionsWith(boat, { sunk, leaking: false }) });
    play.note({ tone: "fate", id: boat.id, text: `${boat.name} ${sunk ? "sinks" : "is raised"}.` });
  }
  if (!sunk && wound && wound.amount >= breachAt(wound.from)) breach(play, boat, wound);
}

/** Water is not a hit, so it never makes a breach. */
export function takeInWater(play: Play, boat: Boat): void {
  const { id, name, hp: from, state } = boat;
  const loss = leakOf(boat, play.battle.settings);
  if (!has(boat, "leaking") || !from || loss === 0) return;
  const to = Math.max(0, from - loss);
  play.emit({ was: "damaged", id, from, to });
  play.note({
    tone: "fate",
    id,
    text: `${name}'s leak costs it ${from - to} hit points.`,
    working: [`${state.leakRate}% of ${maxHp(boat, play.battle.settings)}, rounded up: ${from} to ${to}.`],
    ruling: "The GM sets a leak's rate, which is 2% of the maximum a round by default.",
  });
  settle(play, play.latest(boat));
}
