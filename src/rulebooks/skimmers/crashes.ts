import { isLand, type Terrain } from "../../battle/battle.ts";
import { isGone, type Size, sizesAbove, type Unit } from "../../battle/unit.ts";
import { type Dice, dice } from "../../dice/notation.ts";
import { type Collision, crashSize, isSolid, type Share, sizeOf } from "../../rules/collisions.ts";
import { modifierIn } from "../../rules/d20.ts";
import { hpLeft } from "../../rules/parts.ts";
import type { Play } from "../../rules/play.ts";
import type { Meeting } from "../../rules/plot.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";
import { type DeadStop, pushAside } from "../../rules/sail.ts";
import { ramOf, scoresOf } from "./craft.ts";
import { saveOf } from "./rolls.ts";
import type { Skimmer } from "./skimmer.ts";

const CRASH_DC = 10;
const CRASH_DICE: Readonly<Record<Size, Dice>> = {
  tiny: dice(1, 6),
  small: dice(1, 6),
  medium: dice(1, 10),
  large: dice(4, 10),
  huge: dice(8, 10),
  gargantuan: dice(16, 10),
};

export function meets(_: Scene, skimmer: Skimmer, other: Unit | Terrain): "stops" | "overruns" | "passes" {
  if (typeof other !== "string") return sizesAbove(skimmer.size, other.size) >= 2 ? "overruns" : "stops";
  return isLand(other) || other === "water" || other === "shallows" ? "passes" : "stops";
}

function sweepAway(play: Play, thing: Unit, { clearing }: Meeting): void {
  if (isGone(play.latest(thing))) return;
  const question = `${thing.name} is fixed in place. Is it destroyed?`;
  if (isSolid(play, thing) && play.ask({ question, yes: "Destroy it", no: "Push it aside" })) {
    play.change(thing, { hp: 0 });
    bookOf(play, thing).settle(play, play.latest(thing));
    return;
  }
  const place = clearing?.();
  if (place) pushAside(play, thing, place);
}

function struck(scene: Scene, skimmer: Skimmer, other: Unit): Share {
  const dc = CRASH_DC + modifierIn(scoresOf(skimmer), "strength");
  return { unit: other, save: bookOf(scene, other).saves(scene, other, { ability: "dexterity", dc }) };
}

export function collide(scene: Scene, skimmer: Skimmer, meeting: Meeting): Collision | DeadStop {
  const { other } = meeting;
  const theirs = typeof other === "string" || other.hp === null ? [] : [struck(scene, skimmer, other)];
  const blow = { dice: CRASH_DICE[skimmer.size], shares: theirs };
  if (typeof other !== "string" && meets(scene, skimmer, other) === "overruns") {
    // The common rules push vessels and creatures aside, but leave objects where they lie.
    const isThing = bookOf(scene, other).body(other) !== "vessel";
    const sequel = isThing ? { perform: (play: Play) => sweepAway(play, other, meeting) } : undefined;
    return { ...blow, verb: "runs over", sequel, ruling: "A thing two sizes smaller causes no crash." };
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
    ...blow,
    verb: "crashes into",
    shares: [own, ...theirs],
    stopsDead: true,
    ruling: `A skimmer that saves takes no damage, but still stops.${part ? " The iron ram takes the whole hit." : ""}`,
  };
}
