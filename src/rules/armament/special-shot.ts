import {
  type Battery,
  crewOf,
  hasCondition,
  type SpecialShot,
  SPECIAL_SHOTS,
  type Unit,
  type Weapon,
} from "../../battle/unit.ts";
import { findLineOfFire } from "../combat/line-of-fire.ts";
import { hirelingsTarget, partTarget } from "../combat/targets.ts";
import { loseHirelings, toughnessOf } from "../crew/hirelings.ts";
import { canBurn, igniteAtBlow } from "../fires/ignition.ts";
import type { OrderOf } from "../orders.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { type AimedWeapons, type AttackTarget, bookOf, isAnimal, type OrderPlan, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import type { Damage } from "../types/damage.ts";
import type { HelmToggle } from "../types/helm.ts";
import { hpLeft, mountsOf } from "../units/parts.ts";
import { joinWithOr } from "../words.ts";
import { riggingOf } from "./rig-parts.ts";

/** What `load` names to go back to a weapon's usual shot. */
const ROUND_SHOT = "round";
/** As much as a blow must roll to start a fire. */
const KINDLING_DAMAGE = 10;

interface ShotRule {
  readonly name: string;
  /** For a button. */
  readonly label: string;
  readonly hint: string;
  /** The weapon as it fires this shot. */
  load(weapon: Weapon): Weapon;
  /** What it strikes when it is aimed so, or nothing if it is of no use there. */
  markOn(scene: Scene, aimedAt: AttackTarget): AttackTarget | undefined;
}

/** Grape kills a hireling for each so much damage. */
export function damagePerKill(ship: Unit): number {
  return 2 * toughnessOf(ship);
}

function sweptDeck(scene: Scene, ship: Unit): AttackTarget {
  const kills = ({ amount }: Damage): number => Math.floor(amount / damagePerKill(ship));
  return {
    ...hirelingsTarget(scene, ship),
    lossFrom: kills,
    takeDamage: (tx, damage) => loseHirelings(tx, ship, kills(damage)),
  };
}

export const SHOT_RULES: Readonly<Record<SpecialShot, ShotRule>> = {
  chain: {
    name: "chain shot",
    label: "Chain",
    hint: "It strikes the sails for full damage, where other shot does half.",
    load: (weapon) => ({ ...weapon, damageType: "slashing" }),
    markOn(scene, { unit, part, measure }) {
      const sails = riggingOf(scene, unit);
      const isAimedElsewhere = measure === "killed" || (part && part.kind !== "sails");
      return sails && hpLeft(unit, sails) > 0 && !isAimedElsewhere ? partTarget(scene, unit, sails) : undefined;
    },
  },
  grape: {
    name: "grapeshot",
    label: "Grape",
    hint: "It sweeps the deck, and kills a hireling for each 10 damage.",
    load: (weapon) => weapon,
    markOn: (scene, { unit, part }) => (unit.crew > 0 && !part ? sweptDeck(scene, unit) : undefined),
  },
  "fire-pots": {
    name: "fire pots",
    label: "Fire pots",
    hint: "They deal half the dice as fire damage, and every hit starts a fire.",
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
  const book = bookOf(scene, ship);
  if (!scene.battle.settings.armament) return refuse("Special shot is switched off in this battle's settings.");
  // A book whose weapons start unloaded has ammunition of its own.
  const isSuited = book.ship && !book.startsUnloaded && !isAnimal(scene, ship);
  return isSuited && ship.design.batteries.some(takesSpecialShot)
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
  if (!book.ship || book.startsUnloaded) return null;
  if (ammo === ROUND_SHOT) return planUnload(ship);
  const kind = SPECIAL_SHOTS.find((each) => each === ammo);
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
    const { label, name, hint } = SHOT_RULES[kind];
    const on = ship.specialShot?.kind === kind;
    const cost = on ? `Press to put the ${name} away.` : `Loading ${name} takes this round's fire.`;
    return {
      label,
      hint: `${cost} ${hint} Normal range only.`,
      on,
      order: { do: "load", unit: ship.id, ammo: on ? ROUND_SHOT : kind },
    };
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
  const batteries = aimed.batteries.filter(({ battery, ready }) => {
    if (ready.length === 0 || !takesSpecialShot(battery)) return false;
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
