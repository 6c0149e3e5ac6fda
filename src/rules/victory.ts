import { type Goal, type Outcome, unitIn } from "../battle/battle.ts";
import { conditionsWith, has, isBeaten, type Unit } from "../battle/unit.ts";
import { footprint } from "../grid/hull.ts";
import { distance, overlaps } from "../grid/rect.ts";
import type { Play } from "./play.ts";
import type { Scene } from "./rulebook.ts";
import { isActor } from "./turn-order.ts";
import { allOf, capitalised } from "./words.ts";

const ESCAPE_FEET = 1000;

export function areEnemies(a: Unit, b: Unit): boolean {
  return a.side !== null && b.side !== null && a.side !== b.side;
}

function markFled(play: Play): void {
  const { units, chart, settings } = play.battle;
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

/** Declares the first outcome that holds and that the GM has not played past, or withdraws one that no longer holds. */
export function judge(play: Play): void {
  if (play.battle.phase !== "fighting") return;
  markFled(play);
  const { goals, waived, outcome: declared } = play.battle;
  const met = goals.filter((goal) => isMet(play, goal)).map(({ side, text }) => ({ winner: side, reason: text }));
  const outcome = [...met, ...lastSideStanding(play)].find(({ reason }) => !waived.includes(reason)) ?? null;
  if (outcome?.reason === declared?.reason) return;
  play.rule({ outcome });
  if (outcome) play.note({ tone: "fate", text: `${headline(outcome)}. ${outcome.reason}` });
}
