import { unitsAndRidersWithin } from "../../battle/spatial-queries.ts";
import { areEnemies, isDying, isGone, SPECIAL_SHOTS, type SpecialShot, type Unit } from "../../battle/unit.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { grown } from "../../grid/rect.ts";
import { loadShot, SHOT_RULES, shotRefusal } from "../armament/special-shot.ts";
import { dealDamage } from "../combat/damage.ts";
import { captainOf } from "../crew/captaincy.ts";
import { moraleOf } from "../crew/offices.ts";
import { juryRig, plugLeak, putOutFire, throwLine, troublesOf } from "../disasters/remedies.ts";
import { gainTempHp, regainHp } from "../effects/amounts.ts";
import { STABLE } from "../effects/dying.ts";
import { bookOf, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { surrenderOrFlee } from "../turns/surrender.ts";
import type { ShipPart } from "../types/ship-part.ts";
import { hpLeft, partsOf } from "../units/parts.ts";
import { searchTheDark } from "../weather/lookout.ts";
import { counted } from "../words.ts";
import { hasMorale, moraleTest, shiftMorale } from "./morale.ts";
import type { JobName } from "./order-types.ts";

/** Who gives an order, in which ship, and on whom. */
export interface OrderParties {
  readonly officer: Unit;
  readonly ship: Unit;
  readonly target: Unit;
  readonly option?: string | undefined;
}

interface Job {
  /** The ways to do it, of which the officer picks one. */
  readonly options?: readonly string[];
  /** It saves lives, so it goes on in a ship that is out of the fight. */
  readonly isRescue?: boolean;
  /** Why there is nothing to do. */
  whyNot?(scene: Scene, parties: OrderParties): string | false;
  /** Gives the words for what came of it, or "" if it logs a line itself. */
  perform(tx: Transaction, parties: OrderParties, amount: number): string;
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

export function woundedToReturn(scene: Scene, ship: Unit): number {
  return Math.max(0, Math.min(ship.wounded ?? 0, (bookOf(scene, ship).ship?.maxCrew(ship) ?? 0) - ship.crew));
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
    perform(tx, { ship }, amount) {
      regainHp(tx, ship, amount);
      return `${ship.name} is repaired by ${amount}`;
    },
  },
  "shore up": {
    perform(tx, { ship }, amount) {
      gainTempHp(tx, ship, amount);
      return `${ship.name} is given ${counted(amount, "temporary hit point")}`;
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
    whyNot: (scene, { ship }) =>
      woundedToReturn(scene, ship) === 0 && `${ship.name} has ${ship.wounded ? "its full crew" : "no wounded"}.`,
    perform(tx, { ship }, amount) {
      const hands = Math.min(amount, woundedToReturn(tx, ship));
      tx.changeUnit(ship, { crew: ship.crew + hands, wounded: (ship.wounded ?? 0) - hands });
      return `${counted(hands, "hireling")} back on duty`;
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
      return `${SHOT_RULES[shotLabelled(option)].name}, ready to fire`;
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
