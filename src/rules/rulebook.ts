import type { ZodMiniType } from "zod/mini";
import type { Action, ReactionTrigger, Spell } from "../battle/action.ts";
import type { Battle, Settings, Terrain, Zone } from "../battle/battle.ts";
import type { EffectFlag } from "../battle/effect.ts";
import type { UnitChanges } from "../battle/events.ts";
import type { Ability, Battery, Office, Design, Unit } from "../battle/unit.ts";
import type { Dice } from "../dice/notation.ts";
import type { RollMode } from "../dice/probability.ts";
import type { Cell, Facing } from "../grid/facing.ts";
import type { Hull } from "../grid/hull.ts";
import type { LayerPiece } from "../grid/patch-layers.ts";
import type { EventRecorder } from "./event-recorder.ts";
import type { OrderOf, UnitOrder } from "./orders.ts";
import type { Refusal } from "./refusal.ts";
import type { Damage, DamageResult, HitPointLoss } from "./types/damage.ts";
import type { WrittenWeapon } from "./types/extra-weapon.ts";
import type { HelmChoice, HelmToggle } from "./types/helm.ts";
import type { Course, Encounter, Gait, WalkStep } from "./types/movement.ts";
import type { AttackModifiers, D20Check, SaveRequest } from "./types/rolls.ts";
import type { ShipPart } from "./types/ship-part.ts";
import type { AttackOdds, LineOfFire, WeaponBurst } from "./types/shot.ts";
import type { StateKey, Trait, TraitOf, TraitValuesOf } from "./types/trait.ts";
import type { LabelledValue, RigAppearance, UnitSheet } from "./types/unit-display.ts";

// The contract between the rules and a book. These types share a file because they are recursive: a scene holds the
// books, and a book's methods, and the plans that they give, take a scene. The plain data types are in `types/`.

/** What a book decides. The mover's book rules its moves and collisions; the target's book rules what it suffers. */
export interface Rulebook<Own extends Unit = Unit> {
  /** The first half of its designs' types. */
  readonly id: string;
  readonly name: string;
  readonly catalogue: readonly Own["design"][];
  /** The spells that its creatures may know, once they have been loaded. */
  readonly spells?: readonly Spell[];
  /** Set on the one book that plays actions and effects, which it does for the units of every book. */
  readonly actionRules?: ActionRules;
  /** Set on the one book that plays extra weapons, special shot, sails and helms, for the ships of every book. */
  readonly armamentRules?: ArmamentRules;
  /** For checking its part of a saved unit. */
  readonly schemas: { readonly design: ZodMiniType; readonly state: ZodMiniType };

  initialFields(
    design: Own["design"],
  ): Pick<Own, "size" | "crew" | "hp" | "state"> & Partial<Pick<Own, "speed" | "altitude">>;
  /**
   * The parts of its state that an enemy can see, or needs for the odds of a shot. Nothing else reaches the players.
   */
  readonly publicStateKeys: readonly StateKey<Own>[];
  /** Its weapons begin a battle with no actions paid. */
  readonly startsUnloaded?: boolean;
  /** The traits that it gets when it is added on screen. A unit in a scenario file does not get them. */
  defaultTraits?(design: Own["design"]): TraitValuesOf<Own>;
  /** What a scenario or the GM may set on it. */
  traits(unit: Own, settings: Settings): TraitOf<Own>[];
  /** Why its traits, each legal alone, do not go together. */
  traitConflict?(unit: Own): string | null;
  /** What follows from a change of traits, such as new weapons. An unchanged stat block must stay the same object. */
  afterTraitsChange?(unit: Own, before: Own): Partial<Pick<Own, "design" | "size" | "crew" | "state" | "partDamage">>;
  /** In feet. */
  dimensions(unit: Own): { readonly length: number; readonly beam: number };
  sheet(scene: Scene, unit: Own): UnitSheet;
  /** States that last a while, such as "Dodging". */
  badges(scene: Scene, unit: Own): string[];
  rig(scene: Scene, unit: Own): RigAppearance;

  /** `null` for a thing that takes no turns. */
  readonly turns: TurnRules<Own> | null;
  /** `null` for a thing that carries nobody. */
  readonly ship: ShipRules<Own> | null;
  /** `null` for a thing that is not alive. */
  readonly creature: CreatureRules<Own> | null;

