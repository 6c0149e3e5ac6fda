import type { Unit } from "../battle/unit.ts";
import { poseOf } from "../grid/hull.ts";
import type { Fleet, Placing } from "./orders.ts";
import { add, MOST_UNITS } from "./overrides.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";
import type { Scene } from "./rulebook.ts";
import { freeSquadronName, stationOf } from "./squadrons.ts";
import { isActor } from "./turn-order.ts";

/** The flagship's sister ships, each at its station, numbered on from it. */
export function consortsOf({ battle }: Scene, flagship: Unit, fleet: Fleet, most: number = Infinity): Unit[] {
  const taken = new Set([flagship, ...battle.units].flatMap(({ id, name }) => [id, name]));
  const [idStem, nameStem] = [flagship.id.replace(/-\d+$/, ""), flagship.name.replace(/ \d+$/, "")];
  let number = 1;
  return Array.from({ length: Math.min(most, fleet.count - 1) }, (_, place) => {
    do number++;
    while (taken.has(`${idStem}-${number}`) || taken.has(`${nameStem} ${number}`));
    const station = poseOf(stationOf(flagship, place + 1, fleet, battle.chart.scale));
    return { ...flagship, ...station, id: `${idStem}-${number}`, name: `${nameStem} ${number}`, papers: null };
  });
}

/** Places a squadron in formation. */
export function addFleet(play: Play, placing: Placing, fleet: Fleet): Refusal | null {
  if (!Number.isInteger(fleet.count) || play.battle.units.length + fleet.count > MOST_UNITS)
    return refuse(`A battle holds at most ${MOST_UNITS} units.`);
  const refusal = add(play, placing);
  const added = play.events.findLast((event) => event.was === "added");
  if (refusal || !added) return refusal;
  if (added.unit.aboard) return refuse("A group cannot be placed on a deck. Put it down one at a time.");
  if (isActor(play, added.unit)) play.change(added.unit, { squadron: freeSquadronName(play.battle, added.unit) });
  const flagship = play.latest(added.unit);
  const first = play.battle.units.indexOf(flagship) + 1;
  for (const [place, unit] of consortsOf(play, flagship, fleet).entries())
    play.emit({ was: "added", unit, index: first + place });
  play.note({ tone: "gm", id: flagship.id, text: `${fleet.count - 1} more are added with it.` });
  return null;
}
