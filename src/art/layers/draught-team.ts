import type { Drawing } from "../drawing.ts";
import type { Look } from "../look.ts";
import { sidePatternOf } from "../side-patterns.ts";
import { INK, polyline, stackLayers, stroke, type SvgLayer, svgNumber, type SvgPoint, UNPAINTED } from "../svg.ts";

type Team = NonNullable<Look["team"]>;
type Animal = Team["animals"][number];

const CELL = 5;
/** The length that every animal is drawn to, in feet. */
const LARGE = 10;
const LENGTHS: ReadonlyMap<string, number> = new Map([
  ...["draft-horse", "riding-horse", "warhorse", "horse", "camel"].map((kind) => [kind, LARGE] as const),
  ...["pony", "mule", "mastiff", "porter"].map((kind) => [kind, CELL] as const),
]);
/** Feet from the spine to a trace, and to a shaft. */
const FLANK = 1.45;
const SHAFT = 1.75;
const LEATHER = "#3a2210";
const ROPE = "#ecd9a8";

interface PlacedAnimal extends Animal {
  readonly at: SvgPoint;
  /** Where its rank begins. */
  readonly rear: number;
  readonly scale: readonly [long: number, wide: number];
}

/** The ranks start at the vehicle, and each runs from port. A lone animal in a rank for two stands in its middle. */
function ranksOf({ feet, animals }: Team, { length, beam }: Look): PlacedAnimal[][] {
  const abreast = Math.max(1, Math.ceil(beam / CELL));
  const ranks = Array.from({ length: Math.ceil(animals.length / abreast) }, (_, rank) =>
    animals.slice(rank * abreast, (rank + 1) * abreast),
  );
  // An unknown kind is as big as the room that was left for it.
  const lengthOf = ({ kind }: Animal): number => LENGTHS.get(kind) ?? Math.min(LARGE, feet / ranks.length);
  const depths = ranks.map((rank) => Math.max(...rank.map(lengthOf)));
  const depthOf = (count: number): number => depths.slice(0, count).reduce((sum, depth) => sum + depth, 0);
  const squeeze = feet / depthOf(ranks.length);
  return ranks.map((rank, index) => {
    const [rear = 0, front = 0] = [index, index + 1].map((count) => length / 2 - feet + depthOf(count) * squeeze);
    return rank.map((animal, file) => {
      const long = Math.min(lengthOf(animal), front - rear) / LARGE;
      const at: SvgPoint = [(rear + front) / 2, (file - ((abreast > 2 ? abreast : rank.length) - 1) / 2) * CELL];
      return { ...animal, at, rear, scale: [long, 0.36 + 0.54 * long] };
    });
  });
}

/** Converts a point of an animal's own drawing to a point of the whole picture. */
function pointOn({ at, scale }: PlacedAnimal, x: number, y: number): SvgPoint {
  return [at[0] + x * scale[0], at[1] + y * scale[1]];
}

function animalMarkup({ kind, down, at, scale }: PlacedAnimal): string {
  const name = LENGTHS.has(kind) ? kind : "beast";
  const body = down ? `<use href="#fallen-${name}"/>` : `<use href="#${name}"/><use href="#harness"/>`;
  return `<g transform="translate(${at.map(svgNumber).join(" ")}) scale(${scale.map(svgNumber).join(" ")})">${body}</g>`;
}

/** Draws a path once on each side of the animal. */
function bothSides(path: (side: number) => SvgPoint[]): string {
  return polyline(path(-1)) + polyline(path(1));
}

/** The short bar behind each animal, which its traces pull. */
function swingletree(placed: PlacedAnimal): string {
  return polyline([pointOn(placed, -4.8, -FLANK), pointOn(placed, -4.8, FLANK)]);
}

function traces(placed: PlacedAnimal): string {
  return bothSides((side) => [
    pointOn(placed, 1.25, side * 1.1),
    pointOn(placed, 0, side * FLANK),
    pointOn(placed, -4.8, side * FLANK),
  ]);
}

/** Shafts for one animal, or a pole and yoke between several. */
function shafts(rearRank: readonly PlacedAnimal[], hitch: SvgPoint): string {
  const [first] = rearRank;
  if (!first) return "";
  if (rearRank.length === 1)
    return bothSides((side) => [
      [hitch[0], side * SHAFT],
      pointOn(first, -2, side * SHAFT),
      pointOn(first, 1.6, side * FLANK),
    ]);
  const across = (x: number): string => polyline(rearRank.map(({ at }) => [x, at[1]]));
  const [collar] = pointOn(first, 1.6, 0);
  return polyline([hitch, [collar, 0]]) + across(collar) + across(first.rear + 0.1);
}

/** One line runs up the middle, and each animal is tied to it. */
function ropes(ranks: readonly (readonly PlacedAnimal[])[], hitch: SvgPoint): string {
  const ties = ranks.flatMap((rank, index) =>
    rank.map((placed) => polyline([hitch, index === 0 ? hitch : [placed.rear - 1.2, 0], pointOn(placed, -4.8, 0)])),
  );
  return ties.join("");
}

/** The team, in the picture's own feet. `place` carries a point of the vehicle's drawing there. */
export function draughtTeam(drawing: Drawing, look: Look, place: (point: SvgPoint) => SvgPoint): SvgLayer {
  if (!look.team) return stackLayers([]);
  const ranks = ranksOf(look.team, look);
  const placedAnimals = ranks.flat();
  const pulling = placedAnimals.filter(({ down }) => !down);
  // With no hitch for shafts, it is towed from its bow.
  const [{ x } = {}] = drawing.markers("hitch");
  const hitch = place([x ?? drawing.markers("towline")[0]?.x ?? drawing.stationAt(0.4), 0]);
  const timber = (x === undefined ? "" : shafts(ranks[0] ?? [], hitch)) + pulling.map(swingletree).join("");
  const lines = ropes(ranks, hitch);
  return {
    markup: [
      stroke(lines, LEATHER, 0.22) + stroke(lines, ROPE, 0.11),
      stroke(timber, INK, 0.32) + stroke(timber, "#c08f52", 0.17),
      `<g color="${sidePatternOf(look.livery)?.colour ?? UNPAINTED}">${placedAnimals.map(animalMarkup).join("")}</g>`,
      stroke(pulling.map(traces).join(""), LEATHER, 0.09),
    ].join(""),
    extent: [[look.length / 2, look.beam / 2]],
  };
}
