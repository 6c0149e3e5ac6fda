import * as z from "zod/mini";
import {
  type AreaEffect,
  type Battle,
  type BoardingCheck,
  type DamageRoll,
  HIRELING_MELEE_MODES,
  type Scale,
  type Secrets,
  type Settings,
  type Zone,
} from "../battle/battle.ts";
import { SKILLS } from "../battle/creature-terms.ts";
import type { BattleEvent, ChartEdit, UnitUpdate } from "../battle/events.ts";
import {
  ABILITIES,
  ARCS,
  DAMAGE_TYPES,
  type Design,
  type Portrait,
  OFFICES,
  ROLES,
  type Stance,
  STANDARD_CONDITIONS,
  type Unit,
} from "../battle/unit.ts";
import { ROLL_MODES } from "../dice/adjustment.ts";
import { MAX_FORMULA_LENGTH } from "../dice/formula.ts";
import type { Dice, DiceSum } from "../dice/notation.ts";
import type { AreaTemplate } from "../grid/area-template.ts";
import { type Cell, FACINGS, TURNS } from "../grid/facing.ts";
import type { Pose } from "../grid/hull.ts";
import type { Rect } from "../grid/rect.ts";
import {
  MAX_COORDINATE,
  MAX_NAME_LENGTH,
  MAX_ORDER_ACTIONS,
  MAX_ORDER_FEET,
  MAX_ORDER_LIST,
  MAX_TEXT_LENGTH,
} from "./limits.ts";
import type { ExtraWeapon } from "./types/extra-weapon.ts";
import type { TraitValues } from "./types/trait.ts";

// Every order is declared here, once. The types, a script's steps and what a phone may send all follow from it.

export const BOARDING_LOSSES = ["crew", "damage"] as const;
export const PRIZE_FATES = ["surrendered", "taken", "disabled", "sunk"] as const;
export const RESTS = ["short", "long"] as const;
export const SKILLS_AND_ABILITIES = [...SKILLS, ...ABILITIES] as const;
export const ADJUSTABLE_ROLLS = ["attack", "save", "check"] as const;
export const FORMATIONS = ["line-ahead", "line-abreast", "block"] as const;

export interface AreaCast extends AreaEffect {
  readonly template: AreaTemplate;
  /** How many rounds it lasts, or 0 if it is over at once. */
  readonly rounds: number;
  /** It does nothing as it is placed. */
  readonly waits?: boolean;
  readonly terrain?: Pick<Zone, "difficult" | "obscures" | "douses" | "madeOf">;
}

export interface FleetLayout {
  readonly count: number;
  readonly formation: (typeof FORMATIONS)[number];
}

/** What a creature from the GM's library has besides its stat block. */
export type OwnDetails = Partial<Pick<Unit, "name" | "portrait" | "libraryId" | "hp" | "tempHp" | "spent">>;

export interface Companion {
  readonly type: string;
  readonly design?: Design | undefined;
  readonly own?: OwnDetails | undefined;
  readonly fleet?: FleetLayout | undefined;
}

/** Units that have been copied, with the scale and settings that their positions and hit points are counted in. */
export interface CopiedUnits {
  readonly units: readonly Unit[];
  readonly scale: Scale;
  readonly settings: Settings;
}

/** The traits that a whole group can be given at once. */
export type GroupTraits = Partial<Pick<Unit, "side" | "hidden">>;

/** The parts of a battle that the GM writes, and no rule changes. */
export type StoryChanges = Partial<Pick<Battle, "brief" | "notes" | "goals" | "windShifts">>;

