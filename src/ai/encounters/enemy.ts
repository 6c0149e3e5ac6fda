import type { ActiveEffect } from "../../battle/effect.ts";
import type { Unit } from "../../battle/unit.ts";
import { LIGHT_FEET, WEATHER_FEET } from "../../battle/weather.ts";
import { FACING_VECTORS, opposite, runsEastWest } from "../../grid/facing.ts";
import { cellsFor, footprint } from "../../grid/hull.ts";
import { centreOf, enclosing, type Rect } from "../../grid/rect.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";
import { pluralOf } from "../../rules/units/group-names.ts";
import { withTraits } from "../../rules/units/traits.ts";
import { sum } from "../simulation/odds.ts";
import { type Approach, KIND_RULES } from "./kinds.ts";
import { officersAboard, peopleNamesFor } from "./officers.ts";
import { randomFor, shuffled } from "./random.ts";
import type { Roster } from "./roster.ts";
import { type EncounterStage, flagshipOf, newEnemy, storyOf } from "./stage.ts";
import { elderOf, scaledCreature } from "./strength.ts";

export const LEADER_ID = "enemy-leader";

const UNDER_WAY_FEET = 15;
/** Vehicles that come from ahead start this many cells to one side, so that the first move is no ram. */
const PASSING_CELLS = 8;
/** The cells between neighbours in a line, and between a leader and those who guard it. */
const SPACING = { vehicles: 7, creatures: 2 };

export function boundsOfUnits(units: readonly Unit[]): Rect {
  return units.map(footprint).reduce(enclosing);
}

function gunneryEffect(attackBonus: number): ActiveEffect {
  const name = attackBonus < 0 ? "Green gunners" : attackBonus > 2 ? "Crack gunners" : "Seasoned gunners";
  return { name, action: name, role: "order", effect: { attackBonus } };
}

function underWay(scene: Scene, ship: Unit): Unit {
  const moving = withTraits(scene, ship, { speed: UNDER_WAY_FEET });
  // A book with no momentum refuses a speed.
  return isRefusal(moving) ? ship : moving;
}

function fightersOf(stage: EncounterStage, { leader, follower, followers, elders, gunnery, leaderHp }: Roster): Unit[] {
  const { request } = stage;
  const { leaderStance, forces } = KIND_RULES[request.kind];
  const taken = new Set(stage.battle.units.map(({ name }) => name));
  const vehicleNames = shuffled(randomFor(request.seed, "vehicles"), storyOf(request).vehicleNames).filter(
    (name) => !taken.has(name),
  );
  const isPack = !forces[request.ground].followers;
  return [leader, ...Array<string>(followers).fill(follower)].map((type, place): Unit => {
    const usual = newEnemy(stage, type, place ? `enemy-${place}` : LEADER_ID);
    const unit = elders ? elderOf(stage, usual) : usual;
    const { name } = unit.design;
    if (bookOf(stage, unit).ship)
      return {
        ...underWay(stage, unit),
        name: vehicleNames[place] ?? `${name} ${place}`,
        stance: { kind: place ? "engage" : leaderStance },
        ...(gunnery !== 0 && { effects: [gunneryEffect(gunnery)] }),
      };
    if (!isPack && place === 0)
      return { ...scaledCreature(stage, unit, leaderHp), name: peopleNamesFor(stage, true)[0] ?? name };
    const [number, outOf] = isPack ? [place + 1, followers + 1] : [place, followers];
    return outOf > 1 ? { ...unit, name: `${name} ${number}`, squadron: pluralOf(name) } : unit;
  });
}

/** The feet between the sides, which start where they can see each other unless lanterns show them. */
function gapFeet(stage: EncounterStage): number {
  const { kind, light = "day", weather = "clear" } = stage.request;
  const { gap, surprises } = KIND_RULES[kind];
  const hasVehicles = !!flagshipOf(stage);
  const isLit = hasVehicles && !surprises && kind !== "monster";
  return Math.min(hasVehicles ? gap.vehicles : gap.onFoot, WEATHER_FEET[weather], isLit ? Infinity : LIGHT_FEET[light]);
}

/** The units in a line on one side of an area, with the first of them in the middle. */
function lineBeside(scene: Scene, area: Rect, units: readonly Unit[], [from, heading]: Approach, gap: number): Unit[] {
  const isVehicle = units.some((unit) => bookOf(scene, unit).ship);
  const spacing = SPACING[isVehicle ? "vehicles" : "creatures"];
  const [along, length] = runsEastWest(from) ? (["y", "height"] as const) : (["x", "width"] as const);
  const line = [...units.filter((_, place) => place % 2 === 1), ...units.filter((_, place) => place % 2 === 0)].map(
    (unit) => ({ ...unit, facing: isVehicle ? heading : opposite(from) }),
  );
  let next = Math.round(
    centreOf(area)[along] - (sum(line.map((unit) => footprint(unit)[length] + spacing)) - spacing) / 2,
  );
  if (isVehicle && heading === opposite(from) && runsEastWest(from)) next -= PASSING_CELLS;
  return line.map((unit) => {
    const { width, height } = footprint(unit);
    const { x, y } = FACING_VECTORS[from];
    const placed = {
      ...unit,
      x: x > 0 ? area.x + area.width + gap : area.x - gap - width,
      y: y > 0 ? area.y + area.height + gap : area.y - gap - height,
      [along]: next + 0,
    };
    next += footprint(unit)[length] + spacing;
    return placed;
  });
}

function deployed(stage: EncounterStage, fighters: readonly Unit[]): Unit[] {
  const { approaches, guardsLeader, baggage } = KIND_RULES[stage.request.kind];
  const company = boundsOfUnits(stage.battle.units);
  const gap = cellsFor(gapFeet(stage), stage.battle.chart.scale) - 1;
  const [leader, ...guards] = fighters;
  const inFront = guardsLeader && guards.length > 0 ? guards : fighters;
  const placed = approaches.flatMap((approach, turn) =>
    lineBeside(
      stage,
      company,
      inFront.filter((_, place) => place % approaches.length === turn),
      approach,
      gap,
    ),
  );
  if (!leader || !guardsLeader) return placed;
  const isOnFoot = !bookOf(stage, leader).ship;
  const behind = (units: readonly Unit[], unit: Unit): Unit[] => [
    ...lineBeside(stage, boundsOfUnits(units), [unit], approaches[0], isOnFoot ? 1 : SPACING.vehicles),
    ...units,
  ];
  const all = inFront === guards ? behind(placed, leader) : placed;
  if (!baggage || !isOnFoot) return all;
  return behind(all, { ...newEnemy(stage, baggage, "enemy-baggage"), side: null, stance: { kind: "hold" } });
}

/** The enemy's units in their places, at their usual hit points, with the leader first. */
export function enemyOf(stage: EncounterStage, roster: Roster): Unit[] {
  const fighters = fightersOf(stage, roster);
  const rankOf = ({ id }: Unit): number => fighters.findIndex((each) => each.id === id) + 1 || Infinity;
  const units = deployed(stage, fighters).sort((a, b) => rankOf(a) - rankOf(b));
  const [leader] = units;
  return leader && bookOf(stage, leader).ship ? [...units, ...officersAboard(stage, leader)] : units;
}
