import { isLand, type Terrain } from "../../battle/battle.ts";
import { isGone, type Size, sizesAbove, type Unit } from "../../battle/unit.ts";
import { dice, type Dice } from "../../dice/notation.ts";
import { modifierIn } from "../../rules/combat/d20.ts";
import { crashSize, isSolid, sizeOf } from "../../rules/movement/collision-rules.ts";
import { pushAside } from "../../rules/movement/perform-move.ts";
import { bookOf, type Collision, type CollisionShare, type Scene } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";
import type { Encounter } from "../../rules/types/movement.ts";
import { hpLeft } from "../../rules/units/parts.ts";
import { saveOf } from "./checks.ts";
import { ramOf } from "./damage.ts";
import type { Skimmer } from "./schema.ts";
import { scoresOf } from "./stats.ts";

const CRASH_DC = 10;
const CRASH_DICE: Readonly<Record<Size, Dice>> = {
  tiny: dice(1, 6),
  small: dice(1, 6),
  medium: dice(1, 10),
  large: dice(4, 10),
  huge: dice(8, 10),
  gargantuan: dice(16, 10),
};

export function contactWith(_: Scene, skimmer: Skimmer, other: Unit | Terrain): "stops" | "overruns" | "passes" {
  if (typeof other !== "string") return sizesAbove(skimmer.size, other.size) >= 2 ? "overruns" : "stops";
  return isLand(other) || other === "water" || other === "shallows" ? "passes" : "stops";
}

function clearObject(tx: Transaction, thing: Unit, { clearing }: Encounter): void {
  if (isGone(tx.latest(thing))) return;
  const question = `${thing.name} is fixed in place. Is it destroyed?`;
  if (isSolid(tx, thing) && tx.askRuling({ question, yes: "Destroy it", no: "Push it aside" })) {
    tx.changeUnit(thing, { hp: 0 });
    bookOf(tx, thing).updateConditions(tx, tx.latest(thing));
    return;
  }
  const place = clearing?.();
  if (place) pushAside(tx, thing, place);
}

function shareOfOther(scene: Scene, skimmer: Skimmer, other: Unit): CollisionShare {
  const dc = CRASH_DC + modifierIn(scoresOf(skimmer), "strength");
  return { unit: other, save: bookOf(scene, other).savingThrow(scene, other, { ability: "dexterity", dc }) };
}

export function collide(scene: Scene, skimmer: Skimmer, encounter: Encounter): Collision {
  const { other } = encounter;
  const theirs = typeof other === "string" || other.hp === null ? [] : [shareOfOther(scene, skimmer, other)];
  const crash = { dice: CRASH_DICE[skimmer.size], shares: theirs };
  if (typeof other !== "string" && contactWith(scene, skimmer, other) === "overruns") {
    // The common rules push vessels and creatures aside, but leave objects where they lie.
    const isObject = bookOf(scene, other).bodyKind(other) !== "vessel";
    const followUp = isObject ? { perform: (tx: Transaction) => clearObject(tx, other, encounter) } : undefined;
    return { ...crash, verb: "runs over", followUp, ruling: "A thing two sizes smaller causes no crash." };
  }
  const ram = ramOf(skimmer);
  const part = ram && hpLeft(skimmer, ram) > 0 ? ram : undefined;
  const save = saveOf(skimmer, { ability: "constitution", dc: CRASH_DC }, part ? [`its ${part.name}`] : []);
  const own = {
    unit: skimmer,
    part,
    dice: CRASH_DICE[isSolid(scene, other) ? crashSize(skimmer, other) : sizeOf(other)],
    own: true,
    save,
    negates: true,
  };
  return {
    ...crash,
    verb: "crashes into",
    shares: [own, ...theirs],
    stopsDead: true,
    ruling: `A skimmer that saves takes no damage, but still stops.${part ? " The iron ram takes the whole hit." : ""}`,
  };
}
