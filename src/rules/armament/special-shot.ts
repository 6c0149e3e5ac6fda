import {
  type Battery,
  crewOf,
  hasCondition,
  type SpecialShot,
  SPECIAL_SHOTS,
  type Unit,
  type Weapon,
} from "../../battle/unit.ts";
import { half } from "../combat/damage.ts";
import { findLineOfFire } from "../combat/line-of-fire.ts";
import { hirelingsTarget, partTarget } from "../combat/targets.ts";
import { loseHirelings, toughnessOf } from "../crew/hirelings.ts";
import { canBurn, igniteAtBlow } from "../fires/ignition.ts";
import type { OrderOf } from "../orders.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { type AimedWeapons, type AttackTarget, bookOf, type OrderPlan, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import type { HelmToggle } from "../types/helm.ts";
import { hpLeft, mountsOf } from "../units/parts.ts";
import { capitalised, joinWithOr } from "../words.ts";
import { sailsOf } from "./rig-parts.ts";
import { canMountWeapons } from "./weapon-spec.ts";

/** What `load` names to go back to a weapon's usual shot. */
const ROUND_SHOT = "round";
/** As much as a blow must roll to start a fire. */
const KINDLING_DAMAGE = 10;
/** Grape kills a hireling for each so many times its toughness in damage. */
const GRAPE_SPREAD = 1.6;

interface ShotRule {
  readonly name: string;
  /** For a button. */
  readonly label: string;
  /** What it does, in a few words. */
  readonly hint: string;
  /** The weapon as it fires this shot. */
  load(weapon: Weapon): Weapon;
  /** What it strikes when it is aimed so, or nothing if it is of no use there. */
  markOn(scene: Scene, aimedAt: AttackTarget): AttackTarget | undefined;
}

/** Half of the hirelings are always under cover, so grape alone never empties a deck. */
export function killedByGrape(ship: Unit, damage: number): number {
  return Math.min(half(ship.crew), Math.floor(damage / (GRAPE_SPREAD * toughnessOf(ship))));
}

function sweptDeck(scene: Scene, ship: Unit): AttackTarget {
  return {
    ...hirelingsTarget(scene, ship),
    lossFrom: ({ amount }) => killedByGrape(ship, amount),
    takeDamage: (tx, { amount }) => loseHirelings(tx, ship, killedByGrape(tx.latest(ship), amount)),
    isFinished: (tx) => tx.latest(ship).crew <= 1,
  };
}

export const SHOT_RULES: Readonly<Record<SpecialShot, ShotRule>> = {
  chain: {
    name: "chain shot",
    label: "Chain",
    hint: "full damage to sails",
    load: (weapon) => ({ ...weapon, damageType: "slashing" }),
    markOn(scene, { unit, part, measure }) {
      const sails = sailsOf(scene, unit);
      const isAimedElsewhere = measure === "killed" || (part && part.kind !== "sails");
      return sails && hpLeft(unit, sails) > 0 && !isAimedElsewhere ? partTarget(scene, unit, sails) : undefined;
    },
  },
  grape: {
    name: "grapeshot",
    label: "Grape",
    hint: "kills hirelings",
    load: (weapon) => weapon,
    markOn: (scene, { unit, part }) => (unit.crew > 1 && !part ? sweptDeck(scene, unit) : undefined),
  },
  "fire-pots": {
    name: "fire pots",
    label: "Fire pots",
    hint: "half damage, starts fires",
    load: ({ damage, ...weapon }) => ({
      ...weapon,
      extraDamage: undefined,
      damage: { ...damage, count: Math.ceil(damage.count / 2) },
      damageType: "fire",
    }),
    markOn: (scene, target) => (target.measure === "damage" && canBurn(scene, target.unit) ? target : undefined),
  },
};

export function takesSpecialShot({ weapon, extra }: Pick<Battery, "weapon" | "extra">): boolean {
  return weapon.style === "siege" && !weapon.blast && !extra?.holds;
}

/** Why it can never load special shot in this battle. */
function unsuitedRefusal(scene: Scene, ship: Unit): Refusal | null {
  if (!scene.battle.settings.armament) return refuse("Special shot is switched off in this battle's settings.");
  return canMountWeapons(scene, ship) && ship.design.batteries.some(takesSpecialShot)
    ? null
    : refuse(`${ship.name} has no weapon that takes special shot.`);
}

/** The special shot that is in its weapons, and has not yet been fired. */
export function shotLoadedIn({ specialShot }: Unit): SpecialShot | undefined {
  return specialShot && !specialShot.fired ? specialShot.kind : undefined;
}

