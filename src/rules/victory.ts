import { type Battle, type Goal, type Outcome, unitIn } from "../battle/battle.ts";
import { onChart } from "../battle/chart.ts";
import { grouping, type Groups, sieve } from "../battle/groups.ts";
import { isBeaten, type Unit } from "../battle/unit.ts";
import { carrierOf, isAshore } from "../battle/whereabouts.ts";
import { footprint } from "../grid/hull.ts";
import { overlaps } from "../grid/rect.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { bookOf, isAnimal, type Scene } from "./rulebook.ts";
import { isActor } from "./turn-order.ts";
import { allOf, capitalised } from "./words.ts";

/** What a unit is to its side, if it is still standing. */
function armOf(scene: Scene, unit: Unit): "vehicle" | "monster" | "person" | null {
  const { turns, creature } = bookOf(scene, unit);
  if (!turns || isBeaten(unit) || isAnimal(scene, unit)) return null;
  if (!creature) return "vehicle";
  return creature.gait(unit).walks ? "person" : "monster";
}

function bySide(test: (scene: Scene, unit: Unit) => boolean): (scene: Scene) => Groups<string> {
  return grouping((scene: Scene, unit) => (test(scene, unit) ? (unit.side ?? undefined) : undefined));
}

const actorsOf = bySide(isActor);
const naviesOf = bySide((scene, unit) => bookOf(scene, unit).ship !== null && !isAnimal(scene, unit));
const monstersOf = bySide((scene, unit) => armOf(scene, unit) === "monster");
const standingOf = bySide((scene, unit) => armOf(scene, unit) !== null);
/** Those that keep their side in the fight wherever they are. */
const mainstaysOf = bySide((scene, unit) => (armOf(scene, unit) ?? "person") !== "person");

/**
 * Whether a unit keeps its side in the fight.
 * Where a side has vehicles, its people count only where they can fight without one: ashore, as boarders, or against a monster.
 */
function fights(scene: Scene, unit: Unit | undefined): boolean {
  if (!unit || unit.side === null) return false;
  const arm = armOf(scene, unit);
  if (arm !== "person") return arm !== null;
  const carrier = carrierOf(scene.battle, unit);
  return (
    !naviesOf(scene).places.has(unit.side) ||
    (carrier && carrier.side !== unit.side) ||
    isAshore(scene.battle, carrier ?? unit) ||
    [...monstersOf(scene).places.keys()].some((side) => side !== unit.side)
  );
}

function fightsOn(scene: Scene, side: string): boolean {
  if (mainstaysOf(scene).places.has(side)) return true;
  return (standingOf(scene).places.get(side) ?? []).some((place) => fights(scene, scene.battle.units[place]));
}

function hasReached({ battle }: Scene, unit: Unit, { side, reach, unit: runner }: Goal): boolean {
  return (
    !!reach &&
    unit.side === side &&
    (runner === undefined || runner === unit.id || runner === unit.aboard?.ship) &&
    overlaps(footprint(unit), onChart(battle.chart, reach))
  );
}

const arrivalsIn = sieve(
  (scene: Scene, unit) => scene.battle.goals.some((goal) => hasReached(scene, unit, goal)),
  ({ battle }) => [battle.goals, battle.chart],
);

function isMet(scene: Scene, goal: Goal): boolean {
  const { side, reach, defeat, survive } = goal;
  const quarry = unitIn(scene.battle, defeat);
  return (
    (!!reach && arrivalsIn(scene).some((unit) => hasReached(scene, unit, goal) && fights(scene, unit))) ||
    (quarry !== undefined && isBeaten(quarry)) ||
    (survive !== undefined && scene.battle.round > survive && fightsOn(scene, side))
  );
}

function lastSideStanding(scene: Scene): Outcome[] {
  if (mainstaysOf(scene).places.size > 1) return [];
  const sides = actorsOf(scene)
    .inOrder()
    .map(([side]) => side);
  const left = sides.filter((side) => fightsOn(scene, side));
  const beaten = [...new Set(sides.filter((side) => !left.includes(side)).map(capitalised))];
  if (left.length > 1 || left.length + beaten.length < 2) return [];
  return [{ winner: left[0] ?? null, reason: `${allOf(beaten)} cannot fight on.` }];
}

export function headline({ winner }: Outcome): string {
  return winner === null ? "Nobody wins" : `${capitalised(winner)} wins`;
}

/** The last round that was fought. Holding out is judged only as the next one opens. */
export function lastRoundOf({ round, outcome, goals }: Battle): number {
  const heldOut = goals.some(({ survive, text }) => survive === round - 1 && text === outcome?.reason);
  return heldOut ? round - 1 : round;
}

/** Every outcome that holds, the scenario's goals first. */
function outcomesOf(scene: Scene): Outcome[] {
  const met = scene.battle.goals.filter((goal) => isMet(scene, goal));
  return [...met.map(({ side, text }) => ({ winner: side, reason: text })), ...lastSideStanding(scene)];
}

/** Waives all that holds, since one blow often both meets a goal and beats a side. */
export function playOn(play: Play): Refusal | null {
  const { outcome, waived } = play.battle;
  if (!outcome) return refuse("The battle is not over.");
  play.rule({ outcome: null, waived: [...new Set([...waived, ...outcomesOf(play).map(({ reason }) => reason)])] });
  play.note({ tone: "gm", text: "The GM plays on." });
  return null;
}

/** Declares the first outcome that holds and that the GM has not played past, or withdraws one that no longer holds. */
export function judge(play: Play): void {
  if (play.battle.phase !== "fighting") return;
  const { goals, waived, outcome: declared } = play.battle;
  const outcomes = outcomesOf(play);
  // A goal is won once, but a side that has come back into the fight can be beaten again.
  const stillWaived = waived.filter(
    (each) => goals.some(({ text }) => text === each) || outcomes.some(({ reason }) => reason === each),
  );
  if (stillWaived.length < waived.length) play.rule({ waived: stillWaived });
  const outcome = outcomes.find(({ reason }) => !waived.includes(reason)) ?? null;
  if (outcome?.reason === declared?.reason && outcome?.winner === declared?.winner) return;
  play.rule({ outcome });
  if (outcome) play.note({ tone: "fate", text: `${headline(outcome)}. ${outcome.reason}` });
}
