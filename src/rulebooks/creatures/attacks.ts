import { areEnemies, isAble, type Unit } from "../../battle/unit.ts";
import { everyoneWithin } from "../../battle/whereabouts.ts";
import { footprint } from "../../grid/hull.ts";
import { grown } from "../../grid/rect.ts";
import { areaInWords, areaRefusal, castArea } from "../../rules/areas.ts";
import { fire, volleyInWords } from "../../rules/gunnery.ts";
import type { UnitOrder } from "../../rules/orders.ts";
import { mountsOf } from "../../rules/parts.ts";
import type { Play } from "../../rules/play.ts";
import { postedWeapon } from "../../rules/posts.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import { bookOf, type Plan, type Scene } from "../../rules/rulebook.ts";
import { outOfSight } from "../../rules/targets.ts";
import { planVolley, type Station, stationsOf } from "../../rules/volley.ts";
import { capitalised } from "../../rules/words.ts";
import { offTheGrid, spend } from "./actions.ts";
import { edgesOf } from "./conditions.ts";
import type { Creature } from "./creature.ts";

function isHarried(scene: Scene, creature: Creature): boolean {
  return everyoneWithin(scene.battle, grown(footprint(creature), 1)).some(
    (other) =>
      areEnemies(creature, other) &&
      isAble(other) &&
      bookOf(scene, other).creature &&
      !outOfSight(scene, other, { unit: creature, measure: "damage" }),
  );
}

function canGoOn(creature: Creature): boolean {
  return creature.state.attacking && isAble(creature) && stationsOf(creature).some(({ ready }) => ready.length > 0);
}

export function holdsFire(scene: Scene, creature: Creature): Refusal | null {
  const cost = canGoOn(creature) ? null : spend(scene, creature);
  return cost && isRefusal(cost) ? cost : null;
}

/** One Attack action is all of a monster's attacks, or all of a character's with one weapon. */
function planOwn(
  scene: Scene,
  creature: Creature,
  order: UnitOrder,
  style: "melee" | "ranged",
): Plan<Creature> | Refusal {
  const cost = canGoOn(creature) ? {} : spend(scene, creature);
  if (isRefusal(cost)) return cost;
  const loading = canGoOn(creature)
    ? creature.loading
    : mountsOf(creature).map(({ weapon }) => Number(weapon.style !== style));
  const armed = { ...creature, loading };
  const stations = stationsOf(armed).filter(({ battery }) => battery.weapon.style === style);
  const { aids, hindrances } = edgesOf(creature);
  if (style === "ranged" && isHarried(scene, creature)) hindrances.push("an enemy alongside");
  const volley =
    (style === "melee" ? offTheGrid(scene, creature) : null) ??
    planVolley(scene, armed, order, { stations, aids, hindrances });
  if (isRefusal(volley)) return volley;
  return {
    title: capitalised(volleyInWords(volley)),
    changes: { loading, state: { ...cost, attacking: true } },
    volley,
  };
}

/** A ship's weapon keeps its own figures, whoever fires it. */
function planPosted(
  scene: Scene,
  creature: Creature,
  order: UnitOrder,
  ship: Unit,
  station: Station,
): Plan<Creature> | Refusal {
  const cost = spend(scene, creature);
  if (isRefusal(cost)) return cost;
  const volley = planVolley(scene, ship, order, { stations: [station] });
  if (isRefusal(volley)) return volley;
  const report = `looses the ${station.battery.weapon.kind}`;
  return { title: capitalised(volleyInWords(volley)), report, changes: { state: cost }, volley };
}

/** With no weapon named, it uses the first that reaches: its melee attack, the weapon that it mans, its ranged attack. */
export function planAttack(scene: Scene, creature: Creature, order: UnitOrder): Plan<Creature> | Refusal {
  const posted = postedWeapon(scene, creature);
  const wields = (style: string): boolean =>
    creature.design.batteries.some(
      ({ weapon }) => weapon.style === style && (order.weapon ?? weapon.kind) === weapon.kind,
    );
  const attempts = [
    wields("melee") && planOwn(scene, creature, order, "melee"),
    posted &&
      (order.weapon ?? posted.station.battery.weapon.kind) === posted.station.battery.weapon.kind &&
      planPosted(scene, creature, order, posted.ship, posted.station),
    wields("ranged") && planOwn(scene, creature, order, "ranged"),
  ].filter((attempt) => typeof attempt === "object" && attempt !== null);
  return (
    attempts.find((attempt) => !isRefusal(attempt)) ?? attempts.at(-1) ?? refuse(`${creature.name} has no such attack.`)
  );
}

export function planCast(scene: Scene, creature: Creature, { area }: UnitOrder): Plan<Creature> | Refusal {
  if (!area) return refuse("Place the area first.");
  const breathes = area.name === creature.design.breath?.name;
  if (breathes && creature.state.breathed) return refuse(`${area.name} has not recharged.`);
  const cost = areaRefusal(scene, area) ?? spend(scene, creature);
  if (isRefusal(cost)) return cost;
  return {
    title: areaInWords(area),
    report: `uses ${area.name}`,
    changes: { state: { ...cost, breathed: breathes || creature.state.breathed } },
    deed: { perform: (play) => castArea(play, area, creature) },
  };
}

function longestArm(creature: Creature): Station | undefined {
  const arms = stationsOf(creature).filter(({ battery }) => battery.weapon.style === "melee");
  return arms.toSorted((a, b) => b.battery.weapon.range.long - a.battery.weapon.range.long)[0];
}

export function reach(creature: Creature): number | null {
  return creature.state.reaction && isAble(creature) ? (longestArm(creature)?.battery.weapon.range.long ?? null) : null;
}

export function riposte(play: Play, creature: Creature, target: Unit): void {
  const arm = longestArm(creature);
  // A reaction has no place in the loading list, so it leaves the creature's own attacks as they are.
  const terms = { stations: arm ? [{ ...arm, ready: [-1] }] : [], ...edgesOf(creature) };
  const volley = planVolley(play, creature, { do: "fire", unit: creature.id, at: target.id }, terms);
  if (isRefusal(volley)) return;
  play.change(creature, { state: { reaction: false } });
  play.note({ tone: "gunnery", id: creature.id, text: `${creature.name} makes an opportunity attack.` });
  fire(play, volley);
}
