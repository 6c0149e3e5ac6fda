import { type Battle, beatenSidesId, type Goal, type Outcome, unitIn } from "../../battle/battle.ts";
import { toCurrentScale } from "../../battle/chart-scale.ts";
import { carrierOf, isAshore } from "../../battle/spatial-queries.ts";
import { cachedFilter, cachedGroups, type UnitGroups } from "../../battle/unit-groups.ts";
import { isBeaten, type Unit } from "../../battle/unit.ts";
import { footprint } from "../../grid/hull.ts";
import { overlaps } from "../../grid/rect.ts";
import { grapplesOf } from "../boarding/find-grapples.ts";
import { type Refusal, refuse } from "../refusal.ts";
import { bookOf, isAnimal, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { capitalised, joinWithAnd } from "../words.ts";
import { hasRoundBegun } from "./round-progress.ts";
import { isActor } from "./turn-order.ts";

/** `null` for a unit that is beaten, or that does not fight by itself. */
function combatantKind(scene: Scene, unit: Unit): "vehicle" | "monster" | "person" | null {
  const { turns, creature } = bookOf(scene, unit);
  if (!turns || isBeaten(unit) || isAnimal(scene, unit)) return null;
  if (!creature) return "vehicle";
  return creature.gait(unit).walks ? "person" : "monster";
}

function bySide(test: (scene: Scene, unit: Unit) => boolean): (scene: Scene) => UnitGroups<string> {
  return cachedGroups((scene: Scene, unit) => (test(scene, unit) ? (unit.side ?? undefined) : undefined));
}

const actorsBySide = bySide(isActor);
const vehiclesBySide = bySide((scene, unit) => bookOf(scene, unit).ship !== null && !isAnimal(scene, unit));
const standingMonstersBySide = bySide((scene, unit) => combatantKind(scene, unit) === "monster");
const allMonstersBySide = bySide((scene, unit) => bookOf(scene, unit).creature?.gait(unit).walks === false);
const standingBySide = bySide((scene, unit) => combatantKind(scene, unit) !== null);
/** Those that keep their side in the fight wherever they are. */
const standingVehiclesAndMonstersBySide = bySide(
  (scene, unit) => (combatantKind(scene, unit) ?? "person") !== "person",
);

/**
 * Whether a unit keeps its side in the fight.
 * Where a side has vehicles, its people count only where they can fight without one: ashore, as boarders, or against a monster.
 */
function keepsSideFighting(scene: Scene, unit: Unit | undefined): boolean {
  if (!unit || unit.side === null) return false;
  const kind = combatantKind(scene, unit);
  if (kind !== "person") return kind !== null;
  const carrier = carrierOf(scene.battle, unit);
  return (
    !vehiclesBySide(scene).indexes.has(unit.side) ||
    (carrier && (carrier.side !== unit.side || isAnimal(scene, carrier))) ||
    isAshore(scene.battle, carrier ?? unit) ||
    [...standingMonstersBySide(scene).indexes.keys()].some((side) => side !== unit.side) ||
    // Whoever slays the monster that sank their boat has won.
    [...allMonstersBySide(scene).indexes.keys()].some(
      (side) => side !== unit.side && !vehiclesBySide(scene).indexes.has(side),
    )
  );
}

function sideFightsOn(scene: Scene, side: string): boolean {
  if (standingVehiclesAndMonstersBySide(scene).indexes.has(side)) return true;
  return (standingBySide(scene).indexes.get(side) ?? []).some((place) =>
    keepsSideFighting(scene, scene.battle.units[place]),
  );
}

function hasReached({ battle }: Scene, unit: Unit, { side, reach, unit: runner }: Goal): boolean {
  return (
    !!reach &&
    unit.side === side &&
    (runner === undefined || runner === unit.id || runner === unit.aboard?.ship) &&
    overlaps(footprint(unit), toCurrentScale(battle.chart, reach))
  );
}

const arrivalsIn = cachedFilter(
  (scene: Scene, unit) => scene.battle.goals.some((goal) => hasReached(scene, unit, goal)),
  ({ battle }) => [battle.goals, battle.chart],
);

function holdsOut(scene: Scene, { side, unit, survive }: Goal): boolean {
  const { battle } = scene;
  if (survive === undefined || battle.round <= survive || !sideFightsOn(scene, side)) return false;
  const named = unitIn(battle, unit);
  return unit === undefined || (named?.side === side && !isBeaten(named) && grapplesOf(battle, named).length === 0);
}

function isMet(scene: Scene, goal: Goal): boolean {
  const { reach, defeat } = goal;
  const quarry = unitIn(scene.battle, defeat);
  return (
    (!!reach && arrivalsIn(scene).some((unit) => hasReached(scene, unit, goal) && keepsSideFighting(scene, unit))) ||
    (quarry !== undefined && (isBeaten(quarry) || !!quarry.takenFrom)) ||
    holdsOut(scene, goal)
  );
}

const prizesFrom = cachedGroups((_: Scene, unit) => unit.takenFrom ?? undefined);

function lastSideStanding(scene: Scene): Outcome[] {
  if (standingVehiclesAndMonstersBySide(scene).indexes.size > 1) return [];
  const sides = [...actorsBySide(scene).inOrder(), ...prizesFrom(scene).inOrder()].map(([side]) => side);
  const left = [...new Set(sides)].filter((side) => sideFightsOn(scene, side));
  const beaten = sides.filter((side) => !left.includes(side));
  const names = [...new Set(beaten.map(capitalised))];
  if (left.length > 1 || left.length + names.length < 2) return [];
  const reason = `${joinWithAnd(names)} cannot fight on.`;
  return [{ winner: left[0] ?? null, reason, cause: beatenSidesId(beaten), round: scene.battle.round }];
}

/** It has no verb, since a side's name may be singular or plural. */
export function outcomeHeadline({ winner }: Pick<Outcome, "winner">): string {
  return winner === null ? "Nobody wins" : `Victory for ${capitalised(winner)}`;
}

/** The last round that was fought. */
export function lastRoundOf({ round, outcome }: Pick<Battle, "round" | "outcome">): number {
  return outcome?.round ?? round;
}

function outcomeOf(scene: Scene, goal: Goal): Outcome {
  const { round } = scene.battle;
  // Holding out is judged only as the next round opens.
  const isOnTime = goal.survive === round - 1 && holdsOut(scene, goal) && !hasRoundBegun(scene.battle);
  return { winner: goal.side, reason: goal.text, cause: goal.id, round: isOnTime ? round - 1 : round };
}

/** Every outcome that holds, the scenario's goals first. */
function outcomesOf(scene: Scene): Outcome[] {
  const met = scene.battle.goals.filter((goal) => isMet(scene, goal));
  return [...met.map((goal) => outcomeOf(scene, goal)), ...lastSideStanding(scene)];
}

/** Waives all that holds, since one blow often both meets a goal and beats a side. */
export function playOn(tx: Transaction): Refusal | null {
  const { outcome, waived } = tx.battle;
  if (!outcome) return refuse("The battle is not over.");
  tx.changeBattle({ outcome: null, waived: [...new Set([...waived, ...outcomesOf(tx).map(({ cause }) => cause)])] });
  tx.log({ tone: "gm", text: "The GM plays on." });
  return null;
}

/** Declares the first outcome that holds and that the GM has not played past, or withdraws one that no longer holds. */
export function updateOutcome(tx: Transaction): void {
  if (tx.battle.phase !== "fighting") return;
  const { goals, waived, outcome: declared } = tx.battle;
  const outcomes = outcomesOf(tx);
  // A goal is won once, but a side that has come back into the fight can be beaten again.
  const stillWaived = waived.filter(
    (each) => goals.some(({ id }) => id === each) || outcomes.some(({ cause }) => cause === each),
  );
  if (stillWaived.length < waived.length) tx.changeBattle({ waived: stillWaived });
  const outcome = outcomes.find(({ cause }) => !waived.includes(cause)) ?? null;
  if (outcome?.cause === declared?.cause && outcome?.winner === declared?.winner) {
    if (outcome && declared && outcome.reason !== declared.reason)
      tx.changeBattle({ outcome: { ...declared, reason: outcome.reason } });
    return;
  }
  tx.changeBattle({ outcome });
  if (outcome) tx.log({ tone: "fate", text: `${outcomeHeadline(outcome)}. ${outcome.reason}` });
}