  /** A solid stops whatever meets it, a vessel can be pushed aside, and a loose thing is simply run over. */
  bodyKind(unit: Own): "solid" | "vessel" | "loose";
  /** Whether a current carries it off, though it has no move of its own in which to drift. */
  floats?(unit: Own): boolean;
  maxHp(unit: Own, settings: Settings): number | null;
  /** The hit points at or below which it is broken, if it breaks before it is destroyed. */
  breakPoint?(unit: Own, settings: Settings): number;
  /** The figure that an attacker must reach, if the book has one. */
  armour(unit: Own): number | null;
  modifier(unit: Own, ability: Ability): number;
  attackRollAgainst(unit: Own, attack: AttackModifiers): AttackRoll;
  savingThrow(scene: Scene, unit: Own, request: SaveRequest): CheckRoll;
  /** What is left of the damage after resistances and thresholds. */
  reduceDamage(unit: Own, damage: Damage): { readonly amount: number; readonly working: readonly string[] };
  /** Brings its conditions into line with its hit points. `loss` is what it has just lost, if anything. */
  updateConditions(tx: Transaction, unit: Own, loss?: HitPointLoss): void;
}

/** What it takes for a creature to get on or off. */
export interface RiderTransfer {
  /** It costs the creature its action. */
  readonly action: boolean;
  readonly forecast?: string;
  /** Happens once the creature has moved. */
  perform?(tx: Transaction): void;
}

export interface ShipRules<Own extends Unit = Unit> {
  /** The most crew that it can have. */
  maxCrew(unit: Own): number;
  /** Whether there is a deck below. */
  hasHold(unit: Own): boolean;
  /** What can be shot away, besides its weapons. */
  parts(unit: Own): ShipPart[];
  /** Set if it is a ship or a boat, which has a helm to aim at, and perhaps sails. */
  vessel?(unit: Own): { readonly sails: boolean } | null;
  /** One of those has just been shot away. */
  onPartLost?(tx: Transaction, unit: Own): void;
  /** The reasons why attacks on it, or on any part of it, have disadvantage. */
  attackerDisadvantages(unit: Own): string[];
  /** A mount is alive, has no crew to shelter among, and does not fight for a side by itself. */
  isAnimal?(unit: Own): boolean;
  /** What it adds to its crew's checks in a quick boarding. */
  boardingBonus?(unit: Own): number;
  /** It keeps its own place in the order, and its captain and crew act straight after it. */
  readonly crewActsAfterIt?: boolean;
  /** What it adds to the defence of those aboard against attacks from outside. */
  cover?(unit: Own): number;
  /** Who takes an attack that is aimed at it, if not itself. */
  redirectAttack?(scene: Scene, unit: Own): Unit | undefined;
  /** The reasons for advantage that it gives a rider's melee attack. */
  riderAdvantages?(scene: Scene, unit: Own, rider: Unit, target: Unit): string[];
  /** Why it does not let a rider give this order. */
  riderRefusal?(scene: Scene, unit: Own, rider: Unit, plan: OrderPlan): Refusal | null;
  /** Asked when a creature would walk on or off it. `null` if that is nothing special. */
  transfer?(scene: Scene, unit: Own, rider: Unit, way: "on" | "off"): RiderTransfer | Refusal | null;
  /** A check to keep control of it. */
  controlCheck(scene: Scene, unit: Own, dc: number): CheckRoll;
}

export interface CreatureRules<Own extends Unit = Unit> {
  /** Why it can never be crew. */
  whyCannotCrew(unit: Own): string | null;
  score(unit: Own, ability: Ability): number;
  /** Whether it has used the action of its latest turn. */
  hasActed(unit: Own): boolean;
  /** Keeps its turn where others lose theirs, as at epic scale. */
  isNotable(unit: Own): boolean;
  gait(unit: Own): Gait;
  /** What its reaction costs it, or `null` if it has none to take. */
  spendReaction(unit: Own): UnitChanges<Own> | null;
  gainMovement(unit: Own, feet: number): UnitChanges<Own>;
  /** Asked of damage that would bring it to 0 hit points: whether it is left with 1. */
  endures(tx: Transaction, unit: Own, damage: Damage, amount: number): boolean;
  /** What else comes of taking damage. `unit` is as it was before. */
  afterDamage(tx: Transaction, unit: Own, damage: Damage, amount: number): void;
  /** Brings its movement into line with its effects. `unit` is as it was before they changed. */
  afterEffectsChange(tx: Transaction, unit: Own): void;
  /** In feet, if it could make an opportunity attack. */
  reach(unit: Own): number | null;
  opportunityAttack(tx: Transaction, unit: Own, target: Unit): void;
}

