import { isEpicScale } from "../../battle/chart-scale.ts";
import { spaceOnDeck } from "../../battle/creature-space.ts";
import { cachedFilter } from "../../battle/unit-groups.ts";
import { conditionsWith, type Unit } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { deckToMap } from "../../grid/deck.ts";
import type { Cell } from "../../grid/facing.ts";
import { footprintAt } from "../../grid/hull.ts";
import { cellRect, cellsOf, overlaps, type Rect } from "../../grid/rect.ts";
import { rollAmount } from "../combat/damage-rolls.ts";
import { dealDamage, half } from "../combat/damage.ts";
import { bookOf, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import type { ShipPart } from "../types/ship-part.ts";
import { deckOf, hpLeft, partsOf, withPartHp } from "../units/parts.ts";
import { isSoundVessel } from "./afloat.ts";
import { HIRELINGS_NEED, hirelingsTry } from "./hirelings-work.ts";
import { exposedOnDeck } from "./overboard.ts";

// A fallen mast and a lost rudder are damage to the sails and the helm, so they are the same as those shot away.

const FALLING_SPARS = { dc: 12, dice: dice(2, 6) };
/** How far along the deck the first mast falls and the second, and the share of her length that each covers. */
const MASTS = [0.42, 0.68];
const WRECKAGE_SHARE = 0.2;

const damagedShipsIn = cachedFilter((_: Scene, { partDamage }) => Object.keys(partDamage).length > 0);

function partOfKind(scene: Scene, ship: Unit, kind: "sails" | "helm"): ShipPart | undefined {
  return partsOf(scene, ship).find((part) => part.kind === kind);
}

/** The helm if it is gone, and then the sails if they are down to half or less. */
export function brokenPartsOf(scene: Scene, ship: Unit): ShipPart[] {
  if (Object.keys(ship.partDamage).length === 0 || !isSoundVessel(scene, ship)) return [];
  const [helm, sails] = [partOfKind(scene, ship, "helm"), partOfKind(scene, ship, "sails")];
  return [
    ...(helm && hpLeft(ship, helm) === 0 ? [helm] : []),
    ...(sails && hpLeft(ship, sails) <= half(sails.hp) ? [sails] : []),
  ];
}

/** The stretches of her deck that lie under fallen spars, from rail to rail: one for a mast, and two if dismasted. */
export function wreckageOn(scene: Scene, ship: Unit): Rect[] {
  const sails = scene.battle.settings.disasters && brokenPartsOf(scene, ship).find(({ kind }) => kind === "sails");
  if (!sails) return [];
  const deck = deckOf(ship);
  const width = Math.max(1, Math.round(deck.width * WRECKAGE_SHARE));
  return MASTS.slice(0, hpLeft(ship, sails) > 0 ? 1 : 2).map((along) => ({
    ...deck,
    x: Math.round(along * deck.width - width / 2),
    width,
  }));
}

function wreckageOnMap(scene: Scene, ship: Unit): Rect[] {
  return wreckageOn(scene, ship).flatMap((stretch) =>
    cellsOf(stretch).map((cell) => cellRect(deckToMap(ship, cell, 1))),
  );
}

export function wreckageTest(scene: Scene, unit: Unit): ((at: Cell) => boolean) | null {
  const { settings, chart } = scene.battle;
  if (!settings.disasters || unit.aboard?.below || isEpicScale(chart)) return null;
  const squares = damagedShipsIn(scene).flatMap((ship) =>
    ship.altitude === unit.altitude ? wreckageOnMap(scene, ship) : [],
  );
  return squares.length > 0 ? (at) => squares.some((square) => overlaps(square, footprintAt(unit, at))) : null;
}

function dodgeSpars(tx: Transaction, rider: Unit): void {
  tx.logAhead(() => {
    const note = { tone: "collision", id: rider.id } as const;
    const save = bookOf(tx, rider).savingThrow(tx, rider, { ability: "dexterity", dc: FALLING_SPARS.dc }).roll(tx);
    if (save.passed) return { ...note, text: `${rider.name} jumps clear of the spars.`, working: save.working };
    const roll = rollAmount(tx, FALLING_SPARS.dice, `The spars fall on ${rider.name}`);
    tx.changeUnit(rider, { conditions: conditionsWith(rider, { prone: true }) });
    const { amount, working } = dealDamage(tx, rider, { amount: roll.total, type: "bludgeoning" });
    const text = `${rider.name} is knocked prone by the spars, and takes ${amount || "no"} damage.`;
    return { ...note, text, working: [...save.working, `${roll.working}${working}`] };
  });
}

export function fellMast(tx: Transaction, target: Unit): boolean {
  const ship = tx.latest(target);
  const sails = partOfKind(tx, ship, "sails");
  if (!sails || hpLeft(ship, sails) === 0) return false;
  const isLast = hpLeft(ship, sails) <= half(sails.hp);
  tx.changeUnit(ship, withPartHp(ship, sails, isLast ? 0 : half(sails.hp)));
  const text = isLast
    ? `${ship.name} is dismasted, and cannot sail.`
    : `A mast falls aboard ${ship.name}, which sails at half speed.`;
  tx.log({ tone: "fate", id: ship.id, text });
  const fallen = wreckageOn(tx, tx.latest(ship)).at(-1);
  for (const rider of exposedOnDeck(tx, ship))
    if (fallen && rider.aboard && overlaps(fallen, spaceOnDeck(rider, rider.aboard))) dodgeSpars(tx, rider);
  return true;
}

export function loseRudder(tx: Transaction, target: Unit): boolean {
  const ship = tx.latest(target);
  const helm = partOfKind(tx, ship, "helm");
  if (!helm || hpLeft(ship, helm) === 0) return false;
  tx.changeUnit(ship, withPartHp(ship, helm, 0));
  tx.log({ tone: "fate", id: ship.id, text: `${ship.name}'s steering is carried away, and it cannot turn.` });
  return true;
}

/** Mends a part by one step: from nothing to half of its hit points, or from half or less to three quarters. */
export function juryRig(tx: Transaction, target: Unit, chosen?: ShipPart): boolean {
  const ship = tx.latest(target);
  const part = chosen ?? brokenPartsOf(tx, ship)[0];
  if (!part) return false;
  const left = hpLeft(ship, part);
  const mended = left === 0 ? Math.max(1, half(part.hp)) : Math.ceil((part.hp * 3) / 4);
  if (mended <= left) return false;
  tx.changeUnit(ship, withPartHp(ship, part, mended));
  const gains: Readonly<Record<string, string>> = {
    helm: ", and it steers again",
    sails: `, and gives it ${left === 0 ? "half" : "full"} speed`,
  };
  const text = `A jury rig serves for ${ship.name}'s ${part.name}${gains[part.kind] ?? ""}.`;
  tx.log({ tone: "fate", id: ship.id, text, working: [`${left} to ${mended} of ${part.hp} hit points.`] });
  return true;
}

export function clearWreckage(tx: Transaction): void {
  for (const ship of damagedShipsIn(tx)) {
    const [part] = brokenPartsOf(tx, ship);
    if (part) hirelingsTry(tx, ship, `work on the ${part.name}`, HIRELINGS_NEED.juryRig, () => juryRig(tx, ship, part));
  }
}
