import { customPictures } from "../../art/art-loader.ts";
import type { Rect } from "../../grid/rect.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { type BattleView, battleView } from "../../view/battle-view.ts";
import { battleExtent } from "../camera/extents.ts";
import { areaUnder, viewportFitting } from "../camera/viewport.ts";
import type { Context2D } from "../canvas.ts";
import { placementOf } from "../placement.ts";
import { backdrops } from "../terrain/backdrop/backdrop.ts";
import { chartPicture } from "../terrain/chart-picture.ts";
import { unitImage } from "../units/unit-textures.ts";

const FRAME: Rect = { x: 0, y: 0, width: 560, height: 336 };

/** Loads every picture that a still of the battle needs. Returns a function that draws its units, in cells. */
export async function loadUnitPainter({
  chart,
  units,
}: Pick<BattleView, "chart" | "units">): Promise<(context: Context2D) => void> {
  if (chart.backdrop) await backdrops.load(chart.backdrop.picture);
  const drawn = units
    .filter(({ shown }) => shown)
    .sort((a, b) => a.altitude - b.altitude || Number(a.creature) - Number(b.creature));
  const images = await Promise.all(
    drawn.map(async (unit) => {
      const { look, drawnScale } = unit;
      if (look.portrait) await customPictures.load(look.portrait.picture);
      return { ...placementOf(unit), girth: drawnScale, ...(look.token && { angle: 0 }), ...(await unitImage(look)) };
    }),
  );
  return (context) => {
    for (const { x, y, angle, girth: drawnScale, image, width, height } of images) {
      context.save();
      context.translate(x, y);
      context.rotate(angle);
      context.scale(drawnScale / chart.scale, drawnScale / chart.scale);
      context.drawImage(image, -width / 2, -height / 2, width, height);
      context.restore();
    }
  };
}

/** A still picture of a battle, for the gallery. */
export async function thumbnailOf(scene: Scene, signal: AbortSignal): Promise<HTMLCanvasElement> {
  const battle = battleView(scene);
  const { light, weather, seas } = battle.settings;
  const still = (light ?? weather ?? seas) && (await import("../weather/weather-still.ts"));
  const drawUnits = await loadUnitPainter(battle);
  signal.throwIfAborted();
  const viewport = viewportFitting(battleExtent({ ...battle, goals: [] }), FRAME, [0, Infinity]);
  const area = areaUnder(viewport, FRAME);
  const canvas = chartPicture(battle.chart, area, viewport.k, 1);
  const context = canvas.getContext("2d");
  context?.setTransform(viewport.k, 0, 0, viewport.k, viewport.x, viewport.y);
  if (context && still) still.paintInWeather(context, { scene, units: battle.units, area }, drawUnits);
  else if (context) drawUnits(context);
  return canvas;
}