/** Where the shared rules call on those of actions and effects, which a battle of ships alone need not load. */
export interface ActionRules {
  readonly officers: OfficerHooks;
  readonly hazards: HazardRules;
  afterOrder(tx: Transaction): void;
  /** These two come before and after the unit's own book starts its turn. */
  beforeTurnStarts(tx: Transaction, unit: Unit): void;
  afterTurnStarts(tx: Transaction, unit: Unit): void;
  turnEnds(tx: Transaction, unit: Unit): void;
  roundEnds(tx: Transaction): void;
  takeRest(tx: Transaction, unit: Unit, order: OrderOf<"rest">): Refusal | null;
  editResources(tx: Transaction, order: OrderOf<"rest-all" | "set-left" | "set-death-saves">): Refusal | null;
  /** Why it cannot breathe, in words that follow its name. */
  whyNoAir(scene: Scene, unit: Unit): string | null;
  roundStarts(tx: Transaction): void;
  /** Does something that may push creatures about, and strikes those whom it puts in an area. */
  strikeDisplaced(tx: Transaction, act: () => void): void;
  /** Gives the last step that the walker lives to take. */
  walkThroughAreas(tx: Transaction, unit: Unit, end: WalkStep): WalkStep | undefined;
  gainsFlagInTime(tx: Transaction, unit: Unit, flag: EffectFlag, trigger: ReactionTrigger, situation: string): boolean;
  /** Ends the action that left this area, and says whether there was one. */
  endSourceOf(tx: Transaction, zone: Zone): boolean;
  /** A copy of a unit, without what ties it to the one that it was made from. */
  asCopy(scene: Scene, unit: Unit): Unit;
  /** The squares of each conjured wall that stands in a hull's way. */
  conjuredWalls(battle: Battle): ReadonlySet<LayerPiece<Terrain>>[];
  /** Its action of that name, if that has an area and is no spell. */
  ownArea(unit: Unit, name: string): Action | undefined;
}

/** Where the shared rules call on those of a ship's armament, which the first battle need not load. */
export interface ArmamentRules {
  /** The unit's stat block with a file's extra weapons mounted on it. */
  withWrittenWeapons(scene: Scene, unit: Unit, weapons: readonly WrittenWeapon[]): Design | Refusal;
  withRigParts(scene: Scene, ship: Unit, own: ShipPart[]): ShipPart[];
  isHelmLost(scene: Scene, ship: Unit): boolean;
  /** `null` if the order is for the unit's own book. */
  planLoad(scene: Scene, unit: Unit, order: OrderOf<"load">): OrderPlan | Refusal | null;
  toggles(scene: Scene, unit: Unit): HelmToggle[];
  withExtraWeaponFacts(unit: Unit, statBlock: readonly LabelledValue[]): LabelledValue[];
  editWeapons(tx: Transaction, unit: Unit, order: OrderOf<"rearm" | "restock">): Refusal | null;
  /** The weapons with their ammunition, and the target that this gives them. */
  readyToFire(scene: Scene, unit: Unit, aimed: AimedWeapons): AimedWeapons | Refusal;
  /** Comes after the unit's own book starts its turn. `unit` is as it was before. */
  turnStarted(tx: Transaction, unit: Unit): void;
}

export interface AimedWeapons extends Pick<Volley, "target" | "shot"> {
  readonly batteries: readonly ReadyBattery[];
}

/** Where the shared rules call on those of disasters, night and weather. */
export interface HazardRules {
  traits(scene: Scene, unit: Unit): readonly Trait[];
  badges(scene: Scene, unit: Unit): string[];
  toggles(scene: Scene, unit: Unit): HelmToggle[];
  planLantern(scene: Scene, unit: Unit): OrderPlan | Refusal;
  withRoughWater(scene: Scene, unit: Unit, order: UnitOrder, plan: OrderPlan): OrderPlan;
  /** Tells whether a creature at a cell would be among fallen spars. It is `null` where it never could be. */
  wreckageTest(scene: Scene, unit: Unit): ((at: Cell) => boolean) | null;
  disadvantages(scene: Scene, unit: Unit, target: Unit, line: LineOfFire): string[];
  afterDamage(tx: Transaction, unit: Unit, damage: Damage, amount: number): void;
  afterSettings(tx: Transaction, before: Settings, changes: Partial<Settings>): void;
}

/** Where the shared rules call on those of officers and morale. */
export interface OfficerHooks {
  appoint(tx: Transaction, rider: Unit, office: Office | undefined): Refusal | null;
  /** `null` leaves the order to the other rules. */
  plan(scene: Scene, unit: Unit, order: UnitOrder): OrderPlan | Refusal | null;
  helmChoices(unit: Unit): HelmChoice[];
  targetUnderOrders(scene: Scene, shooter: Unit, target: AttackTarget): AttackTarget;
}

