import { type Goal, type Outcome, unitIn } from "../battle/battle.ts";
import { onChart } from "../battle/chart.ts";
import { areEnemies, conditionsWith, has, isBeaten, type Unit } from "../battle/unit.ts";
import { carrierOf, isAshore } from "../battle/whereabouts.ts";
import { footprint } from "../grid/hull.ts";
import { distance, overlaps } from "../grid/rect.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import { bookOf, isAnimal, type Scene } from "./rulebook.ts";
import { isActor } from "./turn-order.ts";
import { allOf, capitalised } from "./words.ts";

const ESCAPE_FEET = 1000;

export function markFled(play: Play): void {
  const { phase, units, chart, settings } = play.battle;
  if (phase !== "fighting") return;
  for (const unit of units) {
    if (!has(unit, "fleeing") || isBeaten(unit) || unit.aboard) continue;
    const feetTo = (other: Unit): number =>
      distance(footprint(unit), footprint(other), settings.diagonals) * chart.scale;
    const enemies = play.battle.units.filter((other) => areEnemies(unit, other) && !isBeaten(other));
    if (enemies.length === 0 || enemies.some((enemy) => feetTo(enemy) < ESCAPE_FEET)) continue;
    play.change(unit, { conditions: conditionsWith(unit, { fled: true }) });
    play.note({ tone: "fate", id: unit.id, text: `${unit.name} has fled.` });
  }
}

/**
 * The units that keep their side in the fight.
 * Where a side has vehicles, its people count only where they can fight without one: ashore, as boarders, or against a monster.
 */
function fightersOf(scene: Scene): Unit[] {
  const { battle } = scene;
  const standing = battle.units.filter(
    (unit) => bookOf(scene, unit).turns && !isBeaten(unit) && !isAnimal(scene, unit),
  );
  const walks = (unit: Unit): boolean | undefined => bookOf(scene, unit).creature?.gait(unit).walks;
  const monsters = standing.filter((unit) => walks(unit) === false);
  let navies: Set<string | null> | undefined;
  return standing.filter((unit) => {
    if (!walks(unit)) return true;
    navies ??= new Set(
      battle.units.filter((each) => bookOf(scene, each).ship && !isAnimal(scene, each)).map(({ side }) => side),
    );
    const carrier = carrierOf(battle, unit);
    return (
      !navies.has(unit.side) ||
      (carrier && carrier.side !== unit.side) ||
      isAshore(battle, carrier ?? unit) ||
      monsters.some((monster) => areEnemies(unit, monster))
    );
  });
}

function isMet(scene: Scene, { side, reach, unit: runner, defeat, survive }: Goal): boolean {
  const { battle } = scene;
  const fighting = fightersOf(scene).filter((unit) => unit.side === side);
  const quarry = unitIn(battle, defeat);
  const arrived = (unit: Unit): boolean =>
    (runner === undefined || runner === unit.id || runner === unit.aboard?.ship) &&
    !!reach &&
    overlaps(footprint(unit), onChart(battle.chart, reach));
  return (
    fighting.some(arrived) ||
    (quarry !== undefined && isBeaten(quarry)) ||
    (survive !== undefined && battle.round > survive && fighting.length > 0)
  );
}

function lastSideStanding(scene: Scene): Outcome[] {
  const left = new Set(fightersOf(scene).flatMap(({ side }) => side ?? []));
  if (left.size > 1) return [];
  const losers = scene.battle.units.filter(
    (unit) => unit.side !== null && !left.has(unit.side) && isActor(scene, unit),
  );
  const beaten = [...new Set(losers.map(({ side }) => capitalised(side ?? "")))];
  if (left.size + beaten.length < 2) return [];
  return [{ winner: [...left][0] ?? null, reason: `${allOf(beaten)} cannot fight on.` }];
}

export function headline({ winner }: Outcome): string {
  return winner === null ? "Nobody wins" : `${capitalised(winner)} wins`;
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
