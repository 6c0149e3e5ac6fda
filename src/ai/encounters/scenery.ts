import type { Chart } from "../../battle/battle.ts";
import { type GeneratedTerrain, generateTerrain } from "../../battle/map-generator.ts";
import { TerrainBuilder } from "../../battle/terrain-builder.ts";
import type { Cell } from "../../grid/facing.ts";
import { centreOf, grown, overlaps, type Rect } from "../../grid/rect.ts";
import { patchesAlong } from "../../grid/stroke.ts";
import { KIND_RULES } from "./kinds.ts";
import { pick, randomFor } from "./random.ts";
import type { EncounterRequest } from "./request.ts";

/** The cells round the units in which nothing stands in the way: room for a hull to turn, or a step or two on foot. */
const CLEARANCE = { vehicles: 14, onFoot: 2 };
const ROAD = { width: 5, reach: 300 };

/** Places spaced round an area, at a distance from it. */
function placesAround(builder: TerrainBuilder, area: Rect, away: number, count: number): Cell[] {
  const [middle, start] = [centreOf(area), builder.between(0, 2 * Math.PI)];
  return Array.from({ length: count }, (_, place) => {
    const angle = start + (2 * Math.PI * place) / count;
    const [x, y] = [Math.cos(angle), Math.sin(angle)];
    const edge = Math.max(Math.abs(x), Math.abs(y));
    return { x: middle.x + (x / edge) * (area.width / 2 + away), y: middle.y + (y / edge) * (area.height / 2 + away) };
  });
}

function sea(builder: TerrainBuilder, { kind, seed }: EncounterRequest, field: Rect): GeneratedTerrain {
  const landscape = pick(randomFor(seed, "waters"), KIND_RULES[kind].waters);
  const { terrain, currents } = generateTerrain(landscape, seed);
  // The landscape's own features are far off, so two more lie where the fight may come to them.
  const [north, south] = [field.y - 10, field.y + field.height + 6];
  const side = builder.chance(0.5) ? 0.1 : 0.9;
  if (landscape !== "open sea") builder.island({ x: field.x + side * field.width, y: north - 6 }, 22);
  builder.shoal({ x: field.x + (1 - side) * field.width, y: south }, 8);
  return { ground: "water", terrain: [...terrain, ...builder.terrain()], currents };
}

function country(builder: TerrainBuilder, field: Rect): GeneratedTerrain {
  const noise = builder.smoothNoise(9, 110);
  const line = Array.from({ length: ROAD.reach / 5 + 1 }, (_, step) => 10 * step - ROAD.reach);
  builder.add(
    "road",
    ...patchesAlong(
      line.map((x) => ({ x, y: noise(x) - noise(0) })),
      ROAD.width,
    ),
  );
  for (const [away, count, size] of [
    [7, 9, 13],
    [26, 12, 26],
    [70, 14, 50],
  ] as const)
    for (const at of placesAround(builder, field, away, count))
      if (Math.abs(at.y - noise(at.x) + noise(0)) > size / 2 + 2)
        builder.clump(builder.chance(0.15) ? "cliff" : "woods", builder.near(at, 2), size, 5);
  return { ground: "land", terrain: builder.terrain(), currents: [] };
}

function desert(builder: TerrainBuilder, { seed }: EncounterRequest, field: Rect): GeneratedTerrain {
  for (const at of placesAround(builder, field, 7, 7))
    if (Math.abs(at.y) > 12 && builder.chance(0.7))
      builder.clump(builder.chance(0.6) ? "cliff" : "reef", at, builder.between(7, 13));
  const { ground, terrain, currents } = generateTerrain("desert", seed);
  return { ground, terrain: [...terrain, ...builder.terrain()], currents };
}

/** A map that suits the request, with nothing in the way where the units start. */
export function chartFor(request: EncounterRequest, units: Rect, hasVehicles: boolean): Chart {
  const field = grown(units, CLEARANCE[hasVehicles ? "vehicles" : "onFoot"]);
  const builder = new TerrainBuilder(request.seed);
  const { ground, terrain, currents } =
    request.ground === "land"
      ? country(builder, field)
      : (request.ground === "sea" ? sea : desert)(builder, request, field);
  // Shallows may lie a little nearer, or they would be cut from every shore that faces the fight.
  const isClear = ({ kind, ...patch }: (typeof terrain)[number]): boolean =>
    kind === "road" || !overlaps(patch, kind === "shallows" ? grown(units, 2) : field);
  return { scale: 5, drawnAt: 5, ground, terrain: terrain.filter(isClear), currents };
}
