import { cachedFilter } from "../../battle/unit-groups.ts";
import { FOUNDERS_AT, MAX_LEAKS, type Unit } from "../../battle/unit.ts";
import { bookOf, type Scene } from "../rulebook.ts";
import type { Transaction } from "../transaction.ts";
import { counted, joinWithAnd, onlyStrings } from "../words.ts";
import { isAfloat } from "./afloat.ts";
import { HIRELINGS_NEED, hirelingsTry, waitsForBosun } from "./hirelings-work.ts";

const DEPTHS = ["", "ankle", "knee", "waist", "neck"];

const floodingShipsIn = cachedFilter((_: Scene, { leaks, flooding }) => !!(leaks ?? flooding));

function depthInWords(stage: number): string {
  return `${DEPTHS[stage]} deep`;
}

export function springLeak(tx: Transaction, target: Unit): boolean {
  const ship = tx.latest(target);
  if (!isAfloat(tx, ship) || ship.leaks === MAX_LEAKS) return false;
  tx.changeUnit(ship, { leaks: (ship.leaks ?? 0) + 1, flooding: ship.flooding ?? 1 });
  const text = `${ship.name} is holed below the waterline${ship.leaks ? " again" : ", and starts to flood"}.`;
  const working = [`Each stage of flooding takes a fifth of its speed, and it founders at stage ${FOUNDERS_AT}.`];
  tx.log({ tone: "fate", id: ship.id, text, working });
  return true;
}

/** Plugs one leak, and pumps out so many stages of flooding. Says whether there was either to do. */
export function plugLeak(tx: Transaction, target: Unit, stagesPumped: number = 1): boolean {
  const ship = tx.latest(target);
  const [leaks, flooding] = [ship.leaks ?? 0, ship.flooding ?? 0];
  const [leaksLeft, stage] = [Math.max(0, leaks - 1), Math.max(0, flooding - stagesPumped)];
  if (leaksLeft === leaks && stage === flooding) return false;
  tx.changeUnit(ship, { leaks: leaksLeft || null, flooding: stage || null });
  const news = onlyStrings([
    leaks > 0 && (leaksLeft > 0 ? `one of ${leaks} leaks is plugged` : "the leak is plugged"),
    stage < flooding && (stage > 0 ? `the water falls to ${depthInWords(stage)}` : "the hold is pumped dry"),
  ]);
  tx.log({ tone: "fate", id: ship.id, text: `Aboard ${ship.name}, ${joinWithAnd(news)}.` });
  return true;
}

/** Her own book says how she goes down, as if a blow had just broken her. */
function founder(tx: Transaction, ship: Unit): void {
  const book = bookOf(tx, ship);
  const from = ship.hp ?? 0;
  const to = Math.min(from, book.breakPoint?.(ship, tx.battle.settings) ?? 0);
  tx.changeUnit(ship, { leaks: null, flooding: null, ...(ship.hp !== null && { hp: to }) });
  tx.log({ tone: "fate", id: ship.id, text: `${ship.name} fills, and founders.` });
  book.updateConditions(tx, tx.latest(ship), { amount: from - to, from, overflow: 0 });
}

function rise(tx: Transaction, ship: Unit): void {
  const stage = (ship.flooding ?? 0) + 1;
  if (stage >= FOUNDERS_AT) return founder(tx, ship);
  tx.changeUnit(ship, { flooding: stage });
  const unless = waitsForBosun(tx, ship) ? ", unless the bosun plugs the leak" : "";
  const text = `The water in ${ship.name} is ${depthInWords(stage)}: it founders in ${counted(FOUNDERS_AT - stage, "round")}${unless}.`;
  tx.log({ tone: "fate", id: ship.id, text });
}

/** As a round ends the hirelings plug a leak, or with none left pump. Then the water rises in any ship that leaks. */
export function floodShips(tx: Transaction): void {
  for (const ship of floodingShipsIn(tx)) {
    if (!isAfloat(tx, ship)) {
      tx.changeUnit(ship, { leaks: null, flooding: null });
      continue;
    }
    const job = ship.leaks ? "work at the leak" : "man the pumps";
    if (!waitsForBosun(tx, ship))
      hirelingsTry(tx, ship, job, HIRELINGS_NEED.pumps, () => plugLeak(tx, ship, ship.leaks ? 0 : 1));
    if (tx.latest(ship).leaks) rise(tx, tx.latest(ship));
  }
}
