import type { Unit } from "../../battle/unit.ts";
import type { Transaction } from "../transaction.ts";
import { hasRoundBegun } from "./round-progress.ts";
import { areSquadronMates } from "./squadrons.ts";
import { isActor, leaderOf, orderOfPlay } from "./turn-order.ts";

/** Units that join in mid-round have a turn in it only if their place is still to come. */
export function admitNewcomers(tx: Transaction, newcomers: readonly Unit[]): void {
  if (newcomers.length === 0 || !hasRoundBegun(tx.battle)) return;
  const { active, round } = tx.battle;
  const order = orderOfPlay(tx).map(({ id }) => id);
  const passed = new Set(order.slice(0, Math.max(0, order.indexOf(active ?? ""))));
  tx.changeUnits(
    newcomers
      .filter((unit) => isActor(tx, unit))
      .map(({ id }) => ({ id, changes: { joinedIn: round, lastRound: passed.has(id) ? round : 0 } })),
  );
}

/** Decides that again for the newcomers whose place in the order has just moved with this unit's. */
export function readmitNewcomers(tx: Transaction, moved: Unit): void {
  const { units, round } = tx.battle;
  const leader = leaderOf(tx, tx.latest(moved));
  admitNewcomers(
    tx,
    units.filter((unit) => unit.joinedIn === round && (areSquadronMates(unit, moved) || leaderOf(tx, unit) === leader)),
  );
}
