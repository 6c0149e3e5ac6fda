import type { Board } from "../board.ts";
import { deckPainter, paintSmoke } from "./disasters.ts";
import { HullTints, paintLanterns, paintUnseenTags } from "./night.ts";
import { paintGlints, paintRain, paintSpray, paintWhitecaps } from "./sea-and-rain.ts";
import { SkyLayer } from "./sky-layer.ts";
import { StampLayer } from "./stamp-layer.ts";

/** What the board draws only for a battle with disasters, night or weather. None asks for a frame of its own. */
export function addWeatherLayers(board: Board): void {
  board.addLayer(new SkyLayer(), "under");
  board.addLayer(StampLayer.of(paintGlints, paintWhitecaps), "under");
  board.addLayer(new HullTints(), "under");
  board.addLayer(StampLayer.of(deckPainter("sea level"), paintSpray, paintLanterns), "decks");
  board.addLayer(StampLayer.of(deckPainter("aloft"), paintSmoke, paintRain), "units");
  board.addLayer(new StampLayer(paintUnseenTags), "units");
}
