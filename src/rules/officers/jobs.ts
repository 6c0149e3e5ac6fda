import type { Effect } from "../../battle/effect.ts";
import { unitsAndRidersWithin } from "../../battle/spatial-queries.ts";
import { areEnemies, isDying, isGone, SPECIAL_SHOTS, type SpecialShot, type Unit } from "../../battle/unit.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { grown } from "../../grid/rect.ts";
import { loadShot, SHOT_RULES, shotRefusal } from "../armament/special-shot.ts";
import { dealDamage } from "../combat/damage.ts";
import { captainOf } from "../crew/captaincy.ts";
import { injuryPenalty, moraleOf } from "../crew/offices.ts";
import { juryRig, plugLeak, putOutFire, throwLine, troublesOf } from "../disasters/remedies.ts";
import { gainTempHp, regainHp } from "../effects/amounts.ts";
import { STABLE } from "../effects/dying.ts";
import { addEffect, endEffects } from "../effects/set-effects.ts";
import { bookOf, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { surrenderOrFlee } from "../turns/surrender.ts";
import type { ShipPart } from "../types/ship-part.ts";
import { hpLeft, partsOf } from "../units/parts.ts";
import { searchTheDark } from "../weather/lookout.ts";
import { counted } from "../words.ts";
import { handsToTreat, handsTreated, treatHands } from "./injuries.ts";
import type { Merits } from "./merits.ts";
import { hasMorale, moraleTest, shiftMorale } from "./morale.ts";
import type { JobName } from "./order-types.ts";

/** Who gives an order, in which ship, and on whom. */
export interface OrderParties {
  readonly officer: Unit;
  readonly ship: Unit;
  readonly target: Unit;
  readonly option?: string | undefined;
}

/** It marks the temporary hit points as the battle's, so that the ship does not keep them afterwards. */
export const SHORED = { name: "Shored up", flags: ["lent hit points"] } satisfies Effect;

interface Job {
  /** The ways to do it, of which the officer picks one. */
  readonly options?: readonly string[];
  /** It saves lives, so it goes on in a ship that is out of the fight. */
  readonly isRescue?: boolean;
  /** Why there is nothing to do. */
  whyNot?(scene: Scene, parties: OrderParties): string | false;
  /** Gives the words for what came of it, or "" if it logs a line itself. It adds what it has done to `merits`. */
  perform(tx: Transaction, parties: OrderParties, amount: number, merits: Merits): string;
}

export function hullLacking(scene: Scene, ship: Unit): number {
  return (bookOf(scene, ship).maxHp(ship, scene.battle.settings) ?? 0) - (ship.hp ?? 0);
}

/** The parts that have half of their hit points or fewer: what moves and steers her first, and then the worst. */
export function crippledParts(scene: Scene, ship: Unit): ShipPart[] {
  const rank = (part: ShipPart): number => Number(part.kind === "weapon") + hpLeft(ship, part) / part.hp;
  return partsOf(scene, ship)
    .filter((part) => 2 * hpLeft(ship, part) <= part.hp)
    .sort((a, b) => rank(a) - rank(b));
}

function summonToStrike(tx: Transaction, { target }: OrderParties, penalty: number): string {
  const { passed, working } = moraleTest(tx, target, penalty).roll(tx);
  // Dice never surrender a ship for the character who commands it.
  const isHeld = !!captainOf(tx.battle, target);
  const answer = passed ? "refuses" : isHeld ? "breaks, but its captain will not strike" : "has had enough";
  tx.log({ tone: "fate", id: target.id, text: `${target.name}'s crew ${answer}.`, working });
  if (!passed && isHeld) shiftMorale(tx, target, -1);
  else if (!passed) surrenderOrFlee(tx, target, "strike");
  return "";
}

function search(tx: Transaction, { ship }: OrderParties, feet: number): string {
  const near = unitsAndRidersWithin(tx.battle, grown(footprint(ship), cellsFor(feet, tx.battle.chart.scale)));
  const found = near.filter((unit) => unit.hidden && areEnemies(ship, unit) && !isGone(unit) && !unit.aboard?.below);
  for (const unit of found) {
    tx.changeUnit(unit, { hidden: false });
    tx.log({ tone: "fate", id: unit.id, text: `${unit.name} is sighted.` });
  }
  const madeOut = searchTheDark(tx, ship, feet);
  return found.length + madeOut.length > 0 ? "" : `nothing new within ${feet} ft`;
}

function shotLabelled(label: string | undefined): SpecialShot {
  return SPECIAL_SHOTS.find((kind) => SHOT_RULES[kind].label === label) ?? SPECIAL_SHOTS[0];
}

export const JOBS: Readonly<Record<JobName, Job>> = {
  repair: {
    whyNot: (scene, { ship }) => hullLacking(scene, ship) <= 0 && `${ship.name}'s hull is whole.`,
    perform(tx, { ship }, amount, merits) {
      merits.repaired = Math.min(amount, hullLacking(tx, ship));
      regainHp(tx, ship, amount);
      return `${ship.name} regains ${counted(merits.repaired, "hit point")}`;
    },
  },
  "shore up": {
    perform(tx, { officer, ship }, amount) {
      if (amount <= ship.tempHp) return `${ship.name} is no stronger than before`;
      endEffects(tx, ship, ({ name }) => name === SHORED.name, true);
      gainTempHp(tx, ship, amount);
      addEffect(tx, ship, { name: SHORED.name, effect: SHORED, by: officer.id, action: SHORED.name, role: "order" });
      return `${ship.name} has ${counted(amount, "temporary hit point")}`;
    },
  },
  "jury-rig": {
    whyNot: (scene, { ship }) => crippledParts(scene, ship).length === 0 && `No part of ${ship.name} is badly damaged.`,
    perform(tx, { ship }, count) {
      for (const part of crippledParts(tx, ship).slice(0, count)) juryRig(tx, ship, part);
      return "";
    },
  },
  "put out fires": {
    whyNot: (_, { ship }) => !ship.fires?.length && `${ship.name} is not on fire.`,
    perform(tx, { ship }, count) {
      putOutFire(tx, ship, count);
      return "";
    },
  },
  "plug leak": {
    whyNot: (_, { ship }) => !ship.leaks && !ship.flooding && `${ship.name} is dry.`,
    perform(tx, { ship }, stages) {
      plugLeak(tx, ship, stages);
      return "";
    },
  },
  "throw line": {
    whyNot: (scene, { ship }) =>
      troublesOf(scene, ship).swimmers === 0 && "Nobody is in the water within a line's throw.",
    perform(tx, { ship }, count) {
      throwLine(tx, ship, count);
      return "";
    },
  },
  "return wounded": {
    whyNot: (scene, { ship }) => handsToTreat(scene, ship) === 0 && `${ship.name} has no wounded.`,
    perform(tx, { ship }, tenths, merits) {
      merits.treated = handsTreated(tx, ship, tenths);
      treatHands(tx, ship, merits.treated);
      const gain = injuryPenalty(tx.battle, ship) - injuryPenalty(tx.battle, tx.latest(ship));
      return `${counted(merits.treated, "hireling")} fit for duty again${gain > 0 ? `, which gives back ${gain} to hit` : ""}`;
    },
  },
  "steady dying": {
    isRescue: true,
    whyNot: (_, { target }) => !isDying(target) && `${target.name} is not dying.`,
    perform(tx, { target }, amount) {
      if (amount > 0 && regainHp(tx, target, amount)) return `awake, with ${counted(amount, "hit point")}`;
      tx.changeUnit(target, { deathSaves: STABLE });
      return "stable";
    },
  },
  "load shot": {
    options: SPECIAL_SHOTS.map((kind) => SHOT_RULES[kind].label),
    whyNot: (scene, { ship, option }) => shotRefusal(scene, ship, shotLabelled(option))?.refused ?? false,
    perform(tx, { ship, option }) {
      loadShot(tx, ship, shotLabelled(option));
      // The other side can read the log.
      return "it is ready to fire";
    },
  },
  search: { perform: search },
  rally: {
    perform(tx, { ship }, steps) {
      const was = moraleOf(tx.battle, ship) ?? "steady";
      if (was === "steady") return "";
      return `${ship.name}'s crew is ${shiftMorale(tx, ship, steps) === "steady" ? "steady again" : "back in the fight, though shaken"}`;
    },
  },
  "summon to strike": {
    whyNot: (scene, { target }) =>
      (!hasMorale(scene, target) || moraleOf(scene.battle, target) === "steady") &&
      `${target.name}'s crew is not shaken.`,
    perform: summonToStrike,
  },
  "hurt officer": {
    perform: (tx, { officer }, amount) =>
      `${officer.name} takes ${dealDamage(tx, officer, { amount, type: "bludgeoning" }).amount || "no"} damage`,
  },
};
