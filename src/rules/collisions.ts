import { isLand, type Terrain } from "../battle/battle.ts";
import { type Size, SIZES, sizesAbove, type Unit } from "../battle/unit.ts";
import { type Dice, dice, formatDice } from "../dice/notation.ts";
import { expected } from "../dice/odds.ts";
import { rollDamage } from "./damage-rolls.ts";
import { afterSave, half } from "./damage.ts";
import { idsOf, nameOf } from "./obstacles.ts";
import { hpLeft, type Part } from "./parts.ts";
import type { Play } from "./play.ts";
import type { Meeting } from "./plot.ts";
import { type Blow, bookOf, type Plan, type Scene, type Trial } from "./rulebook.ts";
import { partOf, type Target, whole } from "./targets.ts";
import { allOf, capitalised, percent, texts } from "./words.ts";

/** One party's share of a collision. */
export interface Share {
  readonly unit: Unit;
  /** The part that takes it, if the unit itself does not. */
  readonly part?: Part;
  /** Parts that each take as much again, as a team does. */
  readonly also?: readonly Part[];
  /** Rolled for this party alone, in place of the collision's dice. */
  readonly dice?: Dice;
  readonly own?: boolean;
  readonly halved?: boolean;
  /** Halves it if made, or with `negates` stops it. */
  readonly save?: Trial;
  readonly negates?: boolean;
}

/** A collision as data, from which come both its odds and its rolling. */
export interface Collision {
  /** In the third person: "rams". */
  readonly verb: string;
  readonly dice: Dice;
  readonly shares: readonly Share[];
  /** What happens if nobody has a share: "the ram takes the shock". */
  readonly otherwise?: string;
  readonly ruling?: string;
  /** What it leads to besides damage. */
  readonly sequel?: Plan["sequel"];
}

const CRASH_DC = 10;
/** By size, with one more step for a ram on a Gargantuan hull. */
const SIZE_DICE = [dice(0, 1, 1), dice(1, 6), dice(1, 10), dice(2, 10), dice(4, 10), dice(8, 10)];
const BEYOND_GARGANTUAN = dice(16, 10);

function diceFor(size: Size, steps: number = 0): Dice {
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

/** How wheels or runners meet another unit, or terrain. */
export function meetingOnLand(scene: Scene, mover: Unit, other: Unit | Terrain): "stops" | "overruns" | "passes" {
  if (typeof other !== "string") return meetingOfHull(scene, mover, other, false);
  return isLand(other) ? "passes" : "stops";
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
      dice: diceFor(crashSize(mover, other)),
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
    dice: diceFor(mover.size, beaked ? 1 : 0),
    shares: [...theirs, ...own],
    otherwise: "the ram takes the shock",
    ruling,
  };
}

function blowOf({ own = false, halved, save, negates }: Share, total: number, saved: boolean): Blow {
  const left = save ? (negates && saved ? 0 : afterSave(total, save, saved)) : total;
  return { amount: halved ? half(left) : left, type: "bludgeoning", own, crash: true };
}

function targetsOf(scene: Scene, { unit, part, also = [] }: Share): Target[] {
  return [part ? partOf(scene, unit, part) : whole(scene, unit), ...also.map((each) => partOf(scene, unit, each))];
}

export function resolveCollision(play: Play, mover: Unit, meeting: Meeting, collision: Collision): void {
  const { verb, shares, otherwise, ruling } = collision;
  const deed = `${mover.name} ${verb} ${nameOf(meeting.other)}`;
  const note = { tone: "collision", id: mover.id, others: idsOf(meeting.other) } as const;
  play.report(() => {
    play.emit({ was: "struck", id: mover.id, at: meeting.at });
    if (shares.length === 0) return { ...note, text: `${deed}${otherwise ? `; ${otherwise}` : ""}.` };
    const saves = shares.map(({ save }) => save?.roll(play));
    const working = saves.flatMap((save) => save?.working ?? []);
    let common: ReturnType<typeof rollDamage> | undefined;
    const losses = shares.flatMap((share, index) => {
      const saved = saves[index]?.passed ?? false;
      if (saved && share.negates) return `no damage to ${share.unit.name}`;
      const roll = share.dice
        ? rollDamage(play, share.dice, `Damage to ${share.unit.name} as ${deed}`)
        : (common ??= rollDamage(play, collision.dice, `Damage as ${deed}`));
      const blow = blowOf(share, roll.total, saved);
      const halving = blow.amount === roll.total ? "" : `, ${blow.amount ? "halved to" : "evaded:"} ${blow.amount}`;
      return targetsOf(play, share).map((target) => {
        const { amount, working: effect } = target.harm(play, blow);
        working.push(`${target.name}: ${roll.working}${halving}${effect}`);
        return `${amount || "no"} damage to ${target.name}`;
      });
    });
    return { ...note, text: `${deed}: ${allOf(losses)}.`, working, ruling };
  });
  collision.sequel?.perform(play);
}

function forecastShare(scene: Scene, share: Share, thrown: Dice): string {
  const { unit, part, also = [], save, halved, negates } = share;
  const [target] = targetsOf(scene, share);
  const hp = part ? hpLeft(unit, part) : unit.hp;
  if (hp === null || !target) return `${unit.name} cannot be damaged.`;
  const saved = save?.chance ?? 0;
  const mean = (measure: (loss: number) => number): number =>
    expected(thrown, (total) => {
      const given = (made: boolean): number => measure(target.toll(blowOf(share, total, made)));
      return saved * given(true) + (1 - saved) * given(false);
    });
  const fatal = mean((loss) => Number(loss >= hp + (part ? 0 : unit.tempHp)));
  return texts([
    `${target.name} takes ${halved ? "half of " : ""}${formatDice(thrown)}`,
    `about ${Math.round(mean((loss) => loss))}`,
    saved > 0 && `${percent(saved)} to save for ${negates || save?.evasion ? "none" : "half"}`,
    fatal >= 0.005 && `${percent(fatal)} to be destroyed`,
    also.length > 0 && "and so does each of its team",
  ]).join(", ");
}

/** The dice and exact odds of a collision, a line for each party. */
export function forecastCollision(scene: Scene, { shares, dice: common, otherwise, sequel }: Collision): string[] {
  return texts([
    ...shares.map((share) => forecastShare(scene, share, share.dice ?? common)),
    shares.length === 0 && otherwise && `${capitalised(otherwise)}: no damage.`,
    sequel?.forecast,
  ]);
}
