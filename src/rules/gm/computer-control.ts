import { type Battle, unitIn } from "../../battle/battle.ts";
import { isOnPlayersSide } from "../../battle/secrets.ts";
import { ridersOf } from "../../battle/spatial-queries.ts";
import { areEnemies, isBeaten, type Stance, type Unit } from "../../battle/unit.ts";
import { isOfficer } from "../crew/offices.ts";
import { type Refusal, refuse } from "../refusal.ts";
import type { Transaction } from "../transaction.ts";
import { actorsAmong, unitsInWords } from "../units/unit-lists.ts";
import { counted } from "../words.ts";

export const AUTO_STANCE: Stance = { kind: "auto" };

const STANCE_WORDS: Readonly<Record<Stance["kind"], string>> = {
  auto: "play to win",
  engage: "engage",
  range: "keep at range",
  board: "board",
  escort: "escort",
  flee: "flee",
  go: "go to a point",
  hold: "hold course",
  "line-ahead": "keep line ahead",
  "line-abreast": "keep line abreast",
};

export function stanceInWords(battle: Battle, { kind, at }: Stance): string {
  return [STANCE_WORDS[kind], unitIn(battle, at)?.name].filter(Boolean).join(" ");
}

export function stanceRefusal(battle: Battle, { kind, at, to }: Stance): Refusal | null {
  if (kind === "escort" && at === undefined) return refuse("Name the unit to escort.");
  if (kind === "go" && !to) return refuse("Name the point to go to.");
  return at === undefined || unitIn(battle, at) ? null : refuse(`There is no unit "${at}".`);
}

/** Why a unit cannot go for, or escort, the one that a stance names. */
export function stanceTargetRefusal(battle: Battle, unit: Unit, { kind, at }: Stance): Refusal | null {
  const other = unitIn(battle, at);
  if (!other) return null;
  if (isBeaten(other)) return refuse(`${other.name} is out of the fight.`);
  if (kind === "escort") return areEnemies(unit, other) ? refuse(`${other.name} is an enemy. Pick a friend.`) : null;
  if (other.side !== null && other.side === unit.side) return refuse(`${other.name} is a friend. Pick an enemy.`);
  return other.hp === null ? refuse(`${other.name} cannot be damaged.`) : null;
}

/** A ship's officers go to the computer and come back with her, unless they are the players' own. */
function officersGoingWith(battle: Battle, ships: readonly Unit[]): Unit[] {
  return ships.flatMap((ship) =>
    ridersOf(battle, ship).filter(
      (rider) =>
        isOfficer(battle, rider) &&
        rider.side === ship.side &&
        !isOnPlayersSide(battle, rider) &&
        !ships.includes(rider),
    ),
  );
}

function takeBack(tx: Transaction, actors: readonly Unit[]): Refusal | null {
  const units = actors.filter(({ stance }) => stance);
  if (units.length === 0) return refuse("The computer has none of those.");
  tx.changeUnits(
    units.map(({ id, stance }) => ({ id, changes: { stance: null, formerStance: stance ?? AUTO_STANCE } })),
  );
  tx.log({ tone: "gm", text: `The GM takes ${unitsInWords(units)} back.` });
  return null;
}

/** Gives units to the computer or, with no stance, takes them back. */
export function handOver(tx: Transaction, ids: readonly string[], given: Stance | "former" | null): Refusal | null {
  const { battle } = tx;
  const actors = actorsAmong(tx, ids);
  if (!given) return takeBack(tx, [...actors, ...officersGoingWith(battle, actors)]);
  const stance = given === "former" ? null : given;
  const units = actors.filter(({ id }) => id !== stance?.at);
  if (units.length === 0) return refuse("None of those can take that order.");
  const refusal =
    stance &&
    (stanceRefusal(battle, stance) ?? units.map((unit) => stanceTargetRefusal(battle, unit, stance)).find(Boolean));
  if (refusal) return refusal;
  const stanceFor = (unit: Unit): Stance => stance ?? unit.stance ?? unit.formerStance ?? AUTO_STANCE;
  tx.changeUnits(units.map((unit) => ({ id: unit.id, changes: { stance: stanceFor(unit) } })));
  const officers = officersGoingWith(battle, units).filter((officer) => !officer.stance);
  tx.changeUnits(officers.map(({ id }) => ({ id, changes: { stance: AUTO_STANCE } })));
  const stances = [...new Set(units.map((unit) => stanceInWords(battle, stanceFor(unit))))];
  const stanceWords = stances.length === 1 ? `to ${stances[0]}` : "with the orders that they had before";
  const officerWords = officers.length > 0 ? ` and ${counted(officers.length, "officer")}` : "";
  tx.log({ tone: "gm", text: `The computer takes ${unitsInWords(units)}${officerWords}, ${stanceWords}.` });
  return null;
}