export function shotRefusal(scene: Scene, ship: Unit, kind: SpecialShot): Refusal | null {
  const unsuited = unsuitedRefusal(scene, ship);
  if (unsuited) return unsuited;
  if (hasCondition(ship, "surrendered")) return refuse(`${ship.name} has surrendered.`);
  if (hasCondition(ship, "docked")) return refuse(`${ship.name} is docked.`);
  if (crewOf(ship) === 0) return refuse(`${ship.name} has no crew to load its weapons.`);
  return shotLoadedIn(ship) === kind ? refuse(`${ship.name} has ${SHOT_RULES[kind].name} loaded already.`) : null;
}

/** Loads it at once, and at no cost to the ship. */
export function loadShot(tx: Transaction, ship: Unit, kind: SpecialShot): void {
  tx.changeUnit(ship, { specialShot: { kind } });
}

function planUnload(ship: Unit): OrderPlan | Refusal {
  if (!ship.specialShot) return refuse(`${ship.name} has no special shot loaded.`);
  const { name } = SHOT_RULES[ship.specialShot.kind];
  return {
    title: `Put the ${name} away`,
    report: "puts its special shot away",
    changes: { specialShot: null },
    free: true,
  };
}

/** `null` if the order is for the unit's own book, which has ammunition of its own. */
export function planLoad(scene: Scene, ship: Unit, { ammo }: OrderOf<"load">): OrderPlan | Refusal | null {
  const book = bookOf(scene, ship);
  const kind = SPECIAL_SHOTS.find((each) => each === ammo);
  if (!book.ship || (book.startsUnloaded && !kind && ammo !== ROUND_SHOT)) return null;
  if (ammo === ROUND_SHOT) return planUnload(ship);
  if (!kind)
    return unsuitedRefusal(scene, ship) ?? refuse(`${ship.name} loads ${joinWithOr([...SPECIAL_SHOTS, ROUND_SHOT])}.`);
  const refusal = shotRefusal(scene, ship, kind);
  if (refusal) return refusal;
  const { name } = SHOT_RULES[kind];
  const { fired = [], loading } = ship;
  if (fired.some((place) => loading[place]))
    return refuse(`Loading ${name} takes a round's fire, and ${ship.name} has fired already.`);
  const busy = mountsOf(ship).flatMap((battery, place) => (takesSpecialShot(battery) ? place : []));
  return {
    title: `Load ${name}, and hold fire this round`,
    // The other side can read the log.
    report: "holds fire to load special shot",
    changes: { specialShot: { kind }, fired: [...new Set([...fired, ...busy])] },
  };
}

export function shotToggles(scene: Scene, ship: Unit): HelmToggle[] {
  if (unsuitedRefusal(scene, ship)) return [];
  return SPECIAL_SHOTS.map((kind) => {
    const { name, hint } = SHOT_RULES[kind];
    const on = ship.specialShot?.kind === kind;
    const order = { do: "load", unit: ship.id, ammo: on ? ROUND_SHOT : kind } as const;
    return { label: capitalised(name), hint, on, shot: true, order };
  });
}

/** Says why nothing is ready, if that is because the weapons are being loaded. */
export function loadingRefusal(ship: Unit, { batteries }: AimedWeapons): Refusal | null {
  const kind = shotLoadedIn(ship);
  const isBusy = kind && ship.fired?.length && batteries.every(({ ready }) => ready.length === 0);
  return isBusy ? refuse(`${ship.name} is loading ${SHOT_RULES[kind].name} this round.`) : null;
}

/** Special shot is fired only where it is of use, and within normal range. Otherwise it is kept, and the usual goes. */
export function withSpecialShot(scene: Scene, ship: Unit, aimed: AimedWeapons): AimedWeapons {
  const kind = scene.battle.settings.armament && ship.specialShot?.kind;
  const target = kind && SHOT_RULES[kind].markOn(scene, aimed.target);
  if (!kind || !target) return aimed;
  const batteries = aimed.batteries.filter(({ battery, ready, holds }) => {
    if (ready.length === 0 || holds || !takesSpecialShot(battery)) return false;
    const line = findLineOfFire(scene, ship, battery.weapon, battery.arc, target.unit);
    return typeof line !== "string" && !line.long;
  });
  if (batteries.length === 0) return aimed;
  return {
    target,
    shot: SHOT_RULES[kind].name,
    batteries: batteries.map((each) => ({
      ...each,
      battery: { ...each.battery, weapon: SHOT_RULES[kind].load(each.battery.weapon) },
      afterShot(tx, struck) {
        each.afterShot?.(tx, struck);
        if (!tx.latest(ship).specialShot?.fired) tx.changeUnit(ship, { specialShot: { kind, fired: true } });
        if (kind === "fire-pots" && struck) igniteAtBlow(tx, ship, target, KINDLING_DAMAGE);
      },
    })),
  };
}
