import type { Battle, Goal } from "../../battle/battle.ts";
import type { Unit } from "../../battle/unit.ts";
import { goalId } from "../../rules/gm/goal-edits.ts";
import { bookOf } from "../../rules/rulebook.ts";
import { pluralOf } from "../../rules/units/group-names.ts";
import { capitalised, joinWithAnd, onlyStrings } from "../../rules/words.ts";
import { boundsOfUnits, enemyOf, LEADER_ID } from "./enemy.ts";
import { isVehicleThatFights, mainstayOf } from "./estimates.ts";
import { KIND_RULES } from "./kinds.ts";
import { peopleNamesFor } from "./officers.ts";
import { pick, randomFor } from "./random.ts";
import type { Roster } from "./roster.ts";
import { chartFor } from "./scenery.ts";
import { type EncounterStage, enemySideOf, flagshipOf, lastRoundFor, storyOf } from "./stage.ts";
import { PLACES } from "./stories.ts";

const NUMBERS = ["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"];

/** A battle that is ready but for its enemy's strength. */
export interface BuiltEncounter {
  readonly battle: Battle;
  readonly side: string;
  readonly enemySide: string;
  /** The two parts of its brief: what the company sees, and what it must do. */
  readonly opening: string;
  readonly task: string;
}

function countInWords(count: number, { design }: Unit): string {
  const name = design.name.toLowerCase();
  return count > 1
    ? `${NUMBERS[count - 2] ?? count} ${pluralOf(name)}`
    : `${/^[aeiou]/.test(name) ? "an" : "a"} ${name}`;
}

/** "the brigantine Magpie and two sloops", "Red Maren Vane and a thug" or "three wolves" */
function forceInWords(stage: EncounterStage, { followers }: Roster, leader: Unit, follower: Unit | undefined): string {
  const { kind, ground } = stage.request;
  if (!KIND_RULES[kind].forces[ground].followers) return countInWords(followers + 1, leader);
  const first = bookOf(stage, leader).ship
    ? `the ${leader.design.name.toLowerCase()} ${leader.name}`
    : `${leader.name} the ${leader.design.name.toLowerCase()}`;
  const isTwin = followers === 1 && follower?.design.type === leader.design.type;
  const rest = isTwin ? "another like it" : followers > 0 && follower && countInWords(followers, follower);
  return joinWithAnd(onlyStrings([first, rest]));
}

/** A company that loses its only armed ship could fight on from the water for dozens of rounds, to no purpose. */
function shipAtStake(stage: EncounterStage): Unit | undefined {
  const { kind, ground } = stage.request;
  const flagship = flagshipOf(stage);
  const isOnlyShip = ground === "sea" && mainstayOf(stage, stage.side).length === 1;
  return KIND_RULES[kind].huntsFlagship || (isOnlyShip && flagship?.design.batteries.length) ? flagship : undefined;
}

function goalsOf(stage: EncounterStage, roster: Roster, leader: Unit, timeUp: string): Goal[] {
  const { endsWithLeader, clock } = KIND_RULES[stage.request.kind];
  const [side, enemySide] = [stage.side, enemySideOf(stage)];
  const hunted = shipAtStake(stage);
  const survive = lastRoundFor(stage.request);
  const goals = [
    (endsWithLeader || roster.followers === 0) && { side, text: `${leader.name} is beaten.`, defeat: LEADER_ID },
    clock && { side: clock.winner === "company" ? side : enemySide, text: timeUp, survive },
    hunted && { side: enemySide, text: `${hunted.name} is lost.`, defeat: hunted.id },
  ];
  return goals.filter((goal) => !!goal).map((goal, place) => ({ id: goalId(place + 1), ...goal }));
}

/** Ships that do not lie in wait show their lanterns at night. */
function withLanterns(stage: EncounterStage, units: readonly Unit[]): Unit[] {
  const { light, kind } = stage.request;
  const isLit = (unit: Unit): boolean =>
    (light === "moonlight" || light === "dark") &&
    isVehicleThatFights(stage, unit) &&
    (unit.side === stage.side || !KIND_RULES[kind].surprises);
  return units.map((unit) => (isLit(unit) ? { ...unit, lantern: true } : unit));
}

/** The same battle for the same stage and roster. */
export function buildEncounter(stage: EncounterStage, roster: Roster): BuiltEncounter {
  const { request, side } = stage;
  const story = storyOf(request);
  const enemy = enemyOf(stage, roster);
  const [leader, follower] = enemy;
  if (!leader) throw new Error("An enemy needs a leader");
  const random = randomFor(request.seed, "story");
  const words: Readonly<Record<string, string | number | undefined>> = {
    place: pick(random, PLACES[request.ground]),
    leader: leader.name,
    chief: peopleNamesFor(stage)[0],
    enemy: forceInWords(stage, roster, leader, follower),
    round: lastRoundFor(request),
  };
  const told = (text: string): string =>
    capitalised(text.replaceAll(/\{(\w+)\}/g, (_, key: string) => `${words[key]}`));
  const hunted = shipAtStake(stage);
  const task = onlyStrings([told(story.task), hunted && `Lose ${hunted.name}, and you lose the fight.`]).join(" ");
  const units = withLanterns(stage, [...stage.battle.units, ...enemy]);
  const opening = told(pick(random, story.openings));
  const battle: Battle = {
    ...stage.battle,
    name: told(pick(random, story.titles)),
    brief: `${opening} ${task}`,
    chart: chartFor(request, boundsOfUnits(units), !!flagshipOf(stage)),
    goals: goalsOf(stage, roster, leader, told(story.timeUp ?? "")),
    units,
  };
  return { battle, side, enemySide: enemySideOf(stage), opening, task };
}
