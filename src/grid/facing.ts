/** x runs east and y south. Whole numbers name cells; fractions are points between them. */
export interface Cell {
  readonly x: number;
  readonly y: number;
}

export const FACINGS = ["north", "east", "south", "west"] as const;
export type Facing = (typeof FACINGS)[number];

export const TURNS = ["port", "starboard", "about"] as const;
export type Turn = (typeof TURNS)[number];

export const HULL_SIDES = ["fore", "starboard", "aft", "port"] as const;
export type HullSide = (typeof HULL_SIDES)[number];

export const FACING_VECTORS: Readonly<Record<Facing, Cell>> = {
  north: { x: 0, y: -1 },
  east: { x: 1, y: 0 },
  south: { x: 0, y: 1 },
  west: { x: -1, y: 0 },
};

/** Comparing is several times as fast as looking up by a key that varies. */
function clockwise(facing: Facing): Facing {
  return facing === "north" ? "east" : facing === "east" ? "south" : facing === "south" ? "west" : "north";
}

/** The compass direction in which one side of a hull looks. */
export function outward(facing: Facing, side: HullSide): Facing {
  if (side === "fore") return facing;
  if (side === "starboard") return clockwise(facing);
  return side === "aft" ? clockwise(clockwise(facing)) : clockwise(clockwise(clockwise(facing)));
}

/** The side of a hull that looks in a compass direction. */
export function sideToward(facing: Facing, direction: Facing): HullSide {
  return HULL_SIDES.find((side) => outward(facing, side) === direction) ?? "fore";
}

export function opposite(facing: Facing): Facing {
  return outward(facing, "aft");
}

export function turned(facing: Facing, turn: Turn): Facing {
  return outward(facing, turn === "about" ? "aft" : turn);
}

export function runsEastWest(facing: Facing): boolean {
  return facing === "east" || facing === "west";
}

export function stepped<Thing extends Cell>(thing: Thing, toward: Facing, cells: number): Thing {
  return { ...thing, x: thing.x + FACING_VECTORS[toward].x * cells, y: thing.y + FACING_VECTORS[toward].y * cells };
}

/** Degrees clockwise from east. */
export function angleOf(facing: Facing): number {
  return 90 * (FACINGS.indexOf(facing) - 1);
}

/** The compass direction nearest to the way from one cell to another. */
export function headingFrom(from: Cell, to: Cell): Facing {
  const [east, south] = [to.x - from.x, to.y - from.y];
  if (Math.abs(east) >= Math.abs(south)) return east < 0 ? "west" : "east";
  return south < 0 ? "north" : "south";
}
