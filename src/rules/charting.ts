import type { ChartChanges } from "../battle/events.ts";
import { moveClear } from "./burial.ts";
import type { TableOrder } from "./orders.ts";
import type { Play } from "./play.ts";
import { type Refusal, refuse } from "./refusal.ts";

/** Of terrain, and of currents. */
export const MOST_PATCHES = 50_000;
export const FASTEST_CURRENT = 500;

type ChartOrder = Extract<TableOrder, { do: "chart" }>;

function deedIn({ backdrop }: ChartChanges): string {
  if (backdrop === undefined) return "redraws the map";
  return backdrop ? "lays a picture under the map" : "takes the map's picture away";
}

export function redrawChart(play: Play, { changes, terrain, currents, unbury }: ChartOrder): Refusal | null {
  const before = play.battle;
  play.emit({ was: "charted", changes, terrain, currents });
  const { chart } = play.battle;
  if (Math.max(chart.terrain.length, chart.currents.length) > MOST_PATCHES)
    return refuse(`A map holds at most ${MOST_PATCHES.toLocaleString("en")} patches.`);
  play.note({ tone: "gm", text: `The GM ${deedIn(changes)}.` });
  if (unbury) moveClear(play, before);
  return null;
}
