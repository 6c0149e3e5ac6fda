import type { Terrain } from "../../battle/battle.ts";
import type { Unit } from "../../battle/unit.ts";
import type { Cell, Facing, Turn } from "../../grid/facing.ts";
import type { Hull } from "../../grid/hull.ts";

export interface Drift {
  readonly toward: Facing;
  readonly feet: number;
}

/** A move in feet, as a book orders it. */
export interface Course {
  readonly feet: number;
  readonly astern: boolean;
  readonly turn: Turn | null;
  readonly after: number;
  readonly drift: Drift | null;
  readonly fromRest: boolean;
  /** How fast it is going, should something stop it. */
  readonly speed: number;
  /** One of several moves in a turn, so it loses nothing that the others have banked. */
  readonly piecemeal?: boolean;
}

/** Two things touching in the course of a move. */
export interface Encounter {
  readonly other: Unit | Terrain;
  readonly at: Cell;
  readonly bowFirst: boolean;
  /** How many things the mover has already broken through in this move. */
  readonly broken: number;
  /** For a thing that is run over, the nearest free place outside the mover's path. */
  clearing?(this: void): Hull | null;
}

/** A deck; the edge of one or a team's cells, which can be crossed but not stopped on; or what lies round them. */
export type WalkSurface = Unit | "rail" | "land" | "water" | "air";

/** A place that a creature can reach, and the cheapest way there. */
export interface WalkStep extends Cell {
  readonly ground: WalkSurface;
  readonly feet: number;
  readonly from: WalkStep | null;
  /** Whether it may stop here. */
  readonly free: boolean;
}
