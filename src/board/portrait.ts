import { portraits } from "../art/portfolio.ts";
import type { Rect } from "../grid/rect.ts";
import type { BattleView } from "../view/battle-view.ts";
import { bearingOf } from "./bearing.ts";
import type { Brush } from "./canvas.ts";
import { battleExtent } from "./extent.ts";
import { areaUnder, framing } from "./lens.ts";
import { backdrops } from "./sea/backdrop.ts";
import { chartPicture } from "./sea/chart-picture.ts";
import { shipImage } from "./ship-pictures.ts";

const FRAME: Rect = { x: 0, y: 0, width: 560, height: 336 };

/** Fetches all that a still picture of a battle shows, and gives what draws its units, in cells. */
export async function sitting({ chart, units }: Pick<BattleView, "chart" | "units">): Promise<(brush: Brush) => void> {
  if (chart.backdrop) await backdrops.load(chart.backdrop.picture);
  const drawn = units
    .filter(({ shown }) => shown)
    .sort((a, b) => a.altitude - b.altitude || Number(a.creature) - Number(b.creature));
  const ships = await Promise.all(
    drawn.map(async (unit) => {
      const { look, girth } = unit;
      if (look.portrait) await portraits.load(look.portrait.picture);
      return { ...bearingOf(unit), girth, ...(look.token && { angle: 0 }), ...(await shipImage(look)) };
    }),
  );
  return (brush) => {
    for (const { x, y, angle, girth, image, width, height } of ships) {
      brush.save();
      brush.translate(x, y);
      brush.rotate(angle);
      brush.scale(girth / chart.scale, girth / chart.scale);
      brush.drawImage(image, -width / 2, -height / 2, width, height);
      brush.restore();
    }
  };
}

/** A still picture of a battle, for the gallery. */
export async function portraitOf(battle: BattleView, signal: AbortSignal): Promise<HTMLCanvasElement> {
  const drawUnits = await sitting(battle);
  signal.throwIfAborted();
  const lens = framing(battleExtent({ ...battle, goals: [] }), FRAME, [0, Infinity]);
  const canvas = chartPicture(battle.chart, areaUnder(lens, FRAME), lens.k, 1);
  const brush = canvas.getContext("2d");
  brush?.setTransform(lens.k, 0, 0, lens.k, lens.x, lens.y);
  if (brush) drawUnits(brush);
  return canvas;
}
