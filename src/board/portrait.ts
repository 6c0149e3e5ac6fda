import type { BattleView } from "../view/battle-view.ts";
import { bearingOf } from "./bearing.ts";
import { battleExtent } from "./extent.ts";
import { areaUnder, framing } from "./lens.ts";
import { chartPicture } from "./sea/chart-picture.ts";
import { shipImage } from "./ship-pictures.ts";

const FRAME = { x: 0, y: 0, width: 560, height: 336 };

/** A still picture of a battle, for the gallery. */
export async function portraitOf(battle: BattleView): Promise<HTMLCanvasElement> {
  const { chart, units } = battle;
  const drawn = units
    .filter(({ shown }) => shown)
    .sort((a, b) => a.altitude - b.altitude || Number(a.creature) - Number(b.creature));
  const ships = await Promise.all(
    drawn.map(async (unit) => ({
      ...bearingOf(unit),
      girth: unit.girth,
      ...(unit.look.token && { angle: 0 }),
      ...(await shipImage(unit.look)),
    })),
  );
  const lens = framing(battleExtent({ ...battle, goals: [] }), FRAME, [0, Infinity]);
  const canvas = chartPicture(chart, areaUnder(lens, FRAME), lens.k, 1);
  const brush = canvas.getContext("2d");
  for (const { x, y, angle, girth, image, width, height } of ships) {
    brush?.save();
    brush?.translate(x, y);
    brush?.rotate(angle);
    brush?.scale(girth / chart.scale, girth / chart.scale);
    brush?.drawImage(image, -width / 2, -height / 2, width, height);
    brush?.restore();
  }
  return canvas;
}
