import type { Battle } from "../../battle/battle.ts";
import { isOnPlayersSide } from "../../battle/secrets.ts";
import { carrierOf } from "../../battle/spatial-queries.ts";
import { hasCondition, isBeaten, isGone, type Loot, type Unit } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";
import { DiceRoller, rngStateFromSeed } from "../../dice/roller.ts";
import { DECK_SCALE } from "../../grid/deck.ts";
import { bookOf, isAnimal, type Scene } from "../../rules/rulebook.ts";
import { COPPER_PER_GOLD } from "../journal.ts";
import { WARES } from "../port/trade.ts";
import { isVehicle } from "../scene.ts";
import { digestOf } from "./records.ts";

// What the beaten leave to the winners.

const GOODS = WARES.filter(({ kind }) => kind === "goods");
/** For each 5 ft square of a vehicle's deck, and each point of 2d6, in copper pieces. Its goods are worth as much. */
const STRONGBOX = COPPER_PER_GOLD / 2;
/** No more goods than this are found for each square of deck. */
const POUNDS_A_SQUARE = 100;
const WRECK_SHARE = 1 / 2;
const PURSE_CARRIERS: ReadonlySet<string> = new Set(["humanoid", "giant"]);

export const NO_LOOT: Loot = { coins: 0, goods: [] };

export interface Spoils {
  /** Another side has won. */
  readonly isDefeat: boolean;
  /** The enemy's vehicles that have been taken, or could be. */
  readonly prizes: readonly Unit[];
  /** Where the loot is found. */
  readonly finds: readonly { readonly source: string; readonly loot: Loot }[];
}

/** Goods of one name and worth make one lot. A negative quantity takes away. */
export function lootTogether(all: readonly Loot[]): Loot {
  const lots = new Map<string, Loot["goods"][number]>();
  for (const lot of all.flatMap(({ goods }) => goods)) {
    const key = `${lot.worth} ${lot.name.toLowerCase()}`;
    const known = lots.get(key);
    lots.set(key, known ? { ...known, quantity: known.quantity + lot.quantity } : lot);
  }
  const goods = [...lots.values()].filter(({ quantity }) => quantity !== 0);
  return { coins: all.reduce((sum, { coins }) => sum + coins, 0), goods };
}

function isWreck(unit: Unit): boolean {
  return isGone(unit) || unit.hp === 0;
}

/** The dice follow from the battle and the unit, so the GM is offered the same however often the battle is ended. */
function rolledLoot(scene: Scene, unit: Unit, battleKey: string): Loot {
  const roller = new DiceRoller(rngStateFromSeed(Number.parseInt(digestOf([battleKey, unit.id]).slice(0, 7), 16)), {});
  const roll = (count: number, sides: number): number =>
    roller.roll({ purpose: "Loot", dice: dice(count, sides) }).total;
  const { design } = unit;
  if (bookOf(scene, unit).creature) {
    const challenge = "challenge" in design && typeof design.challenge === "number" ? design.challenge : 0;
    const hasPurse = PURSE_CARRIERS.has(design.creatureKind ?? "humanoid");
    return { coins: hasPurse ? roll(2, 6) * Math.floor(2 * challenge + 1) * COPPER_PER_GOLD : 0, goods: [] };
  }
  if (!isVehicle(scene, unit) || isAnimal(scene, unit)) return NO_LOOT;
  const squares = ((design.length * design.beam) / DECK_SCALE ** 2) * (isWreck(unit) ? WRECK_SHARE : 1);
  const coins = Math.round((roll(2, 6) * squares * STRONGBOX) / COPPER_PER_GOLD) * COPPER_PER_GOLD;
  const goods = GOODS.slice(roll(1, GOODS.length) - 1)
    .slice(0, 1)
    .map(({ name, pounds, worth }) => {
      const quantity = Math.floor(Math.min(coins / worth, (squares * POUNDS_A_SQUARE) / pounds));
      return { name, quantity, pounds, worth };
    });
  return lootTogether([{ coins, goods }]);
}

function isOurs(battle: Battle, sides: ReadonlySet<string | null>, side: string | null): boolean {
  return side !== null && (sides.has(side) || isOnPlayersSide(battle, { side }));
}

/** What the players never saw is left out, since the journal would name it. */
export function spoilsOf(scene: Scene, battleKey: string): Spoils {
  const { battle } = scene;
  const { units, outcome } = battle;
  const sides = new Set(units.flatMap(({ memberId, takenFrom, side }) => (memberId ? [takenFrom ?? side] : [])));
  const isDefeat = !!outcome && !isOurs(battle, sides, outcome.winner);
  const isOvercome = (unit: Unit): boolean => {
    const ship = carrierOf(battle, unit);
    if (unit.memberId || unit.hidden || hasCondition(unit, "fled") || (ship && hasCondition(ship, "fled")))
      return false;
    if (isOurs(battle, sides, unit.takenFrom ?? unit.side)) return false;
    return isOurs(battle, sides, unit.side) || isBeaten(unit) || (!!ship && !ship.memberId && isOvercome(ship));
  };
  const overcome = units.filter(isOvercome);
  const finds = [
    ...(battle.loot ? [{ source: "The battle's own loot", loot: battle.loot }] : []),
    ...overcome.map((unit) => ({
      source: isVehicle(scene, unit) && isWreck(unit) ? `The wreck of ${unit.name}` : unit.name,
      loot: unit.loot ?? rolledLoot(scene, unit, battleKey),
    })),
  ];
  return {
    isDefeat,
    prizes: overcome.filter((unit) => isVehicle(scene, unit) && !isWreck(unit)),
    finds: isDefeat ? [] : finds.filter(({ loot }) => loot.coins > 0 || loot.goods.length > 0),
  };
}