/** What the fields of a unit's order hold, besides a choice of words. The script reader knows how people type each. */
export const ORDER_VALUES = {
  unitId: z.string().check(z.maxLength(200)),
  /** A name from a rulebook, such as "ballista" or "sails". */
  kind: z.string().check(z.maxLength(200)),
  feet: z.int().check(z.gte(-MAX_ORDER_FEET), z.lte(MAX_ORDER_FEET)),
  /** The name of an action or a spell, or of one of its options. */
  actionName: z.string().check(z.maxLength(200)),
  actionNames: z.array(z.string().check(z.maxLength(200))).check(z.maxLength(MAX_ORDER_LIST)),
  unitIds: z.array(z.string().check(z.maxLength(200))).check(z.maxLength(MAX_ORDER_LIST)),
  slotLevel: z.int().check(z.gte(1), z.lte(9)),
  /** Degrees clockwise from east. */
  degrees: z.int().check(z.gte(-360), z.lte(360)),
  /** What the table adds to a roll: a number, or text such as `1d4`. */
  rollBonus: z.union([z.int(), z.string().check(z.maxLength(MAX_FORMULA_LENGTH))]),
  actionCount: z.int().check(z.gte(1), z.lte(MAX_ORDER_ACTIONS)),
};
const { unitId, unitIds, kind, feet, actionName, actionNames, slotLevel, degrees, actionCount } = ORDER_VALUES;

/** A value that only the program builds. It gives the field its type, and accepts nothing from outside. */
function internal<Value>(): z.ZodMiniType<Value> {
  return z.custom<Value>(() => false);
}

function order<const Verb extends string, Fields extends z.core.$ZodShape>(
  verb: Verb,
  fields: Fields,
): z.ZodMiniObject<{ do: z.ZodMiniLiteral<Verb> } & Fields> {
  return z.object({ do: z.literal(verb), ...fields });
}

const coordinate = z.int().check(z.gte(-MAX_COORDINATE), z.lte(MAX_COORDINATE));
const unit = unitId;
const units = internal<readonly string[]>();
/** The target. */
const at = z.optional(unitId);
/** A cell of the map. */
const to = z.optional(z.object({ x: coordinate, y: coordinate }));
/** A ship's part by its id, or the first of a kind that suits. */
const part = z.optional(kind);
/** One weapon of this kind. */
const weapon = z.optional(kind);
/** Speed to gain or lose. */
const by = z.optional(feet);
/** How far to go, for a unit without momentum. */
const distance = z.optional(feet);
/** Height to gain or, if negative, to lose. */
const rise = z.optional(feet);
/** The fields of any order that moves a vehicle. `after` is how far it goes before the turn. */
const helm = { unit, turn: z.optional(z.enum(TURNS)), after: z.optional(feet), rise };
const mode = z.optional(z.enum(ROLL_MODES));
const bonus = z.optional(ORDER_VALUES.rollBonus);
/** Only the GM sees it. */
const secret = z.optional(z.boolean());
const skill = z.enum(SKILLS_AND_ABILITIES);
const dc = z.optional(z.int().check(z.gte(0), z.lte(99)));
const magical = z.optional(z.boolean());

/** What a unit does on its turn. Its own book says what that means, and whether it may. */
export const unitOrderSchema = z.discriminatedUnion("do", [
  order("steer", helm),
  order("coast", helm),
  order("accelerate", { ...helm, by }),
  order("decelerate", { ...helm, by }),
  order("dash", helm),
  order("dodge", helm),
  order("disengage", helm),
  order("reverse", helm),
  order("shove", { ...helm, at }),
  order("fire", { unit, at, arc: z.optional(z.enum(ARCS)), weapon, part, mode, bonus }),
  order("propel", { unit, propulsion: z.optional(kind) }),
  order("anchor", { unit }),
  order("weigh", { unit }),
  order("move", { ...helm, distance }),
  order("grapple", { unit, at }),
  order("break-free", { unit, at }),
  order("release", { unit, at }),
  order("board", { unit, at }),
  order("storm", { unit, at, hirelings: z.optional(z.enum(HIRELING_MELEE_MODES)) }),
  order("walk", { unit, to, facing: z.optional(z.enum(FACINGS)) }),
  order("use", {
    unit,
    action: z.optional(actionName),
    option: z.optional(actionName),
    targets: z.optional(unitIds),
    part,
    to,
    angle: z.optional(degrees),
    level: z.optional(slotLevel),
    /** The riders to add to a hit. */
    with: z.optional(actionNames),
    mode,
    bonus,
    /** Whom an area spares, in place of its user's side. */
    spare: z.optional(unitIds),
  }),
  order("stand", { unit }),
  order("climb", { unit, rise }),
  order("man", { unit, part }),
  order("work", { unit, weapon, actions: z.optional(actionCount) }),
  order("surge", { unit }),
  order("douse", { unit }),
  order("lantern", { unit }),
  order("hard-over", { unit, turn: helm.turn }),
  order("wake", { unit, at }),
  order("haul", { unit, at }),
  // An area that a phone sends is dropped, so that the order can still be answered with a refusal.
  order("cast", { unit, area: z.optional(z.catch(internal<AreaCast | undefined>(), undefined)) }),
  order("sprint", { ...helm, distance }),
  order("right", { unit }),
  order("danger", { unit }),
  order("evade", { unit }),
  order("load", { unit, weapon, ammo: z.optional(kind) }),
  order("mend", { unit, part }),
  order("dock", { unit, at }),
  order("launch", { unit, at }),
  order("cut-chain", { unit, at }),
]);

