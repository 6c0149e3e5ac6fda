import { isLand, type Terrain } from "../../battle/battle.ts";
import { type Size, SIZES, sizesAbove, type Unit } from "../../battle/unit.ts";
import { dice, type Dice, formatDice } from "../../dice/notation.ts";
import { expectedValue } from "../../dice/probability.ts";
import { rollAmount } from "../combat/damage-rolls.ts";
import { afterSave, half } from "../combat/damage.ts";
import { type AttackTarget, partTarget, unitTarget } from "../combat/targets.ts";
import { bookOf, type CheckRoll, type Damage, type OrderPlan, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { hpLeft, type ShipPart } from "../units/parts.ts";
import { capitalised, joinWithAnd, onlyStrings, percent } from "../words.ts";
import { obstacleIds, obstacleName } from "./obstacles.ts";
import type { Encounter } from "./plot-move.ts";

/** One party's share of a collision. */
export interface CollisionShare {
  readonly unit: Unit;
  /** The part that takes it, if the unit itself does not. */
  readonly part?: ShipPart;
  /** Parts that each take as much again, as a team does. */
  readonly also?: readonly ShipPart[];
  /** Rolled for this party alone, in place of the collision's dice. */
  readonly dice?: Dice;
  readonly own?: boolean;
  readonly halved?: boolean;
  /** Halves it if made, or with `negates` stops it. */
  readonly save?: CheckRoll;
  readonly negates?: boolean;
}

/** A collision as data, from which come both its odds and its rolling. */
export interface Collision {
  /** In the third person: "rams". */
  readonly verb: string;
  readonly dice: Dice;
  readonly shares: readonly CollisionShare[];
  /** What happens if nobody has a share: "the ram takes the shock". */
  readonly noDamageText?: string;
  readonly ruling?: string;
  /** What it leads to besides damage. */
  readonly followUp?: OrderPlan["followUp"];
}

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

/** A crash is by the dice of the smaller of the two. */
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
  const lead = sizesAbove(mover.size, sizeOf(other));
  if (typeof other !== "string" && runsOver(scene, mover, other)) {
    const disadvantages = lead >= 2 ? ["much smaller"] : [];
    const save = bookOf(scene, other).savingThrow(scene, other, {
      ability: "dexterity",
      dc,
      disadvantages,
      evading: true,
    });
    return { verb: "runs over", dice: collisionDice(mover.size), shares: [{ unit: other, save }] };
  }

  const beaked = ram && bowFirst && lead <= 0;
  if (isSolid(scene, other) && !beaked) {
    const save = bookOf(scene, mover).savingThrow(scene, mover, { ability: "constitution", dc: CRASH_DC });
    return {
      verb: "crashes into",
      dice: collisionDice(crashSize(mover, other)),
      shares: [{ unit: mover, own: true, save }],
      ...(lead <= 0 && {
        ruling: "A solid of the same size or bigger is a crash too, by the dice of the smaller size.",
      }),
    };
  }

  const theirs = typeof other === "string" ? [] : [{ unit: other }];
  const own = beaked && broken === 0 ? [] : [{ unit: mover, own: true, halved: true }];
  const ruling = beaked
    ? "A fitted ram counts on bow contact, and deals 16d10 on a Gargantuan hull."
    : "The rammer takes half of the same roll, and only the mover stops.";
  return {
    verb: "rams",
    dice: collisionDice(mover.size, beaked ? 1 : 0),
    shares: [...theirs, ...own],
    noDamageText: "the ram takes the shock",
    ruling,
  };
}

function blowOf({ own = false, halved, save, negates }: CollisionShare, total: number, saved: boolean): Damage {
  const left = save ? (negates && saved ? 0 : afterSave(total, save, saved)) : total;
  return { amount: halved ? half(left) : left, type: "bludgeoning", own, crash: true };
}

function targetsOf(scene: Scene, { unit, part, also = [] }: CollisionShare): AttackTarget[] {
  return [
    part ? partTarget(scene, unit, part) : unitTarget(scene, unit),
    ...also.map((each) => partTarget(scene, unit, each)),
  ];
}

export function resolveCollision(tx: Transaction, mover: Unit, meeting: Encounter, collision: Collision): void {
  const { verb, shares, noDamageText: otherwise, ruling } = collision;
  const deed = `${mover.name} ${verb} ${obstacleName(meeting.other)}`;
  const note = { tone: "collision", id: mover.id, others: obstacleIds(meeting.other) } as const;
  tx.logAhead(() => {
    tx.emit({ was: "struck", id: mover.id, at: meeting.at });
    if (shares.length === 0) return { ...note, text: `${deed}${otherwise ? `; ${otherwise}` : ""}.` };
    const saves = shares.map(({ save }) => save?.roll(tx));
    const working = saves.flatMap((save) => save?.working ?? []);
    let common: ReturnType<typeof rollAmount> | undefined;
    const losses = shares.flatMap((share, index) => {
      const saved = saves[index]?.passed ?? false;
      if (saved && share.negates) return `no damage to ${share.unit.name}`;
      const roll = share.dice
        ? rollAmount(tx, share.dice, `Damage to ${share.unit.name} as ${deed}`)
        : (common ??= rollAmount(tx, collision.dice, `Damage as ${deed}`));
      const blow = blowOf(share, roll.total, saved);
      const halving = blow.amount === roll.total ? "" : `, ${blow.amount ? "halved to" : "evaded:"} ${blow.amount}`;
      return targetsOf(tx, share).map((target) => {
        const { amount, working: effect } = target.takeDamage(tx, blow);
        working.push(`${target.name}: ${roll.working}${halving}${effect}`);
        return `${amount || "no"} damage to ${target.name}`;
      });
    });
    return { ...note, text: `${deed}: ${joinWithAnd(losses)}.`, working, ruling };
  });
  collision.followUp?.perform(tx);
}

function forecastShare(scene: Scene, share: CollisionShare, thrown: Dice): string {
  const { unit, part, also = [], save, halved, negates } = share;
  const [target] = targetsOf(scene, share);
  const hp = part ? hpLeft(unit, part) : unit.hp;
  if (hp === null || !target) return `${unit.name} cannot be damaged.`;
  const saved = save?.chance ?? 0;
  const mean = (measure: (loss: number) => number): number =>
    expectedValue(thrown, (total) => {
      const given = (made: boolean): number => measure(target.lossFrom(blowOf(share, total, made)));
      return saved * given(true) + (1 - saved) * given(false);
    });
  const fatal = mean((loss) => Number(loss >= hp + (part ? 0 : unit.tempHp)));
  return onlyStrings([
    `${target.name} takes ${halved ? "half of " : ""}${formatDice(thrown)}`,
    `about ${Math.round(mean((loss) => loss))}`,
    saved > 0 && `${percent(saved)} to save for ${negates || save?.evasion ? "none" : "half"}`,
    fatal >= 0.005 && `${percent(fatal)} to be destroyed`,
    also.length > 0 && "and so does each of its team",
  ]).join(", ");
}

/** The dice and exact odds of a collision, a line for each party. */
export function forecastCollision(
  scene: Scene,
  { shares, dice: common, noDamageText: otherwise, followUp }: Collision,
): string[] {
  return onlyStrings([
    ...shares.map((share) => forecastShare(scene, share, share.dice ?? common)),
    shares.length === 0 && otherwise && `${capitalised(otherwise)}: no damage.`,
    followUp?.forecast,
  ]);
}
