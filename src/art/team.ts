import { heraldryOf } from "./heraldry.ts";
import type { Look } from "./look.ts";
import { figure, INK, line, stack, stroke, UNPAINTED, type Layer, type Point } from "./pen.ts";
import type { Plan } from "./plan.ts";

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

interface Stall extends Animal {
  readonly at: Point;
  /** Where its rank begins. */
  readonly rear: number;
  readonly scale: readonly [long: number, wide: number];
}

/** From the rank nearest the vehicle, each in its cell from port. One with room for two straddles both cells. */
function ranksOf({ feet, animals }: Team, { length, beam }: Look): Stall[][] {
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
      const at: Point = [(rear + front) / 2, (file - ((abreast > 2 ? abreast : rank.length) - 1) / 2) * CELL];
      return { ...animal, at, rear, scale: [long, 0.36 + 0.54 * long] };
    });
  });
}

/** A point on an animal, given as it is drawn. */
function on({ at, scale }: Stall, x: number, y: number): Point {
  return [at[0] + x * scale[0], at[1] + y * scale[1]];
}

function figureOf({ kind, down, at, scale }: Stall): string {
  const name = LENGTHS.has(kind) ? kind : "beast";
  const body = down ? `<use href="#fallen-${name}"/>` : `<use href="#${name}"/><use href="#harness"/>`;
  return `<g transform="translate(${at.map(figure).join(" ")}) scale(${scale.map(figure).join(" ")})">${body}</g>`;
}

/** Takes a path to each side of the animal. */
function bothSides(path: (side: number) => Point[]): string {
  return line(path(-1)) + line(path(1));
}

/** The short bar behind each animal, which its traces pull. */
function swingletree(stall: Stall): string {
  return line([on(stall, -4.8, -FLANK), on(stall, -4.8, FLANK)]);
}

function traces(stall: Stall): string {
  return bothSides((side) => [on(stall, 1.25, side * 1.1), on(stall, 0, side * FLANK), on(stall, -4.8, side * FLANK)]);
}

/** Shafts for one animal, or a pole and yoke between several. */
function shafts(wheelers: readonly Stall[], hitch: Point): string {
  const [first] = wheelers;
  if (!first) return "";
  if (wheelers.length === 1)
    return bothSides((side) => [[hitch[0], side * SHAFT], on(first, -2, side * SHAFT), on(first, 1.6, side * FLANK)]);
  const across = (x: number): string => line(wheelers.map(({ at }) => [x, at[1]]));
  const [collar] = on(first, 1.6, 0);
  return line([hitch, [collar, 0]]) + across(collar) + across(first.rear + 0.1);
}

/** One line runs up the middle, and each animal is tied to it. */
function ropes(ranks: readonly (readonly Stall[])[], hitch: Point): string {
  const ties = ranks.flatMap((rank, index) =>
    rank.map((stall) => line([hitch, index === 0 ? hitch : [stall.rear - 1.2, 0], on(stall, -4.8, 0)])),
  );
  return ties.join("");
}

/** The team, in the picture's own feet. `place` carries a point of the vehicle's drawing there. */
export function harnessed(plan: Plan, look: Look, place: (point: Point) => Point): Layer {
  if (!look.team) return stack([]);
  const ranks = ranksOf(look.team, look);
  const stalls = ranks.flat();
  const pulling = stalls.filter(({ down }) => !down);
  // With no hitch for shafts, it is towed from its bow.
  const [{ x } = {}] = plan.markers("hitch");
  const hitch = place([x ?? plan.markers("towline")[0]?.x ?? plan.stationAt(0.4), 0]);
  const timber = (x === undefined ? "" : shafts(ranks[0] ?? [], hitch)) + pulling.map(swingletree).join("");
  const lines = ropes(ranks, hitch);
  return {
    markup: [
      stroke(lines, LEATHER, 0.22) + stroke(lines, ROPE, 0.11),
      stroke(timber, INK, 0.32) + stroke(timber, "#c08f52", 0.17),
      `<g color="${heraldryOf(look.livery)?.colour ?? UNPAINTED}">${stalls.map(figureOf).join("")}</g>`,
      stroke(pulling.map(traces).join(""), LEATHER, 0.09),
    ].join(""),
    reach: [[look.length / 2, look.beam / 2]],
  };
}
