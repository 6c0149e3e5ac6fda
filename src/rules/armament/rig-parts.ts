import type { Unit } from "../../battle/unit.ts";
import { enclosing } from "../../grid/rect.ts";
import { mapPortions } from "../combat/damage-rolls.ts";
import { damageToObject, half } from "../combat/damage.ts";
import { bookOf, type Scene } from "../rulebook.ts";
import type { Damage } from "../types/damage.ts";
import type { ShipPart } from "../types/ship-part.ts";
import { deckCell, hasRigParts, hpLeft, partsOf, sailsHp, wheelOf } from "../units/parts.ts";

// The sails and the helm of a ship whose own book gives her none.

const SAILS_AC = 12;
const HELM_AC = 18;
const MAX_HELM_HP = 30;

function plainSails(ship: Unit): ShipPart {
  const at = [enclosing(deckCell(ship, 0.35, 0.5), deckCell(ship, 0.65, 0.5))];
  return { id: "sails", kind: "sails", name: "sails", ac: SAILS_AC, hp: sailsHp(ship), at };
}

function plainHelm(ship: Unit): ShipPart {
  const hp = Math.min(MAX_HELM_HP, sailsHp(ship));
  return { id: "helm", kind: "helm", name: "helm", ac: HELM_AC, hp, at: [wheelOf(ship)] };
}

/** Bolts, balls and arrows go through canvas, and leave only a hole. */
function withLooseCanvas(sails: ShipPart): ShipPart {
  const soak = (given: Damage): ReturnType<NonNullable<ShipPart["soak"]>> => {
    const damage = mapPortions(given, ({ amount, type }) =>
      type === "piercing" || type === "bludgeoning" ? half(amount) : amount,
    );
    const plain = damageToObject(damage);
    const { amount, working } = sails.soak?.(damage) ?? { amount: plain.damage.amount, working: plain.working };
    const halved = damage.amount < given.amount ? [`halved to ${damage.amount} as it goes through the canvas`] : [];
    return { amount, working: [...halved, ...working] };
  };
  return { ...sails, soak };
}

export function withRigParts(scene: Scene, ship: Unit, own: ShipPart[]): ShipPart[] {
  const { settings } = scene.battle;
  const vessel = hasRigParts(settings) && bookOf(scene, ship).ship?.vessel?.(ship);
  if (!vessel) return own;
  const lacks = (kind: string): boolean => own.every((part) => part.kind !== kind);
  const parts = [
    ...own,
    ...(lacks("helm") ? [plainHelm(ship)] : []),
    ...(vessel.sails && lacks("sails") ? [plainSails(ship)] : []),
  ];
  return settings.armament ? parts.map((part) => (part.kind === "sails" ? withLooseCanvas(part) : part)) : parts;
}

export function sailsOf(scene: Scene, ship: Unit): ShipPart | undefined {
  return partsOf(scene, ship).find(({ kind }) => kind === "sails");
}

export function helmOf(scene: Scene, ship: Unit): ShipPart | undefined {
  return partsOf(scene, ship).find(({ kind }) => kind === "helm");
}

export function isHelmLost(scene: Scene, ship: Unit): boolean {
  const helm = ship.partDamage.helm ? helmOf(scene, ship) : undefined;
  return !!helm && hpLeft(ship, helm) === 0;
}
