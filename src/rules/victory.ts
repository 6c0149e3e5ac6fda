import { type Goal, type Outcome, unitIn } from "../battle/battle.ts";
import { conditionsWith, has, isBeaten, type Unit } from "../battle/unit.ts";
import { footprint } from "../grid/hull.ts";
import { distance, overlaps } from "../grid/rect.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import type { Scene } from "./rulebook.ts";
import { isActor } from "./turn-order.ts";
import { allOf, capitalised } from "./words.ts";

const ESCAPE_FEET = 1000;

export function areEnemies(a: Unit, b: Unit): boolean {
  return a.side !== null && b.side !== null && a.side !== b.side;
}

export function markFled(play: Play): void {
  const { phase, units, chart, settings } = play.battle;
  if (phase !== "fighting") return;
  for (const unit of units) {
    if (!has(unit, "fleeing") || isBeaten(unit)) continue;
    const feetTo = (other: Unit): number =>
      distance(footprint(unit), footprint(other), settings.diagonals) * chart.scale;
    const enemies = play.battle.units.filter((other) => areEnemies(unit, other) && !isBeaten(other));
    if (enemies.length === 0 || enemies.some((enemy) => feetTo(enemy) < ESCAPE_FEET)) continue;
    play.change(unit, { conditions: conditionsWith(unit, { fled: true }) });
    play.note({ tone: "fate", id: unit.id, text: `${unit.name} has fled.` });
  }
}

function isMet({ battle }: Scene, { side, reach, unit: runner, defeat, survive }: Goal): boolean {
  const fighting = battle.units.filter((unit) => unit.side === side && !isBeaten(unit));
  const quarry = unitIn(battle, defeat);
  const arrived = (unit: Unit): boolean =>
    (runner ?? unit.id) === unit.id && !!reach && overlaps(footprint(unit), reach);
  return (
    fighting.some(arrived) ||
    (quarry !== undefined && isBeaten(quarry)) ||
    (survive !== undefined && battle.round > survive && fighting.length > 0)
  );
}

function lastSideStanding(scene: Scene): Outcome[] {
  const standing = new Map<string, boolean>();
  for (const unit of scene.battle.units)
    if (unit.side !== null && !standing.get(unit.side) && isActor(scene, unit))
      standing.set(unit.side, !isBeaten(unit));
  const left = [...standing.keys()].filter((side) => standing.get(side));
  const beaten = [...standing.keys()].filter((side) => !standing.get(side));
  if (standing.size < 2 || left.length > 1) return [];
  return [{ winner: left[0] ?? null, reason: `No ship of ${allOf(beaten.map(capitalised))} can fight on.` }];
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