export const roleOrderSchema = order("role", { unit, role: z.enum(ROLES) });
/** With no `office`, the creature gives up the one that it holds. */
export const appointOrderSchema = order("appoint", { unit, office: z.optional(z.enum(OFFICES)) });
/** Ends the effects of that name on the unit. */
export const endEffectOrderSchema = order("end-effect", { unit, name: z.string() });
export const endTurnOrderSchema = order("end", {});

/** The rolls and words that need no turn. `who` is the unit that they come from, if not the GM. */
export const tableOrderSchema = z.discriminatedUnion("do", [
  order("roll", {
    who: z.optional(unitId),
    formula: z.string().check(z.maxLength(MAX_FORMULA_LENGTH)),
    label: z.optional(z.string().check(z.maxLength(MAX_NAME_LENGTH))),
    mode,
    bonus,
    secret,
  }),
  order("say", { who: z.optional(unitId), text: z.string().check(z.maxLength(MAX_TEXT_LENGTH)), secret }),
  order("roll-check", { units: unitIds, skill, dc, mode, bonus, secret }),
  order("roll-save", {
    units: unitIds,
    ability: z.enum(ABILITIES),
    dc,
    damage: z.optional(internal<DamageRoll>()),
    /** With `false`, a save stops all of the damage. */
    half: z.optional(z.boolean()),
    magical,
    mode,
    bonus,
    secret,
  }),
  // The second of the two rolls `against`, or else the same skill.
  order("roll-contest", {
    units: unitIds,
    skill,
    against: z.optional(skill),
    mode,
    bonus,
    rivalMode: mode,
    rivalBonus: bonus,
    secret,
  }),
]);

/** What the GM may do to one unit at any time. */
const UNIT_OVERRIDES = [
  order("remove", { unit }),
  order("place", { unit, pose: internal<Pose>() }),
  order("edit", { unit, traits: internal<TraitValues>() }),
  order("damage", { unit, amount: internal<Dice | DiceSum>(), type: z.enum(DAMAGE_TYPES), siege: z.boolean(), part }),
  order("heal", { unit, amount: internal<Dice | DiceSum>(), part }),
  order("save", {
    unit,
    ability: z.enum(ABILITIES),
    dc: z.int(),
    damage: z.optional(internal<DamageRoll>()),
    part,
    mode,
    bonus,
  }),
  order("check", { unit, dc: z.int(), mode, bonus }),
  order("rest", { unit, kind: z.enum(RESTS), hitDice: z.optional(z.int()) }),
  endEffectOrderSchema,
  order("mark", {
    unit,
    name: z.string(),
    rounds: z.optional(z.int()),
    condition: z.optional(z.enum(STANDARD_CONDITIONS)),
  }),
  order("portray", { unit, portrait: internal<Portrait | null>() }),
  order("reorder", { unit, to: z.int() }),
  order("colours", { unit, signal: z.enum(["strike", "flee", "rally"]) }),
  roleOrderSchema,
  appointOrderSchema,
  order("command", { unit }),
  order("step-down", { unit }),
  order("rearm", { unit, weapons: internal<readonly ExtraWeapon[]>() }),
  order("restock", { unit }),
  order("cast-off", { unit }),
  order("put-out", { unit }),
];

