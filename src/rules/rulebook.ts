import type { ZodMiniType } from "zod/mini";
import type { Battle, Settings, Terrain } from "../battle/battle.ts";
import type { UnitChanges } from "../battle/events.ts";
import type { Ability, DamageType, Unit } from "../battle/unit.ts";
import type { Dice } from "../dice/notation.ts";
import type { Facing } from "../grid/facing.ts";
import type { Collision } from "./collisions.ts";
import type { Course } from "./course.ts";
import type { Volley } from "./gunnery.ts";
import type { UnitOrder } from "./orders.ts";
import type { Play } from "./play.ts";
import type { Meeting } from "./plot.ts";
import type { Refusal } from "./refusal.ts";
import type { Trait } from "./traits.ts";

/** What a book decides. The mover's book rules its moves and collisions; the target's book rules what it suffers. */
export interface Rulebook<Own extends Unit = Unit> {
  /** The first half of its designs' types. */
  readonly id: string;
  readonly name: string;
  readonly catalogue: readonly Own["design"][];
  /** For checking its part of a saved unit. */
  readonly shapes: { readonly design: ZodMiniType; readonly state: ZodMiniType };

  muster(design: Own["design"]): Pick<Own, "size" | "crew" | "hp" | "state">;
  /** What a scenario or the GM may set on it. */
  traits(unit: Own, settings: Settings): Trait[];
  /** In feet. */
  dimensions(unit: Own): { readonly length: number; readonly beam: number };
  sheet(scene: Scene, unit: Own): Sheet;
  /** States that last a while, such as "Dodging". */
  badges(scene: Scene, unit: Own): string[];
  rig(unit: Own): { readonly sails: boolean; readonly oars: boolean };

  /** `null` for a thing that takes no turns. */
  readonly turns: TurnRules<Own> | null;

  /** A solid stops whatever meets it, a vessel can be pushed aside, and a loose thing is simply run over. */
  body(unit: Own): "solid" | "vessel" | "loose";
  maxHp(unit: Own, settings: Settings): number | null;
  /** The figure that an attacker must reach, if the book has one. */
  armour(unit: Own): number | null;
  attacked(unit: Own, attack: Attack): AttackTrial;
  saves(scene: Scene, unit: Own, demand: SaveDemand): Trial;
  /** What is left of a blow after resistances and thresholds. */
  soak(unit: Own, blow: Blow): { readonly amount: number; readonly working: readonly string[] };
  /** Brings its conditions into line with its hit points. `hit` says that a blow has just got through. */
  settle(play: Play, unit: Own, hit: boolean): void;
}

export interface TurnRules<Own extends Unit = Unit> {
  initiative(unit: Own): { readonly dice: Dice; readonly tieBreak: number };
  start(play: Play, unit: Own): void;
  /** The move that it makes if its turn ends with no further order. */
  forcedOrder(scene: Scene, unit: Own): UnitOrder | null;
  /** The unit as its next turn would find it. */
  refreshed(unit: Own): Own;
  plan(scene: Scene, unit: Own, order: UnitOrder): Plan<Own> | Refusal;
  /** Why it may fire nothing just now, whatever the target. */
  holdsFire(unit: Own): Refusal | null;
  helm(scene: Scene, unit: Own): HelmChoice[];
  switches(unit: Own): Switch[];
  fullSpeed(scene: Scene, unit: Own, heading: Facing): number;
  /** A check to keep control of it. */
  handles(scene: Scene, unit: Own, dc: number): Trial;

  meets(scene: Scene, mover: Own, other: Unit | Terrain): "stops" | "overruns" | "passes";
  collide(scene: Scene, mover: Own, meeting: Meeting): Collision;
  /** Stops it against something. `unit` is as it was just before; `jolted` is false if it had no run-up. */
  halt(play: Play, unit: Own, jolted: boolean): void;
}

export type Books = readonly Rulebook[];

/** All that a rule may read. */
export interface Scene {
  readonly battle: Battle;
  readonly books: Books;
}

export function bookOf({ books }: Pick<Scene, "books">, unit: Pick<Unit, "design">): Rulebook {
  const { type } = unit.design;
  const book = books.find(({ id }) => type.startsWith(id) && type[id.length] === "/");
  if (!book) throw new Error(`No rulebook has the type "${type}"`);
  return book;
}

export function turnRulesOf(scene: Pick<Scene, "books">, unit: Unit): TurnRules {
  const { turns } = bookOf(scene, unit);
  if (!turns) throw new Error(`${unit.name} takes no turns`);
  return turns;
}

/** A legal order as data, so that a preview can show exactly what `decide` will do. */
export interface Plan<Own extends Unit = Unit> {
  /** Imperative, for the preview: "Accelerate to 30 ft". */
  readonly title: string;
  /** For the log, after the unit's name: "accelerates to 30 ft". A volley writes its own. */
  readonly report?: string;
  readonly working?: readonly string[];
  readonly ruling?: string;
  readonly changes: UnitChanges<Own>;
  /** Something with dice that comes before the move. */
  readonly prelude?: { readonly forecast: string; perform(play: Play): void };
  readonly course?: Course;
  readonly volley?: Volley;
}

/** One button of the helm. Each of its orders may add a turn anywhere along its move, if `turns` allows. */
export interface HelmChoice {
  readonly id: string;
  readonly label: string;
  readonly hint: string;
  /** The first is the plainest. */
  readonly orders: readonly { readonly order: UnitOrder; readonly feet: number }[];
  readonly turns: boolean;
}

/** An order that costs nothing and flips a state, such as sails to oars. */
export interface Switch {
  readonly label: string;
  readonly on: boolean;
  readonly order: UnitOrder;
}

export interface Attack {
  readonly bonus: number;
  /** What cover adds to the target's defence. */
  readonly cover: number;
  /** Each reason for disadvantage. */
  readonly hindrances: readonly string[];
}

export interface AttackTrial {
  /** Critical hits are among the hits. */
  readonly hit: number;
  readonly critical: number;
  /** What makes it harder than a plain shot. */
  readonly difficulties: readonly string[];
  roll(play: Play, purpose: string): { readonly result: "miss" | "hit" | "critical"; readonly working: string };
}

export interface SaveDemand {
  readonly ability: Ability;
  readonly dc: number;
  readonly hindrances?: readonly string[];
  /** Only a unit that can move may make it. */
  readonly evading?: boolean;
}

/** A save or a check, with its exact chance. */
export interface Trial {
  readonly chance: number;
  roll(play: Play): { readonly passed: boolean; readonly working: readonly string[] };
}

export interface Blow {
  readonly amount: number;
  readonly type: DamageType;
  readonly siege?: boolean;
  /** Dealt by the unit to itself, as in a crash. */
  readonly own?: boolean;
}

export type Fact = readonly [label: string, value: string];

export interface Sheet {
  /** "Masterwork sloop" */
  readonly kind: string;
  readonly summary: string;
  /** Hit points at which something changes. */
  readonly breakPoints: readonly number[];
  /** The few figures that matter every turn. */
  readonly vitals: readonly Fact[];
  readonly statBlock: readonly Fact[];
}
