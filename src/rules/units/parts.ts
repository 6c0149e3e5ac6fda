import type { Settings } from "../../battle/battle.ts";
import type { Battery, Design, Unit } from "../../battle/unit.ts";
import { formatDice } from "../../dice/notation.ts";
import { DECK_SCALE, mapToDeck } from "../../grid/deck.ts";
import { runsEastWest } from "../../grid/facing.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { cellRect, distance, type Rect } from "../../grid/rect.ts";
import { armamentRulesOf, bookOf, type Scene } from "../rulebook.ts";
import type { ShipPart } from "../types/ship-part.ts";
import { unhyphenated } from "../words.ts";

const MIN_SAILS_HP = 20;

/** A ship's deck, in its own cells. */
export function deckOf({ design }: Unit): Rect {
  return { x: 0, y: 0, width: cellsFor(design.length, DECK_SCALE), height: cellsFor(design.beam, DECK_SCALE) };
}

/** The deck cell so far along from the stern and so far across from port, each from 0 to 1. */
export function deckCell(ship: Unit, along: number, across: number): Rect {
  const { width, height } = deckOf(ship);
  return cellRect({
    x: Math.min(width - 1, Math.floor(along * width)),
    y: Math.min(height - 1, Math.floor(across * height)),
  });
}

export function wheelOf(ship: Unit): Rect {
  return deckCell(ship, 0.08, 0.5);
}

function mountOf(ship: Unit, { arc }: Battery, index: number, count: number): Rect {
  const share = (index + 0.5) / count;
  if (arc === "all") return deckCell(ship, count > 1 ? 0.25 + (0.55 * index) / (count - 1) : 0.8, 0.5);
  if (arc === "fore" || arc === "aft") return deckCell(ship, arc === "fore" ? 0.83 : 0.17, 0.15 + 0.7 * share);
  return deckCell(ship, 0.2 + 0.55 * share, arc === "port" ? 0 : 1);
}

function weaponId({ weapon }: Battery, place: number): string {
  return `${weapon.kind}-${place + 1}`;
}

/** Each weapon in the order of the `loading` list. */
export function mountsOf({ design }: Pick<Unit, "design">): Battery[] {
  return design.batteries.flatMap((battery) => new Array<Battery>(battery.count).fill(battery));
}

export function isWrecked(unit: Unit, battery: Battery, place: number): boolean {
  return (unit.partDamage[weaponsOf(unit)[place]?.id ?? ""] ?? -1) >= battery.weapon.hp;
}

function weaponParts(ship: Unit): ShipPart[] {
  const mounts = mountsOf(ship);
  return mounts.map((battery, place) => {
    const { weapon, arc, deck } = battery;
    const alike = (other: Battery): boolean => other.arc === arc && other.deck === deck;
    const [index, count] = [mounts.slice(0, place).filter(alike).length, mounts.filter(alike).length];
    return {
      id: weaponId(battery, place),
      kind: "weapon",
      name: [deck, arc !== "all" && arc, unhyphenated(weapon.kind), count > 1 && index + 1].filter(Boolean).join(" "),
      ac: weapon.ac,
      hp: weapon.hp,
      at: [mountOf(ship, battery, index, count)],
      below: deck !== undefined,
      place,
    };
  });
}

const weaponsByDesign = new WeakMap<Design, readonly ShipPart[]>();

/** Cached, since they depend only on the design and every shot asks for them. */
function weaponsOf(ship: Unit): readonly ShipPart[] {
  let weapons = weaponsByDesign.get(ship.design);
  if (!weapons) weaponsByDesign.set(ship.design, (weapons = weaponParts(ship)));
  return weapons;
}

export function partsOf(scene: Scene, unit: Unit): ShipPart[] {
  const { ship } = bookOf(scene, unit);
  // An animal's attacks are not parts that can be shot away.
  if (!ship || ship.isAnimal?.(unit)) return [];
  const own = ship.parts(unit);
  return [...(armamentRulesOf(scene)?.withRigParts(scene, unit, own) ?? own), ...weaponsOf(unit)];
}

/** Whether every ship has a helm, and every sailing ship sails that can be shot away, whatever her book says. */
export function hasRigParts({ armament, disasters }: Settings): boolean {
  return !!(armament || disasters);
}

/** One for each foot of her length. */
export function sailsHp({ design }: Unit): number {
  return Math.max(MIN_SAILS_HP, design.length);
}

/** From a creature's space, on the deck or off it, to the nearest cell of a part. Only for 5 ft squares. */
export function feetToPart({ battle }: Scene, creature: Unit, ship: Unit, { at }: ShipPart): number {
  const { width, height } = footprint(creature);
  const [along, across] = runsEastWest(ship.facing) ? [width, height] : [height, width];
  const space = { ...mapToDeck(ship, creature, along, across), width: along, height: across };
  return DECK_SCALE * Math.min(...at.map((cells) => distance(space, cells, battle.settings.diagonals)));
}

export function hpLeft({ partDamage }: Unit, { id, hp }: Pick<ShipPart, "id" | "hp">): number {
  return Math.max(0, hp - (partDamage[id] ?? 0));
}

export function withPartHp(unit: Unit, part: ShipPart, hp: number): Pick<Unit, "partDamage"> {
  return { partDamage: { ...unit.partDamage, [part.id]: part.hp - hp } };
}

/** Those of its book, without the GM's extra ones. */
export function ownBatteries({ batteries }: Design): Battery[] {
  return batteries.filter(({ extra }) => !extra);
}

/** It keeps its extra weapons, and stays the same design while its own are the same, so that saves hold one copy. */
export function withBatteries<Own extends Design>(design: Own, batteries: readonly Battery[]): Own {
  const figures = (list: readonly Battery[]): string =>
    list
      .map(({ weapon, count, arc }) =>
        [count, arc, weapon.kind, weapon.bonus, formatDice(weapon.damage), weapon.damageType, weapon.range.long].join(),
      )
      .join();
  if (figures(batteries) === figures(ownBatteries(design))) return design;
  return { ...design, batteries: [...batteries, ...design.batteries.filter(({ extra }) => extra)] };
}