export interface TurnRules<Own extends Unit = Unit> {
  initiative(scene: Scene, unit: Own): { readonly dice: Dice; readonly tieBreak: number };
  startTurn(tx: Transaction, unit: Own): void;
  /** The move that it makes if its turn ends with no further order. */
  forcedOrder(scene: Scene, unit: Own): UnitOrder | null;
  /** The unit as its next turn would find it. */
  atNextTurn(unit: Own): Own;
  plan(scene: Scene, unit: Own, order: UnitOrder): OrderPlan<Own> | Refusal;
  /** What an action of the shared rules, such as a grapple, costs it. */
  spendAction(scene: Scene, unit: Own): UnitChanges<Own> | Refusal;
  /** Why it may fire nothing just now, whatever the target. */
  fireRefusal(scene: Scene, unit: Own): Refusal | null;
  /** The weapons that it could fire now, where that takes more than being loaded. */
  readyBatteries?(scene: Scene, unit: Own): ReadyBattery[];
  /** `readyBatteries` depends only on its crew and its damage, so it need not be asked again after each move. */
  readonly readinessIgnoresMoves?: boolean;
  /** Whether its moves offer opportunity attacks. */
  provokes(unit: Own): boolean;
  helmChoices(scene: Scene, unit: Own): HelmChoice[];
  toggles(scene: Scene, unit: Own): HelmToggle[];
  fullSpeed(scene: Scene, unit: Own, heading: Facing): number;

  contactWith(scene: Scene, mover: Own, other: Unit | Terrain): "stops" | "overruns" | "passes";
  /** The terrain that it crosses at half speed. */
  slowedBy?(unit: Own): readonly Terrain[];
  collide(scene: Scene, mover: Own, encounter: Encounter): Collision;
  /** Brings it to a stop. */
  halt(tx: Transaction, unit: Own): void;
}

export type Books = readonly Rulebook[];

/** All that a rule may read. */
export interface Scene {
  readonly battle: Battle;
  readonly books: Books;
}

/** The same type as the class in `transaction.ts`, which imports this file and so cannot be imported by it. */
type Transaction = EventRecorder & Scene;

const booksByType = new WeakMap<Books, Map<string, Rulebook>>();

export function bookOf({ books }: Pick<Scene, "books">, { design: { type } }: Pick<Unit, "design">): Rulebook {
  let known = booksByType.get(books);
  if (!known) booksByType.set(books, (known = new Map()));
  let book = known.get(type);
  if (!book) {
    book = books.find(({ id }) => type.startsWith(`${id}/`));
    if (!book) throw new Error(`No rulebook has the type "${type}"`);
    known.set(type, book);
  }
  return book;
}

export function actionRulesOf({ books }: Pick<Scene, "books">): ActionRules | undefined {
  return books.find((book) => book.actionRules)?.actionRules;
}

export function armamentRulesOf({ books }: Pick<Scene, "books">): ArmamentRules | undefined {
  return books.find((book) => book.armamentRules)?.armamentRules;
}

export function isAnimal(scene: Pick<Scene, "books">, unit: Unit): boolean {
  return bookOf(scene, unit).ship?.isAnimal?.(unit) ?? false;
}

export function turnRulesOf(scene: Pick<Scene, "books">, unit: Unit): TurnRules {
  const { turns } = bookOf(scene, unit);
  if (!turns) throw new Error(`${unit.name} takes no turns`);
  return turns;
}

/** A legal order as data, so that a preview can show exactly what `decide` will do. */
export interface OrderPlan<Own extends Unit = Unit> {
  /** Imperative, for the preview: "Accelerate to 30 ft". */
  readonly title: string;
  /** For the log, after the unit's name: "accelerates to 30 ft". A volley writes its own. */
  readonly report?: string;
  /** The ids of the other units that the report names. */
  readonly others?: readonly string[];
  readonly working?: readonly string[];
  readonly ruling?: string;
  readonly changes: UnitChanges<Own>;
  /** It does not count as having acted, so under the standard rules those aboard may still change their roles. */
  readonly free?: boolean;
  /** It is not part of the unit's own turn, as a reaction is not. */
  readonly outOfTurn?: boolean;
  /** Something that needs dice or touches other units. It comes before any move. */
  readonly effect?: { readonly forecast?: string; perform(tx: Transaction): void };
  readonly course?: Course;
  /** The end of a walk. */
  readonly walkEnd?: WalkStep;
  readonly volley?: Volley;
  /** Set if it is an attack on one target that is no volley. */
  readonly attackOdds?: (() => AttackOdds) | undefined;
  /** Something that comes after the move or volley, however that went. */
  readonly followUp?: {
    readonly forecast?: string;
    perform(tx: Transaction): void;
    /** As much of it as needs no dice, given where the move ends. */
    foresee?(scene: Scene, end: Hull): FollowUpPreview;
  };
  /** What a volley costs in the end, if it is paid for by the shot and its target may not outlast it. */
  costOf?(shots: number): UnitChanges<Own>;
}

