import type { Board } from "../board.ts";
import { RainLayer } from "./rain-layer.ts";
import { SeaLayer } from "./sea-layer.ts";
import { ShipHazardsLayer } from "./ship-hazards-layer.ts";
import { SkyLayer } from "./sky-layer.ts";

/** What the board draws only for a battle with disasters, night or weather. None asks for a frame of its own. */
export function addWeatherLayers(board: Board): void {
  board.addLayer(new SeaLayer(), "under");
  board.addLayer(new SkyLayer(), "under");
  board.addLayer(new ShipHazardsLayer(), "units");
  board.addLayer(new RainLayer(), "units");
}
