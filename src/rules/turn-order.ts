import { unitIn } from "../battle/battle.ts";
import { has, isGone, type Unit } from "../battle/unit.ts";
import { signed } from "../dice/notation.ts";
import type { Play } from "./play.ts";
import { bookOf, type Scene, turnRulesOf } from "./rulebook.ts";

export function isActor(scene: Scene, unit: Unit): boolean {
  return bookOf(scene, unit).turns !== null;
}

export function takesTurns(scene: Scene, unit: Unit): boolean {
  return !isGone(unit) && !has(unit, "fled") && isActor(scene, unit);
}

/** Negative if `a` goes first, and 0 if only the order of placing parts them. */
function precedence(scene: Scene, a: Unit, b: Unit): number {
  if (a.initiative === null || b.initiative === null)
    return Number(a.initiative === null) - Number(b.initiative === null);
  const tieBreak = (unit: Unit): number => turnRulesOf(scene, unit).initiative(unit).tieBreak;
  return b.initiative - a.initiative || tieBreak(b) - tieBreak(a);
}

/** Where a unit belongs among the others, by its initiative. */
export function placeByInitiative(scene: Scene, unit: Unit): number {
  const others = scene.battle.units.filter(({ id }) => id !== unit.id);
  const place = others.findIndex((other) => precedence(scene, unit, other) < 0);
  return place < 0 ? others.length : place;
}

export function moveInOrder(play: Play, unit: Unit, place: number): void {
  const others = play.battle.units.map(({ id }) => id).filter((id) => id !== unit.id);
  play.emit({ was: "reordered", ids: others.toSpliced(place, 0, unit.id) });
}

/** The unit with an initiative, rolled if it had none, and the working. */
export function withInitiative(play: Play, unit: Unit): { unit: Unit; working: string[] } {
  if (!isActor(play, unit)) return { unit, working: [] };
  if (unit.initiative !== null) return { unit, working: [`${unit.name}: ${unit.initiative}, as set.`] };
  const { dice } = turnRulesOf(play, unit).initiative(unit);
  const { natural, total } = play.roll({ purpose: `Initiative for ${unit.name}`, dice });
  return {
    unit: { ...unit, initiative: total },
    working: [`${unit.name}: ${natural} ${signed(dice.bonus)} = ${total}.`],
  };
}

export function rollInitiative(play: Play): void {
  const rolls = play.battle.units.map((unit) => withInitiative(play, unit));
  const order = rolls.map(({ unit }) => unit).sort((a, b) => precedence(play, a, b));
  const working = rolls.flatMap((roll) => roll.working);
  play.emit({
    was: "reordered",
    ids: order.map(({ id }) => id),
    initiatives: order.map(({ initiative }) => initiative),
  });
  play.rule({ phase: "initiative" });
  play.note({ tone: "round", text: "Initiative is set.", working });
}

/** Passes the turn on until it rests with a unit that can take it, or no such unit is left. */
export function passTurn(play: Play): void {
  for (;;) {
    const { units, round, active } = play.battle;
    const next = units.find((unit) => unit.lastRound < round && takesTurns(play, unit));
    if (next) {
      play.rule({ active: next.id });
      play.change(next, { lastRound: round });
      turnRulesOf(play, next).start(play, play.latest(next));
      if (takesTurns(play, play.latest(next))) return;
    } else if (units.some((unit) => takesTurns(play, unit))) {
      play.rule({ round: round + 1 });
      play.note({ tone: "round", text: `Round ${round + 1}` });
    } else {
      if (active !== null) play.rule({ active: null });
      return;
    }
  }
}

/** After any decision, the turn must not be left with a wreck or with nobody. */
export function keepTurnAlive(play: Play): void {
  if (play.battle.phase !== "fighting") return;
  const active = unitIn(play.battle, play.battle.active);
  if (!active || !takesTurns(play, active)) passTurn(play);
}