export interface FollowUpPreview {
  readonly changes: UnitChanges;
  /** The collisions that it brings. */
  readonly encounters: readonly Encounter[];
}

export interface AttackRoll {
  /** Critical hits are among the hits. */
  readonly hit: number;
  readonly critical: number;
  readonly edge?: RollMode;
  /** What makes it harder than a plain shot. */
  readonly difficulties: readonly string[];
  /** `by` is the attacker. */
  roll(
    tx: Transaction,
    purpose: string,
    by?: string,
  ): {
    readonly result: "miss" | "hit" | "critical";
    readonly working: string;
    /** The die that counted, the first that was thrown, and by how much the total beat the AC. */
    readonly d20?: { readonly natural: number; readonly first: number; readonly margin: number };
  };
}

/** A save or a check, with its exact chance. */
export interface CheckRoll {
  readonly chance: number;
  /** Where a save would halve damage, it stops it, and a failure halves it. */
  readonly evasion?: boolean;
  /** Its figures, if it is one plain d20. Its result then has a `total`. */
  readonly d20?: D20Check;
  roll(tx: Transaction): { readonly passed: boolean; readonly total?: number; readonly working: readonly string[] };
}

/** Anything that can be attacked: a whole unit, a part of a ship, or its hirelings. */
export interface AttackTarget {
  readonly unit: Unit;
  readonly part?: ShipPart;
  readonly name: string;
  /** What its losses are counted in. */
  readonly measure: "damage" | "killed";
  attackRoll(attack: AttackModifiers): AttackRoll;
  lossFrom(damage: Damage): number;
  takeDamage(tx: Transaction, damage: Damage): DamageResult;
  isFinished(tx: Transaction): boolean;
  afterVolley?(tx: Transaction): void;
}

/** A battery, with the places of its ready weapons in the unit's `loading` list. */
export interface ReadyBattery {
  /** It is loaded with a harpoon. */
  readonly holds?: boolean;
  readonly battery: Battery;
  readonly ready: readonly number[];
  /** Those that are loaded but that the ship has no hands for. A character can still fire one. */
  readonly unmanned?: readonly number[];
  /** Its own reasons for disadvantage against a target. */
  disadvantages?(target: Unit): string[];
  /** What else comes of each shot, such as spent ammunition. `struck` is what it hit. */
  afterShot?(tx: Transaction, struck: Unit | null): void;
}

/** One battery's shots in a volley. */
export interface Salvo extends ReadyBattery {
  readonly lineOfFire: LineOfFire;
  readonly attackRoll: AttackRoll;
  /** What it bursts into, in place of an attack roll. */
  readonly burst?: WeaponBurst;
}

/** The weapons that one order uses on one target. */
export interface Volley {
  /** The unit that the weapons belong to. */
  readonly shooter: Unit;
  readonly target: AttackTarget;
  readonly salvos: readonly Salvo[];
  /** The name of the special shot that it is loaded with. */
  readonly shot?: string | undefined;
}

/** One party's share of a collision. */
export interface CollisionShare {
  readonly unit: Unit;
  /** The part that takes it, if the unit itself does not. */
  readonly part?: ShipPart;
  /** Parts that each take as much again, as a team does. */
  readonly also?: readonly ShipPart[];
  /** Rolled for this party alone, in place of the collision's dice. */
  readonly dice?: Dice;
  /** It is the mover's own share. */
  readonly own?: boolean;
  readonly halved?: boolean;
  /** Halves it if made, or with `negates` stops it. */
  readonly save?: CheckRoll;
  readonly negates?: boolean;
}

/** A collision as data, from which come both its odds and its rolling. */
export interface Collision {
  /** In the third person: "rams". */
  readonly verb: string;
  readonly dice: Dice;
  readonly shares: readonly CollisionShare[];
  /** What happens if nobody has a share: "the ram takes the shock". */
  readonly noDamageText?: string;
  readonly ruling?: string;
  /** It ends the move even if it destroys what was hit. */
  readonly stopsDead?: boolean;
  /** What it leads to besides damage. */
  readonly followUp?: OrderPlan["followUp"];
}