/** What the GM may do to the battle as a whole. */
const BATTLE_ORDERS = [
  order("roll-initiative", {}),
  order("begin", {}),
  endTurnOrderSchema,
  order("play-on", {}),
  ...tableOrderSchema.def.options,
  order("damage-all", { units, damage: internal<DamageRoll>(), magical }),
  order("rest-all", { units, kind: z.enum(RESTS), hitDice: z.optional(z.int()) }),
  // Corrects how many slots or uses are left to a creature. `resource` is a key of its `spent`.
  order("set-left", { of: unitId, resource: z.string(), left: z.int() }),
  order("set-death-saves", { of: unitId, successes: z.int(), failures: z.int() }),
  order("adjust-next", { units, roll: z.enum(ADJUSTABLE_ROLLS), mode, bonus }),
  // Ends the turns of the active unit and the rest of its group.
  order("end-group", {}),
  order("add", {
    type: z.string(),
    id: z.optional(unitId),
    x: coordinate,
    y: coordinate,
    facing: z.enum(FACINGS),
    traits: internal<TraitValues>(),
    /** The unit as the shipyard has it, if it comes from there. */
    kept: z.optional(internal<Unit>()),
    /** The stat block, where the books in play lack its type. */
    design: z.optional(internal<Design>()),
    own: z.optional(internal<OwnDetails>()),
    /** Put on a deck, it joins the side of that ship. */
    enlists: z.optional(z.boolean()),
    /** So many of it: ships as a squadron in formation, and creatures as a group on free squares. */
    fleet: z.optional(internal<FleetLayout>()),
    /** Other creatures to put down around it, each kind as a group of its own. */
    companions: z.optional(internal<readonly Companion[]>()),
  }),
  order("wind", { toward: z.nullable(z.enum(FACINGS)) }),
  order("settings", { settings: internal<Partial<Settings>>() }),
  order("secrets", { secrets: internal<Partial<Secrets>>() }),
  order("chart", {
    changes: internal<ChartEdit["changes"]>(),
    terrain: z.optional(internal<ChartEdit["terrain"]>()),
    currents: z.optional(internal<ChartEdit["currents"]>()),
    /** Moves the units and goals that the new terrain would strand. */
    unbury: z.optional(z.boolean()),
  }),
  order("fog", { areas: internal<readonly Rect[]>(), on: z.boolean() }),
  order("write", { changes: internal<StoryChanges>() }),
  order("rename", { name: z.string() }),
  order("scale", { scale: internal<Scale>() }),
  order("area", { area: internal<AreaCast>() }),
  // With `former`, each unit takes up the stance that it last had, or else `auto`.
  order("hand-over", { units, stance: internal<Stance | "former" | null>() }),
  order("squadron", { units, name: z.nullable(z.string()) }),
  order("move-all", { units, by: internal<Cell>() }),
  order("remove-all", { units }),
  order("edit-all", { units, traits: internal<GroupTraits>() }),
  // Gives creatures new sheets. With `kept`, they have just been stored in the GM's library.
  order("rewrite", { updates: internal<readonly UnitUpdate[]>(), kept: z.optional(z.boolean()) }),
  order("paste", { clipping: internal<CopiedUnits>(), at: internal<Cell>() }),
  // Brings in a company, or updates its copy. It comes worked out, so that a battle need not load those rules.
  order("muster", { events: internal<readonly BattleEvent[]>() }),
  order("dispel", { zone: z.int() }),
  // One contest of a quick boarding. Each record is keyed by the ids of the ships.
  order("contest", {
    checks: internal<Readonly<Record<string, BoardingCheck>>>(),
    /** A total that is left out is rolled. */
    totals: z.optional(internal<Readonly<Record<string, number>>>()),
    /** The creature that rolls for a ship, in place of a hireling. */
    champions: z.optional(internal<Readonly<Record<string, string>>>()),
    losses: z.optional(z.enum(BOARDING_LOSSES)),
  }),
  order("prize", { fate: z.enum(PRIZE_FATES), recruit: z.boolean() }),
];

