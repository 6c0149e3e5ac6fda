import { record, type Timeline } from "../../src/battle/timeline.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { decide } from "../../src/rules/decide.ts";
import { duel, raid } from "../helpers/files.ts";
import { png } from "../helpers/png.ts";
import { anyOrder } from "./random-orders.ts";
import type { Random } from "./random.ts";

// Valid input for the readers, to be damaged.

const MANUAL = import.meta.glob<string>("../../docs/**/*.md", { query: "?raw", import: "default", eager: true });

/** Every scenario in the manual, and two with scripts that use what those do not. */
export const SCRIPTED = [
  ...Object.values(MANUAL)
    .flatMap((page) => [...page.matchAll(/```json\r?\n(.*?)```/gs)].map(([, text]) => JSON.parse(text)))
    .filter(({ units }) => units),
  duel({
    script: [
      { do: "accelerate", by: 5, turn: "port", after: 10 },
      { do: "fire", at: "b", dice: { d20: [15, 2] } },
      { do: "damage", unit: "b", amount: "2d10+3" },
      { do: "end" },
      { do: "undo" },
    ],
  }),
  raid({
    script: [
      { do: "edit", set: { weapons: ["mangonel"] } },
      { do: "damage", unit: "b", part: "helm", amount: 10 },
      { do: "area", shape: "cone", size: 15, x: 8, y: 5, angle: 30, amount: "1d4", dc: 10, rounds: 5 },
      { do: "scale", scale: 60 },
      { do: "grapple", at: "b", dice: { d20: [20, 1] } },
      { do: "storm", at: "b", hirelings: "minions" },
    ],
  }),
];

export const PICTURE = png(40, 30, [[20, 80, 140]]);

const square = (x: number, y: number) => ({ x, y });

export const VTT_MAP = {
  format: 0.3,
  resolution: { map_origin: square(0.5, 0), map_size: square(20, 15), pixels_per_grid: 2 },
  line_of_sight: [[square(1, 1), square(9, 1), square(9, 7.5)]],
  objects_line_of_sight: [[square(12, 3), square(14, 9)]],
  portals: [{ position: square(2, 2), bounds: [square(2, 1), square(2, 3)], closed: true }],
  image: PICTURE.toString("base64"),
};

export const MAP_NAMES = ["River [10x15].png", "Bay_200ppi (gridless).webp", "Reef 2800×4200px 20.5 x 30 DPI-140.jpg"];

/** The battle, and what it becomes with each of some orders. */
export function playedOn(random: Random, timeline: Timeline, orders: number): Timeline[] {
  const timelines = [timeline];
  for (let left = orders; left > 0; left--) {
    const scene = { battle: timelines.at(-1).battle, books: BOOKS };
    const result = decide(scene, anyOrder(random, scene));
    if ("entry" in result) timelines.push(record(timelines.at(-1), result.entry, result.battle));
  }
  return timelines;
}
