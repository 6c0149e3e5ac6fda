import { isLand, type Terrain } from "../../battle/battle.ts";
import { type Size, SIZES, sizesAbove, type Unit } from "../../battle/unit.ts";
import { dice, type Dice } from "../../dice/notation.ts";
import { bookOf, type Collision, type Scene } from "../rulebook.ts";
import type { Encounter } from "../types/movement.ts";

const CRASH_DC = 10;
/** By size, with one more step for a ram on a Gargantuan hull. */
const SIZE_DICE = [dice(0, 1, 1), dice(1, 6), dice(1, 10), dice(2, 10), dice(4, 10), dice(8, 10)];
const BEYOND_GARGANTUAN = dice(16, 10);

function collisionDice(size: Size, steps: number = 0): Dice {
  return SIZE_DICE[SIZES.indexOf(size) + steps] ?? BEYOND_GARGANTUAN;
}

export function sizeOf(thing: Unit | Terrain): Size {
  return typeof thing === "string" ? "gargantuan" : thing.size;
}

/** A crash uses the dice of the smaller of the two. */
export function crashSize(mover: Unit, other: Unit | Terrain): Size {
  return sizesAbove(mover.size, sizeOf(other)) < 0 ? mover.size : sizeOf(other);
}

export function isSolid(scene: Scene, thing: Unit | Terrain): boolean {
  return typeof thing === "string" || bookOf(scene, thing).bodyKind(thing) === "solid";
}

/** Whether a hull of this size runs over the unit, instead of being stopped by it. */
function runsOver(scene: Scene, mover: Unit, other: Unit): boolean {
  return !isSolid(scene, other) && sizesAbove(mover.size, other.size) > 0;
}

/** How a hull meets another unit, or terrain. Shallows stop it if it is `deep`. */
export function hullContact(
  scene: Scene,
  ship: Unit,
  other: Unit | Terrain,
  deep: boolean,
): "stops" | "overruns" | "passes" {
  if (typeof other !== "string") return runsOver(scene, ship, other) ? "overruns" : "stops";
  return other === "water" || (other === "shallows" && !deep) ? "passes" : "stops";
}

/** How wheels or runners meet another unit, or terrain. */
export function landContact(scene: Scene, mover: Unit, other: Unit | Terrain): "stops" | "overruns" | "passes" {
  if (typeof other !== "string") return hullContact(scene, mover, other, false);
  return isLand(other) ? "passes" : "stops";
}

/** Crash, ram and overrun by the table of size dice. `dc` is what a smaller unit must save against. */
export function collisionBySize(
  scene: Scene,
  mover: Unit,
  { other, bowFirst, broken }: Encounter,
  { ram, dc }: { readonly ram: boolean; readonly dc: number },
): Collision {
  const sizesLarger = sizesAbove(mover.size, sizeOf(other));
  if (typeof other !== "string" && runsOver(scene, mover, other)) {
    const disadvantages = sizesLarger >= 2 ? ["much smaller"] : [];
    const save = bookOf(scene, other).savingThrow(scene, other, {
      ability: "dexterity",
      dc,
      disadvantages,
      evading: true,
    });
    return { verb: "runs over", dice: collisionDice(mover.size), shares: [{ unit: other, save }] };
  }

  const usesRam = ram && bowFirst && sizesLarger <= 0;
  if (isSolid(scene, other) && !usesRam) {
    const save = bookOf(scene, mover).savingThrow(scene, mover, { ability: "constitution", dc: CRASH_DC });
    return {
      verb: "crashes into",
      dice: collisionDice(crashSize(mover, other)),
      shares: [{ unit: mover, own: true, save }],
      ...(sizesLarger <= 0 && {
        ruling: "A solid of the same size or bigger is a crash too, by the dice of the smaller size.",
      }),
    };
  }

  const theirs = typeof other === "string" ? [] : [{ unit: other }];
  const own = usesRam && broken === 0 ? [] : [{ unit: mover, own: true, halved: true }];
  const ruling = usesRam
    ? "A fitted ram counts on bow contact, and deals 16d10 on a Gargantuan hull."
    : "The rammer takes half of the same roll, and only the mover stops.";
  return {
    verb: "rams",
    dice: collisionDice(mover.size, usesRam ? 1 : 0),
    shares: [...theirs, ...own],
    noDamageText: "the ram takes the shock",
    ruling,
  };
}
