import { isEpic } from "../../battle/chart.ts";
import { conditionsWith, has, isGone, type Unit } from "../../battle/unit.ts";
import { ridersOf } from "../../battle/whereabouts.ts";
import { dice } from "../../dice/notation.ts";
import { rollDamage } from "../../rules/damage-rolls.ts";
import { footingsOf } from "../../rules/footings.ts";
import type { Play } from "../../rules/play.ts";
import type { Plan, Scene, Trial } from "../../rules/rulebook.ts";
import { partOf, type Target, whole } from "../../rules/targets.ts";
import { allOf, percent } from "../../rules/words.ts";
import { livingRiders } from "./drivers.ts";
import { isBoat, isMount, type Ride } from "./ride.ts";
import { characterSave, driverSave, drivingScore, shortName } from "./saves.ts";
import { stillPulling } from "./team.ts";

const SPILL = dice(1, 4);
/** Far enough to get clear of the widest boat through the water. */
const FARTHEST_THROW = 40;

function bruise(play: Play, target: Target): string {
  const roll = rollDamage(play, SPILL, `Direct damage to ${target.name}`);
  const { working } = target.harm(play, { amount: roll.total, type: "bludgeoning", direct: true });
  return `${target.name}: ${roll.working} direct${working}`;
}

/** Puts someone in the nearest free place that is no deck: from a boat, in the water if there is any. */
export function setDown(play: Play, ride: Ride, given: Unit): void {
  const rider = play.latest(given);
  if (isEpic(play.battle.chart)) return play.change(rider, { aboard: null, length: 1, beam: 1 });
  const places = [...footingsOf(play, rider, FARTHEST_THROW, false).values()]
    .filter(({ free, ground }) => free && (ground === "land" || ground === "water"))
    .sort((a, b) => a.feet - b.feet);
  const { x, y } = places.find(({ ground }) => isBoat(ride) && ground === "water") ?? places[0] ?? rider;
  play.change(rider, { aboard: null });
  if (x !== rider.x || y !== rider.y)
    play.emit({ was: "moved", id: rider.id, legs: [{ x, y, facing: rider.facing, motion: "pushed" }] });
}

/** An AGI save against a fall, which from a boat means a wetting and otherwise damage. `deed` is for one who makes it. */
export function keepsFooting(play: Play, ride: Ride, rider: Unit, deed: string): boolean {
  const { id, name } = rider;
  const { passed, working } = characterSave(play, play.latest(rider), "agility").roll(play);
  play.report(() => {
    if (passed) return { tone: "helm", id, text: `${name} ${deed}.`, working };
    setDown(play, ride, rider);
    if (isBoat(ride)) return { tone: "collision", id, text: `${name} falls into the water.`, working };
    const hurt = bruise(play, whole(play, rider));
    return {
      tone: "collision",
      id,
      others: [ride.id],
      text: `${name} falls from ${ride.name}.`,
      working: [...working, hurt],
    };
  });
  return passed;
}

/** Every rider saves or falls. Says whether all stayed on. */
export function jolt(play: Play, mount: Ride, deed: string = "stays in the saddle"): boolean {
  return livingRiders(play.battle, mount)
    .map((rider) => keepsFooting(play, mount, rider, deed))
    .every(Boolean);
}

function topple(play: Play, ride: Ride): string[] {
  play.change(ride, {
    conditions: conditionsWith(ride, { toppled: true }),
    state: { moved: 0, drifted: false, halted: true },
  });
  const people = livingRiders(play.battle, ride);
  if (!isBoat(ride)) {
    const team = stillPulling(ride).map((puller) => partOf(play, ride, puller));
    return [whole(play, ride), ...team, ...people.map((each) => whole(play, each))].map((each) => bruise(play, each));
  }
  for (const rider of ridersOf(play.battle, ride)) setDown(play, ride, rider);
  const thrown = people.length > 0 ? [`Thrown into the water: ${allOf(people.map(({ name }) => name))}.`] : [];
  return [bruise(play, whole(play, ride)), ...thrown];
}

function keepsUpright(play: Play, ride: Ride): boolean {
  const { id, name } = ride;
  const { passed, working } = driverSave(play, ride).roll(play);
  play.report(() =>
    passed
      ? { tone: "helm", id, text: `${name} stays upright.`, working }
      : {
          tone: "collision",
          id,
          text: `${name} topples.`,
          working: [...working, ...topple(play, ride)],
          ruling: "A toppled vehicle stays put until an action rights it.",
        },
  );
  return passed;
}

function holdChances(scene: Scene, mount: Ride): (readonly [string, number])[] {
  return livingRiders(scene.battle, mount).map((rider) => [rider.name, characterSave(scene, rider, "agility").chance]);
}

/** A dangerous situation, with all that comes of it. It is passed if nobody falls and nothing topples. */
export function dangerTo(scene: Scene, given: Ride): Trial {
  return {
    chance: isMount(given)
      ? holdChances(scene, given).reduce((all, [, chance]) => all * chance, 1)
      : driverSave(scene, given).chance,
    roll(play) {
      const ride = play.latest(given);
      const spilt = isGone(ride) || has(ride, "toppled");
      return { passed: !spilt && (isMount(ride) ? jolt(play, ride) : keepsUpright(play, ride)), working: [] };
    },
  };
}

export function riskOf(scene: Scene, ride: Ride, cause: string): NonNullable<Plan["sequel"]> {
  const danger = dangerTo(scene, ride);
  const falls = holdChances(scene, ride).map(([name, chance]) => `${name} ${percent(1 - chance)}`);
  const forecast = isMount(ride)
    ? falls.length > 0 && `AGI save, or fall for 1d4: ${allOf(falls)} to fall`
    : `The driver's ${shortName(drivingScore(scene, ride))} save: ${percent(1 - danger.chance)} to topple`;
  return { forecast: forecast ? `${cause}. ${forecast}` : undefined, perform: (play) => void danger.roll(play) };
}
