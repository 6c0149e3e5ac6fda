import type {
  AreaEffect,
  Battle,
  BoardingCheck,
  DamageRoll,
  Grapple,
  Scale,
  Secrets,
  Settings,
} from "../battle/battle.ts";
import type { ChartEdit, UnitChanges } from "../battle/events.ts";
import type { Ability, Arc, Portrait, Role, Stance, Unit } from "../battle/unit.ts";
import type { Dice } from "../dice/notation.ts";
import type { AreaTemplate } from "../grid/area-template.ts";
import type { Cell, Facing, Turn } from "../grid/facing.ts";
import type { Pose } from "../grid/hull.ts";
import type { Rect } from "../grid/rect.ts";
import type { TraitValues } from "./types/trait.ts";

export const UNIT_VERBS = [
  "steer",
  "coast",
  "accelerate",
  "decelerate",
  "dash",
  "dodge",
  "disengage",
  "reverse",
  "shove",
  "fire",
  "propel",
  "anchor",
  "weigh",
  "move",
  "grapple",
  "break-free",
  "release",
  "board",
  "storm",
  "walk",
  "stand",
  "climb",
  "man",
  "work",
  "surge",
  "cast",
  "sprint",
  "right",
  "danger",
  "evade",
  "load",
  "mend",
  "dock",
  "launch",
  "cut-chain",
] as const;
export type UnitVerb = (typeof UNIT_VERBS)[number];

/** Something that a unit does on its turn. Its own book says what it means and whether it may. */
export interface UnitOrder {
  readonly do: UnitVerb;
  readonly unit: string;
  /** Feet of speed to gain or lose. */
  readonly by?: number;
  /** Feet to go, for a unit without momentum. */
  readonly distance?: number;
  /** Feet of height to gain, or if negative to lose. */
  readonly rise?: number;
  /** Actions to pay toward a weapon. */
  readonly actions?: number;
  readonly ammo?: string;
  /** Where a creature walks to. */
  readonly to?: Cell;
  readonly turn?: Turn;
  /** Feet moved before the turn. */
  readonly after?: number;
  /** The target's id. */
  readonly at?: string;
  /** A part by its id, or the first of a kind that is still whole: to aim at, or to man. */
  readonly part?: string;
  readonly arc?: Arc;
  /** Fires one weapon of this kind. */
  readonly weapon?: string;
  readonly propulsion?: string;
  readonly hirelings?: NonNullable<Grapple["melee"]>;
  readonly area?: AreaCast;
  /** It was given without sight of the GM's secrets, so one that is in its way stops it and does not refuse it. */
  readonly blind?: boolean;
}

export interface AreaCast extends AreaEffect {
  readonly template: AreaTemplate;
  /** How many rounds it lasts, or 0 if it is over at once. */
  readonly rounds: number;
}

export const BOARDING_LOSSES = ["crew", "damage"] as const;
export const PRIZE_FATES = ["surrendered", "taken", "disabled", "sunk"] as const;

/** One contest of a quick boarding, by the ids of the ships. */
export interface ContestOrder {
  readonly do: "contest";
  readonly checks: Readonly<Record<string, BoardingCheck>>;
  /** A total that is left out is rolled. */
  readonly totals?: Readonly<Record<string, number>>;
  /** The creature that rolls for a ship, in place of a hireling. */
  readonly champions?: Readonly<Record<string, string>>;
  readonly losses?: (typeof BOARDING_LOSSES)[number];
}

export interface NewUnit extends Pose {
  readonly type: string;
  readonly id?: string;
  readonly traits: TraitValues;
  /** The unit as the shipyard has it, if it comes from there. */
  readonly kept?: Unit;
  /** Put on a deck, it joins the side of that ship. */
  readonly enlists?: boolean;
  /** Makes it the flagship of a squadron of so many. */
  readonly fleet?: FleetLayout;
}

export const FORMATIONS = ["line-ahead", "line-abreast", "block"] as const;

export interface FleetLayout {
  readonly count: number;
  readonly formation: (typeof FORMATIONS)[number];
}

/** Units that have been copied, with what their positions and hit points were measured by. */
export interface CopiedUnits {
  readonly units: readonly Unit[];
  readonly scale: Scale;
  readonly settings: Settings;
}

/** The traits that a whole group can be given at once. */
export type GroupTraits = Partial<Pick<Unit, "side" | "hidden">>;

export type MoraleSignal = "strike" | "flee" | "rally";

/** What the GM may do to one unit at any time. */
export type UnitOverride = { readonly unit: string } & (
  | { readonly do: "remove" }
  | { readonly do: "place"; readonly pose: Pose }
  | { readonly do: "edit"; readonly traits: TraitValues }
  | ({ readonly do: "damage"; readonly part?: string } & DamageRoll)
  | { readonly do: "heal"; readonly amount: Dice; readonly part?: string }
  | {
      readonly do: "save";
      readonly ability: Ability;
      readonly dc: number;
      readonly damage?: DamageRoll;
      readonly part?: string;
    }
  | { readonly do: "check"; readonly dc: number }
  | { readonly do: "portray"; readonly portrait: Portrait | null }
  | { readonly do: "register"; readonly shipyardId: string; readonly revision?: string }
  | { readonly do: "recommission"; readonly changes: UnitChanges }
  | { readonly do: "reorder"; readonly to: number }
  | { readonly do: "colours"; readonly signal: MoraleSignal }
  | { readonly do: "role"; readonly role: Role }
  | { readonly do: "command" | "step-down" | "cast-off" }
);

/** What the GM may do to the battle as a whole. */
export type BattleOrder =
  | { readonly do: "roll-initiative" | "begin" | "end" | "play-on" }
  | ({ readonly do: "add" } & NewUnit)
  | { readonly do: "wind"; readonly toward: Facing | null }
  | { readonly do: "settings"; readonly settings: Partial<Settings> }
  | { readonly do: "secrets"; readonly secrets: Partial<Secrets> }
  /** With `unbury`, the units and goals that it would bury are moved clear. */
  | ({ readonly do: "chart"; readonly unbury?: boolean } & ChartEdit)
  | { readonly do: "fog"; readonly areas: readonly Rect[]; readonly on: boolean }
  | { readonly do: "write"; readonly changes: StoryChanges }
  | { readonly do: "rename"; readonly name: string }
  | { readonly do: "scale"; readonly scale: Scale }
  | { readonly do: "area"; readonly area: AreaCast }
  /** With `former`, each takes up the stance that it last had, or else `auto`. */
  | { readonly do: "hand-over"; readonly units: readonly string[]; readonly stance: Stance | "former" | null }
  | { readonly do: "squadron"; readonly units: readonly string[]; readonly name: string | null }
  | { readonly do: "move-all"; readonly units: readonly string[]; readonly by: Cell }
  | { readonly do: "remove-all"; readonly units: readonly string[] }
  | { readonly do: "edit-all"; readonly units: readonly string[]; readonly traits: GroupTraits }
  | { readonly do: "paste"; readonly clipping: CopiedUnits; readonly at: Cell }
  | { readonly do: "dispel"; readonly zone: number }
  | ContestOrder
  | { readonly do: "prize"; readonly fate: (typeof PRIZE_FATES)[number]; readonly recruit: boolean };

export type Order = UnitOrder | UnitOverride | BattleOrder;

export function isUnitOrder(order: Order): order is UnitOrder {
  return UNIT_VERBS.some((verb) => verb === order.do);
}

/** The parts of a battle that the GM writes, and no rule changes. */
export type StoryChanges = Partial<Pick<Battle, "brief" | "notes" | "goals" | "windShifts">>;
