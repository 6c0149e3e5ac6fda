import { centreOf, type Rect } from "../../grid/rect.ts";
import type { Scene } from "../../rules/rulebook.ts";
import type { BattleView } from "../../view/battle-view.ts";
import { type Context2D, paintCanvas } from "../canvas.ts";
import { BoardUnit } from "../units/board-unit.ts";
import { deckPainter, paintSmoke } from "./disasters.ts";
import { paintLanterns } from "./night.ts";
import { paintGlints, paintRain, paintWhitecaps } from "./sea-and-rain.ts";
import { paintSky } from "./sky-layer.ts";
import { stampOn, type WeatherFrame } from "./weather-frame.ts";

/** How strongly the sky lies on the map, and then on the map and the ships together. */
const SKY_SHARES = { under: 0.8, over: 0.25 };
/** A small picture has finer rain than the screen. */
const PIXEL_SHARE = 0.6;

/** Draws the units of a still picture in their weather. The context is in cells. */
export function paintInWeather(
  context: Context2D,
  { scene, units, area }: { scene: Scene; units: BattleView["units"]; area: Rect },
  drawUnits: (context: Context2D) => void,
): void {
  const { width, height } = context.canvas;
  const drawn = new Map(units.map((view) => [view.id, new BoardUnit(view)]));
  const frame: WeatherFrame = { scene, area, pixel: (PIXEL_SHARE * area.width) / width, time: 0, units: drawn };
  const sky = paintCanvas(width / 2, height / 2, (each) => paintSky(each, frame));
  const [stamp, middle] = [stampOn(context), centreOf(area)];
  stamp(sky, middle, area.width, 0, SKY_SHARES.under, area.height);
  for (const paint of [paintGlints, paintWhitecaps]) paint(stamp, frame);
  drawUnits(context);
  stamp(sky, middle, area.width, 0, SKY_SHARES.over, area.height);
  for (const paint of [deckPainter("sea level"), paintLanterns, paintSmoke, paintRain]) paint(stamp, frame);
}
