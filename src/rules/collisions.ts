import type { Terrain } from "../battle/battle.ts";
import { type Size, SIZES, sizesAbove, type Unit } from "../battle/unit.ts";
import { type Dice, dice, formatDice } from "../dice/notation.ts";
import { expected } from "../dice/odds.ts";
import { half, harm, rollDamage, toll } from "./damage.ts";
import { nameOf } from "./obstacles.ts";
import type { Play } from "./play.ts";
import type { Meeting } from "./plot.ts";
import { type Blow, bookOf, type Scene, type Trial } from "./rulebook.ts";
import { allOf, percent } from "./words.ts";

/** One party's share of a collision's roll. */
interface Share {
  readonly unit: Unit;
  readonly own?: boolean;
  readonly halved?: boolean;
  /** Halves it, if made. */
  readonly save?: Trial;
}

/** A collision as data, from which come both its odds and its rolling. */
export interface Collision {
  /** In the third person: "rams". */
  readonly verb: string;
  readonly dice: Dice;
  readonly shares: readonly Share[];
  readonly ruling?: string;
}

const CRASH_DC = 10;
/** By size, with one more step for a ram on a Gargantuan hull. */
const SIZE_DICE = [dice(0, 1, 1), dice(1, 6), dice(1, 10), dice(2, 10), dice(4, 10), dice(8, 10)];
const BEYOND_GARGANTUAN = dice(16, 10);

function diceFor(size: Size, steps: number = 0): Dice {
  return SIZE_DICE[SIZES.indexOf(size) + steps] ?? BEYOND_GARGANTUAN;
}

function sizeOf(thing: Unit | Terrain): Size {
  return typeof thing === "string" ? "gargantuan" : thing.size;
}

export function isSolid(scene: Scene, thing: Unit | Terrain): boolean {
  return typeof thing === "string" || bookOf(scene, thing).body(thing) === "solid";
}

/** Whether a hull of this size runs over the unit, instead of being stopped by it. */
function runsOver(scene: Scene, mover: Unit, other: Unit): boolean {
  return !isSolid(scene, other) && sizesAbove(mover.size, other.size) > 0;
}

/** How a hull meets another unit, or terrain. Shallows stop it if it is `deep`. */
export function meetingOfHull(
  scene: Scene,
  ship: Unit,
  other: Unit | Terrain,
  deep: boolean,
): "stops" | "overruns" | "passes" {
  if (typeof other !== "string") return runsOver(scene, ship, other) ? "overruns" : "stops";
  return other === "water" || (other === "shallows" && !deep) ? "passes" : "stops";
}

/** Crash, ram and overrun by the table of size dice. `dc` is what a smaller unit must save against. */
export function collisionBySize(
  scene: Scene,
  mover: Unit,
  { other, bowFirst, broken }: Meeting,
  { ram, dc }: { readonly ram: boolean; readonly dc: number },
): Collision {
  const lead = sizesAbove(mover.size, sizeOf(other));
  if (typeof other !== "string" && runsOver(scene, mover, other)) {
    const hindrances = lead >= 2 ? ["much smaller"] : [];
    const save = bookOf(scene, other).saves(scene, other, { ability: "dexterity", dc, hindrances, evading: true });
    return { verb: "runs over", dice: diceFor(mover.size), shares: [{ unit: other, save }] };
  }

  const beaked = ram && bowFirst && lead <= 0;
  if (isSolid(scene, other) && !beaked) {
    const save = bookOf(scene, mover).saves(scene, mover, { ability: "constitution", dc: CRASH_DC });
    return {
      verb: "crashes into",
      dice: diceFor(sizeOf(other)),
      shares: [{ unit: mover, own: true, save }],
      ...(lead <= 0 && { ruling: "A solid of the same size or bigger is a crash, by the solid's dice." }),
    };
  }

  const theirs = typeof other === "string" ? [] : [{ unit: other }];
  const own = beaked && broken === 0 ? [] : [{ unit: mover, own: true, halved: true }];
  const ruling = beaked
    ? "A fitted ram counts on bow contact, and deals 16d10 on a Gargantuan hull."
    : "The rammer takes half of the same roll, and only the mover stops.";
  return { verb: "rams", dice: diceFor(mover.size, beaked ? 1 : 0), shares: [...theirs, ...own], ruling };
}

function blowOf({ own = false, halved }: Share, total: number, saved: boolean): Blow {
  return { amount: halved || saved ? half(total) : total, type: "bludgeoning", own };
}

export function resolveCollision(play: Play, mover: Unit, meeting: Meeting, collision: Collision): void {
  const { verb, shares, ruling } = collision;
  const deed = `${mover.name} ${verb} ${nameOf(meeting.other)}`;
  play.report(() => {
    play.emit({ was: "struck", id: mover.id, at: meeting.at });
    if (shares.length === 0) return { tone: "collision", id: mover.id, text: `${deed}; the ram takes the shock.` };
    const saves = shares.map(({ save }) => save?.roll(play));
    const roll = rollDamage(play, collision.dice, `Damage as ${deed}`);
    const working = saves.flatMap((save) => save?.working ?? []);
    const losses = shares.map((share, index) => {
      const blow = blowOf(share, roll.total, saves[index]?.passed ?? false);
      const { amount, working: effect } = harm(play, share.unit, blow);
      const halving = blow.amount === roll.total ? "" : `, halved to ${blow.amount}`;
      working.push(`${share.unit.name}: ${roll.working}${halving}${effect}`);
      return `${amount || "no"} damage to ${share.unit.name}`;
    });
    return { tone: "collision", id: mover.id, text: `${deed}: ${allOf(losses)}.`, working, ruling };
  });
}

/** The dice and exact odds of a collision, a line for each party. */
export function forecastCollision(scene: Scene, collision: Collision): string[] {
  if (collision.shares.length === 0) return ["The ram takes the shock: no damage."];
  return collision.shares.map((share) => {
    const { unit, save, halved } = share;
    if (unit.hp === null) return `${unit.name} cannot be damaged.`;
    const { hp } = unit;
    const saved = save?.chance ?? 0;
    const mean = (measure: (loss: number) => number): number =>
      expected(collision.dice, (total) => {
        const given = (made: boolean): number => measure(toll(scene, unit, blowOf(share, total, made)));
        return saved * given(true) + (1 - saved) * given(false);
      });
    const fatal = mean((loss) => Number(loss >= hp));
    return [
      `${unit.name} takes ${halved ? "half of " : ""}${formatDice(collision.dice)}`,
      `about ${Math.round(mean((loss) => loss))}`,
      ...(saved > 0 ? [`${percent(saved)} to save for half`] : []),
      ...(fatal >= 0.005 ? [`${percent(fatal)} to be destroyed`] : []),
    ].join(", ");
  });
}
