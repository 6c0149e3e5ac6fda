import type { Unit } from "../battle/unit.ts";
import { hasRoundBegun } from "./company.ts";
import type { Play } from "./play.ts";
import { areSquadronMates } from "./squadrons.ts";
import { isActor, leaderOf, orderOfPlay } from "./turn-order.ts";

/** Units that join in mid-round have a turn in it only if their place is still to come. */
export function admitNewcomers(play: Play, newcomers: readonly Unit[]): void {
  if (newcomers.length === 0 || !hasRoundBegun(play.battle)) return;
  const { active, round } = play.battle;
  const order = orderOfPlay(play).map(({ id }) => id);
  const passed = new Set(order.slice(0, Math.max(0, order.indexOf(active ?? ""))));
  play.update(
    newcomers
      .filter((unit) => isActor(play, unit))
      .map(({ id }) => ({ id, changes: { joinedIn: round, lastRound: passed.has(id) ? round : 0 } })),
  );
}

/** Decides that afresh for the newcomers whose place has just changed with this unit's. */
export function readmitNewcomers(play: Play, moved: Unit): void {
  const { units, round } = play.battle;
  const leader = leaderOf(play, play.latest(moved));
  admitNewcomers(
    play,
    units.filter(
      (unit) => unit.joinedIn === round && (areSquadronMates(unit, moved) || leaderOf(play, unit) === leader),
    ),
  );
}
