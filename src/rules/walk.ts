import { unitIn } from "../battle/battle.ts";
import { isAble, type Unit } from "../battle/unit.ts";
import { headingFrom } from "../grid/facing.ts";
import { type Hull, hullOf } from "../grid/hull.ts";
import { putDown } from "./berths.ts";
import { feetOf, type Footing, wayTo } from "./footings.ts";
import { offerAttack, threatsAlong } from "./opportunity.ts";
import type { Play } from "./play.ts";

/** The walker at each step of its way, facing where it goes. */
export function pathTo(unit: Unit, footing: Footing): Hull[] {
  return wayTo(footing).map(({ x, y, from }) => ({
    ...hullOf(unit),
    x,
    y,
    facing: headingFrom(from ?? unit, { x, y }),
  }));
}

function stride(play: Play, unit: Unit, path: readonly Hull[]): void {
  const end = path.at(-1);
  if (!end) return;
  const { aboard, altitude, length, beam } = putDown(play, { ...play.latest(unit), ...end }, unit.altitude);
  // It leaves its berth first, or the berth would hold it where it was.
  if (play.latest(unit).aboard) play.change(unit, { aboard: null });
  play.emit({ was: "moved", id: unit.id, legs: path.map(({ x, y, facing }) => ({ x, y, facing, motion: "way" })) });
  // A deck lower down is reached by falling.
  if (aboard && altitude === unit.altitude) play.change(unit, { aboard, length, beam });
}

/** "crosses to Gull", "swims 15 ft" */
export function walkInWords(unit: Unit, footing: Footing, ending: "" | "s"): string {
  const { ground } = footing;
  const feet = feetOf(footing);
  if (typeof ground !== "string" && ground.id !== unit.aboard?.ship)
    return unit.aboard ? `cross${ending && "es"} to ${ground.name}` : `climb${ending} aboard ${ground.name}`;
  if (ground === "air") return `jump${ending} off, ${unit.altitude} ft up`;
  if (ground === "land" && unit.aboard) return `get${ending} off and walk${ending} ${feet} ft`;
  if (ground !== "water") return `walk${ending} ${feet} ft`;
  return unit.aboard ? `jump${ending} overboard` : `swim${ending} ${feet} ft`;
}

/** Gives the place that it gets to, which is short of the footing if it is felled on the way. */
export function walk(play: Play, unit: Unit, footing: Footing): Footing | undefined {
  const path = pathTo(unit, footing);
  let done = 0;
  for (const threat of threatsAlong(play, unit, path)) {
    stride(play, unit, path.slice(done, threat.step));
    done = threat.step;
    offerAttack(play, threat, unit);
    if (!isAble(play.latest(unit))) return wayTo(footing)[done - 1];
  }
  stride(play, unit, path.slice(done));
  if (unit.aboard?.captain && !play.latest(unit).aboard?.captain)
    play.note({
      tone: "helm",
      id: unit.id,
      others: [unit.aboard.ship],
      text: `${unitIn(play.battle, unit.aboard.ship)?.name} is left without a captain.`,
    });
  return footing;
}