export type UnitOrder = Readonly<z.infer<typeof unitOrderSchema>> & {
  /**
   * Set by the GM's page on a player's order, which was given without sight of the GM's secrets.
   * Something hidden in its way then stops the unit there, where it would otherwise refuse the order.
   */
  readonly blind?: boolean;
};
export type UnitOverride = Readonly<z.infer<(typeof UNIT_OVERRIDES)[number]>>;
export type BattleOrder = Readonly<z.infer<(typeof BATTLE_ORDERS)[number]>>;
export type Order = UnitOrder | UnitOverride | BattleOrder;

/** The orders with these verbs. */
export type OrderOf<Verb extends Order["do"]> = Extract<Order, { do: Verb }>;
export type UnitVerb = UnitOrder["do"];
/** An order that moves a vehicle, and so may include a turn. */
export type HelmOrder = OrderOf<VerbWith<"after">>;
export type ContestOrder = OrderOf<"contest">;
export type NewUnit = Omit<OrderOf<"add">, "do">;
export type MoraleSignal = OrderOf<"colours">["signal"];

type VerbWith<Key extends string> = { [Verb in UnitVerb]: Key extends keyof OrderOf<Verb> ? Verb : never }[UnitVerb];
type UnitOrderKey = { [Verb in UnitVerb]: keyof OrderOf<Verb> }[UnitVerb];
type ValueOf<Each, Key extends PropertyKey> = Each extends unknown
  ? Key extends keyof Each
    ? Each[Key]
    : never
  : never;

/** The fields of all the unit verbs together, for code that reads a field whatever the verb. */
type UnitOrderFields = { readonly [Key in UnitOrderKey]?: ValueOf<UnitOrder, Key> };

/** Lets any field be read. One that the order's verb lacks is `undefined`. */
export function fieldsOf(given: UnitOrder | null | undefined): UnitOrderFields {
  return given ?? {};
}

const UNIT_ORDERS = unitOrderSchema.def.options;
const ALL_ORDERS = [...UNIT_ORDERS, ...UNIT_OVERRIDES, ...BATTLE_ORDERS];

export const UNIT_VERBS = UNIT_ORDERS.flatMap<UnitVerb>(({ shape }) => shape.do.def.values);

/** The names of an order's fields, besides `do`. */
export function fieldNamesOf(verb: Order["do"]): string[] {
  const schema = ALL_ORDERS.find(({ shape }) => shape.do.def.values[0] === verb);
  return Object.keys(schema?.shape ?? {}).filter((key) => key !== "do");
}

/** What each field of the unit verbs holds. A name means the same in every verb that has it. */
export const UNIT_ORDER_FIELDS: Readonly<Record<string, z.core.$ZodType>> = Object.fromEntries(
  UNIT_ORDERS.flatMap(({ shape }) => Object.entries<z.core.$ZodType>(shape)).map(([key, field]) => [
    key,
    field instanceof z.ZodMiniOptional ? field.def.innerType : field,
  ]),
);

const unitVerbs = new Set<string>(UNIT_VERBS);
const helmVerbs = new Set<string>(UNIT_VERBS.filter((verb) => fieldNamesOf(verb).includes("after")));

export function isUnitOrder(given: Order): given is UnitOrder {
  return unitVerbs.has(given.do);
}

export function isHelmOrder(given: UnitOrder): given is HelmOrder {
  return helmVerbs.has(given.do);
}
