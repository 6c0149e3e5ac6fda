import { type Battle, unitIn } from "../../battle/battle.ts";
import { conditionsWith, has, isGone, sizesAbove } from "../../battle/unit.ts";
import { ridersOf } from "../../battle/whereabouts.ts";
import { headingFrom, stepped } from "../../grid/facing.ts";
import { footprint, poseOf } from "../../grid/hull.ts";
import { centreOf, overlaps } from "../../grid/rect.ts";
import { putDown } from "../../rules/berths.ts";
import { berthWith } from "../../rules/company.ts";
import { PACE } from "../../rules/course.ts";
import { contestOf } from "../../rules/d20.ts";
import { CLIMB_FEET, feetOf, type Footing, footingsOf } from "../../rules/footings.ts";
import { areAlongside } from "../../rules/grapple.ts";
import type { UnitOrder } from "../../rules/orders.ts";
import type { Play } from "../../rules/play.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import { bookOf, type Plan, type Scene } from "../../rules/rulebook.ts";
import { outOfSight } from "../../rules/targets.ts";
import { walkInWords } from "../../rules/walk.ts";
import { capitalised, percent } from "../../rules/words.ts";
import { offTheGrid, spend } from "./actions.ts";
import { pinnedBy } from "./conditions.ts";
import type { Creature } from "./creature.ts";
import { canSqueezeIn } from "./riding.ts";

const known = new WeakMap<Creature, { battle: Battle; footings: Map<string, Footing> }>();

/** Remembered, since the marks and every preview of one moment ask for the same. */
export function footingsFor(scene: Scene, creature: Creature): Map<string, Footing> {
  const last = known.get(creature);
  if (last?.battle === scene.battle) return last.footings;
  const footings = footingsOf(scene, creature, creature.state.feet, has(creature, "prone"));
  for (const [key, footing] of footings)
    if (!footing.free && canSqueezeIn(scene.battle, creature, footing)) footings.set(key, { ...footing, free: true });
  known.set(creature, { battle: scene.battle, footings });
  return footings;
}

/** Why it cannot spend so many feet of movement. */
export function cannotGo(scene: Scene, creature: Creature, feet: number): Refusal | null {
  const pinned = pinnedBy(creature);
  if (pinned) return refuse(`${creature.name} is ${pinned}, and cannot move.`);
  const short =
    feet > creature.state.feet
      ? refuse(`That takes ${feet} ft, and ${creature.name} has ${creature.state.feet} ft left.`)
      : null;
  return offTheGrid(scene, creature) ?? short;
}

export function planWalk(scene: Scene, creature: Creature, { to }: UnitOrder): Plan<Creature> | Refusal {
  const refusal = cannotGo(scene, creature, 0);
  if (refusal) return refusal;
  const { feet } = creature.state;
  const footing = to && footingsFor(scene, creature).get(`${to.x} ${to.y}`);
  if (!footing)
    return refuse(`${creature.name} cannot get ${to ? "there" : "anywhere"} with the ${feet} ft that is left.`);
  if (!footing.from) return refuse(`${creature.name} is already there.`);
  if (!footing.free) return refuse("There is no room to stop there.");
  return {
    title: capitalised(walkInWords(creature, footing, "")),
    report: walkInWords(creature, footing, "s"),
    others: typeof footing.ground === "string" ? [] : [footing.ground.id],
    changes: { state: { feet: feet - feetOf(footing) } },
    free: true,
    footing,
  };
}

export function planStand(scene: Scene, creature: Creature): Plan<Creature> | Refusal {
  const cost = Math.floor(creature.state.speed / 2 / PACE) * PACE;
  if (!has(creature, "prone")) return refuse(`${creature.name} is not prone.`);
  const changes = {
    conditions: conditionsWith(creature, { prone: false }),
    state: { feet: creature.state.feet - cost },
  };
  return (
    cannotGo(scene, creature, cost) ?? { title: `Stand up, for ${cost} ft`, report: "stands up", changes, free: true }
  );
}

export function planClimb(scene: Scene, creature: Creature): Plan<Creature> | Refusal {
  const ship = unitIn(scene.battle, creature.aboard?.ship);
  if (!ship) return refuse(`${creature.name} is not aboard a ship.`);
  const below = !creature.aboard?.below;
  if (below && !bookOf(scene, ship).ship?.hasHold(ship))
    return refuse(`${ship.name} is an open boat, with no deck below.`);
  const blocker = ridersOf(scene.battle, ship).find(
    (other) => other.aboard?.below === below && other.hp !== 0 && overlaps(footprint(other), footprint(creature)),
  );
  const changes = { ...berthWith(creature, { below, post: null }), state: { feet: creature.state.feet - CLIMB_FEET } };
  const [title, report] = below ? ["Go below", "goes below"] : ["Come on deck", "comes on deck"];
  return (
    cannotGo(scene, creature, CLIMB_FEET) ??
    (blocker
      ? refuse(`${blocker.name} is in the way.`)
      : { title: `${title}, for ${CLIMB_FEET} ft`, report, changes, free: true })
  );
}

/** Pushes a neighbour 5 ft, which at the rail is overboard. */
export function planShove(scene: Scene, creature: Creature, { at }: UnitOrder): Plan<Creature> | Refusal {
  const target = unitIn(scene.battle, at);
  if (!target || target === creature || !bookOf(scene, target).creature || !areAlongside(creature, target))
    return refuse("Nobody is alongside to shove.");
  if (isGone(target)) return refuse(`${target.name} is already gone.`);
  if (sizesAbove(target.size, creature.size) > 1) return refuse(`${target.name} is too big to shove.`);
  const cost =
    offTheGrid(scene, creature) ??
    outOfSight(scene, creature, { unit: target, measure: "damage" }) ??
    spend(scene, creature);
  if (isRefusal(cost)) return cost;
  const to = stepped(target, headingFrom(centreOf(footprint(creature)), centreOf(footprint(target))), 1);
  // Any way will do: what matters is only whether it could stand there.
  if (!footingsOf(scene, target, 4 * CLIMB_FEET, false).get(`${to.x} ${to.y}`)?.free)
    return refuse(`There is no room behind ${target.name}.`);
  const landed = putDown(scene, to, target.altitude);
  const aboard = landed.altitude === target.altitude ? landed.aboard : null;
  const where = target.aboard && !aboard ? "overboard" : "back";
  const resists = (["strength", "dexterity"] as const).map((ability) =>
    bookOf(scene, target).modifier(target, ability),
  );
  const contest = contestOf(
    "Shove",
    { name: creature.name, bonus: bookOf(scene, creature).modifier(creature, "strength") },
    { name: target.name, bonus: Math.max(...resists) },
  );
  const perform = (play: Play): void =>
    play.report(() => {
      const { passed, working } = contest.roll(play);
      if (passed) play.change(target, { ...poseOf(to), aboard });
      const text = passed
        ? `${creature.name} shoves ${target.name} ${where}.`
        : `${target.name} holds against ${creature.name}'s shove.`;
      return { tone: "collision", id: creature.id, others: [target.id], text, working };
    });
  const deed = { forecast: `${percent(contest.chance)} to succeed`, perform };
  return { title: `Shove ${target.name} ${where}`, changes: { state: cost }, deed };
}
