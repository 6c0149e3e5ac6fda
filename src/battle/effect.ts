import * as z from "zod/mini";
import { readDiceTerms } from "../dice/damage-notation.ts";
import { parseDice } from "../dice/notation.ts";
import {
  ABILITIES,
  CREATURE_KINDS,
  DAMAGE_TYPES,
  MATERIALS,
  SIZES,
  SKILLS,
  STANDARD_CONDITIONS,
} from "./creature-terms.ts";
import { count, id, intUpTo, type Stored } from "./schema-parts.ts";

// Actions and effects are stored just as they are written, in a catalogue, a scenario or a save.

export const label = z.string().check(z.minLength(1), z.maxLength(80));
/** An imported stat block keeps its own words for what the rules do not play, which may run to a paragraph. */
export const MAX_REMARK_LENGTH = 2000;
/** A line of explanation. */
export const remark = z.string().check(z.minLength(1), z.maxLength(MAX_REMARK_LENGTH));
export const feet = intUpTo(10_000);
export const bonus = intUpTo(100, -100);
export const ability = z.enum(ABILITIES);

export function few<Item extends z.ZodMiniType>(item: Item, most: number = 40): z.ZodMiniArray<Item> {
  return z.array(item).check(z.maxLength(most));
}

/** `2d8+3`, or a plain `5`. */
export const diceText = z
  .string()
  .check(z.refine((text) => parseDice(text) !== null, "This should be dice such as 2d8+3, or a whole number."));

/** `1d6+3 bludgeoning + 1d6 radiant`. A roll with no type has the type of the attack that it adds to. */
export const damageText = z.string().check(
  z.maxLength(200),
  z.refine(
    (text) => !("problem" in readDiceTerms(text, DAMAGE_TYPES)),
    "This should be damage such as 1d6+3 slashing + 1d6 fire.",
  ),
);

/** A number, or dice that are rolled each time: `2`, `"1d4"`, `"-1d4"`. */
const rollBonus = z.union([bonus, z.string().check(z.regex(/^-?[1-9]d[1-9]\d?$/))]);

/** `nonmagical` is bludgeoning, piercing and slashing from attacks that are not magical. */
export const DEFENCE_KINDS = [...DAMAGE_TYPES, "nonmagical", "all"] as const;
export type DefenceKind = (typeof DEFENCE_KINDS)[number];

/** The rolls on which an effect can give advantage or disadvantage. */
export const ROLL_KINDS = [
  "attacks",
  "melee attacks",
  /** The bearer's attacks on whoever caused the effect. */
  "attacks on its user",
  /** Other creatures' attacks on the bearer. */
  "attacks against",
  "saves",
  /** Magic Resistance. */
  "saves against magic",
  /** Against whatever would impose that condition. */
  ...STANDARD_CONDITIONS.map((each) => `saves against being ${each}` as const),
  "death saves",
  ...ABILITIES.map((each) => `${each} saves` as const),
  "checks",
  ...ABILITIES.map((each) => `${each} checks` as const),
  /** Pack Tactics: attacks on a target with one of the bearer's allies within 5 ft of it. */
  "attacks beside an ally",
  /** Blood Frenzy: melee attacks on a creature that lacks any of its hit points. */
  "melee attacks on the wounded",
] as const;
export type RollKind = (typeof ROLL_KINDS)[number];

/** Small mechanics that an effect switches on. */
export const EFFECT_FLAGS = [
  "no reactions",
  "no actions",
  "no healing",
  /** One more action in each turn. */
  "extra action",
  /** Its weapon attacks are magical. */
  "magic weapons",
  /** Its attacks deal double damage to ships and objects. */
  "siege",
  /** A Dexterity save for half damage takes none on a success, and half on a failure. */
  "evasion",
  /** Its movement provokes no opportunity attacks. */
  "no opportunity attacks",
  /** Dash, Disengage or Dodge may be taken as a bonus action. */
  "bonus dash",
  "bonus disengage",
  "bonus dodge",
  "breathes water",
  "breathes only water",
  "cannot breathe",
  /** It can breathe only if it breathes water. */
  "under water",
  /** It is inside the effect's user, goes where that goes, and has total cover from all else. */
  "swallowed",
  /** It can enter another creature's space, and stop there. */
  "shares squares",
  "no temporary hit points",
  /** Its movement provokes no opportunity attacks while it can fly. */
  "flyby",
  /** Magical darkness hides nothing from it. */
  "sees in darkness",
  "walks on water",
  /** The first time that it would drop to 0 hit points it drops to 1, and the effect ends. */
  "death ward",
  /** At 0 hit points a Constitution save, of DC 5 + the damage, leaves it at 1, unless the damage is radiant. */
  "undead fortitude",
  /** Once between long rests, it drops to 1 hit point in place of 0. */
  "relentless",
  /** One more action in each turn, for a single weapon attack, Dash or Disengage. */
  "hasted",
  /** An action or a bonus action but not both, and one attack in a turn. */
  "slowed",
  /** It loses its action, and keeps its bonus action. */
  "loses action",
  "no attacks",
  "no spells",
  /** It casts only spells that have no words. */
  "silenced",
  /** It is on another plane: nothing reaches it, it reaches nothing, and it is in nobody's way. */
  "absent",
  /** Its melee weapons deal half damage. */
  "enfeebled",
  /** Every die that heals it shows its highest face. */
  "best healing",
  /** Darts that never miss do nothing to it. */
  "stops darts",
  /** The effect's user takes whatever damage it takes. */
  "shares damage",
  "sees invisible",
  "safe falls",
  /** Magic cannot put it to sleep. */
  "sleepless",
  /** Nothing slows it. */
  "free movement",
  /** Another creature's action, from within 5 ft, ends the effect. */
  "can be woken",
  /** It loses its temporary hit points when the effect ends. */
  "lent hit points",
  /** These four are for a ship, from an officer's order. */
  "second turn",
  "rakes",
  "no long range",
  "finds weak spots",
] as const;
export type EffectFlag = (typeof EFFECT_FLAGS)[number];

/** In a spell, a save with no `dc` takes the caster's. */
export const saveSchema = z.strictObject({
  ability,
  dc: z.optional(intUpTo(100)),
  /** A success takes half of the damage. Otherwise it takes none. Either way it escapes everything else. */
  half: z.optional(z.boolean()),
});
export type ActionSave = Stored<typeof saveSchema>;

const turnEdge = z.enum(["start", "end"]);

/** What happens to the bearer in each of its turns. */
const eachTurnSchema = z.strictObject({
  at: turnEdge,
  damage: z.optional(damageText),
  /** Against that damage. */
  save: z.optional(saveSchema),
  /** Regeneration. It does nothing at 0 hit points. */
  heal: z.optional(diceText),
  /** Damage of these types, taken since its last turn, stops the healing. */
  stoppedBy: z.optional(few(z.enum(DAMAGE_TYPES))),
  tempHp: z.optional(diceText),
  /** Adds the caster's modifier to `tempHp`. */
  addModifier: z.optional(z.boolean()),
});

/** "User" is whoever caused the effect, and "target" is its bearer. Each means that creature's next turn. */
export const TURN_ENDINGS = [
  "user's turn starts",
  "user's turn ends",
  "target's turn starts",
  "target's turn ends",
  /** The turn in which it took hold, whoever's that is. */
  "this turn ends",
] as const;

/** These end an effect as soon as they happen to its bearer. */
export const EFFECT_BREAKERS = [
  "takes damage",
  "attacks",
  "hits",
  "casts",
  "harms",
  "is attacked",
  "is hurt by user's side",
  "saves",
  "checks",
  "drops",
] as const;
export type EffectBreaker = (typeof EFFECT_BREAKERS)[number];

/** An effect that leads to no other. */
const plainEffectSchema = z.strictObject({
  /** The action's name, if it has none. Effects of one name do not add up. */
  name: z.optional(label),
  text: z.optional(remark),
  /** What is left to the GM. */
  gm: z.optional(remark),

  conditions: z.optional(few(z.enum(STANDARD_CONDITIONS))),
  attackBonus: z.optional(rollBonus),
  saveBonus: z.optional(rollBonus),
  checkBonus: z.optional(rollBonus),
  /** Those three bonuses count only on these kinds of roll. */
  bonusOn: z.optional(few(z.enum(ROLL_KINDS))),
  /** A die that it may add to one attack, save or check that would fail, which ends the effect. */
  inspiration: z.optional(diceText),
  acBonus: z.optional(bonus),
  /** For a ship: taken off each blow that gets through. */
  soaks: z.optional(intUpTo(100)),
  /** Its AC is at least this. */
  leastAc: z.optional(intUpTo(40)),
  /** Its AC is at least this plus its Dexterity modifier. */
  baseAc: z.optional(intUpTo(40)),
  /** Added to each of its hits with a weapon. */
  damageBonus: z.optional(damageText),
  /** The same, for melee weapons alone. */
  meleeDamageBonus: z.optional(damageText),
  /** Added to each hit with a weapon that the effect's user makes on the bearer: Hunter's Mark. */
  markDamage: z.optional(damageText),
  /** Dealt to a creature within 5 ft that hits it with a melee attack. */
  retaliation: z.optional(damageText),
  /** Doubles that draw attacks, of which a hit destroys one: Mirror Image. */
  doubles: z.optional(intUpTo(3, 1)),
  /** Whoever aims an attack or harm at it must make this save, or lose it: Sanctuary. */
  ward: z.optional(saveSchema),
  /** These kinds of creature attack it with disadvantage, and cannot charm or frighten it. */
  wardsOff: z.optional(few(z.enum(CREATURE_KINDS))),
  /** Raises its hit points and their maximum. */
  maxHpBonus: z.optional(intUpTo(1000)),
  speedBonus: z.optional(intUpTo(120, -120)),
  speedFactor: z.optional(z.literal([0, 0.5, 2])),
  /** Speeds that it gains. */
  fly: z.optional(feet),
  swim: z.optional(feet),
  climb: z.optional(feet),
  advantage: z.optional(few(z.enum(ROLL_KINDS))),
  disadvantage: z.optional(few(z.enum(ROLL_KINDS))),
  resistances: z.optional(few(z.enum(DEFENCE_KINDS))),
  immunities: z.optional(few(z.enum([...DEFENCE_KINDS, ...STANDARD_CONDITIONS]))),
  vulnerabilities: z.optional(few(z.enum(DEFENCE_KINDS))),
  flags: z.optional(few(z.enum(EFFECT_FLAGS))),
  eachTurn: z.optional(eachTurnSchema),
  /** Weapons of this material get past its defence against `nonmagical` damage. */
  harmedBy: z.optional(z.enum(MATERIALS)),
  /** Damage of these types heals it. */
  absorbs: z.optional(few(z.enum(DAMAGE_TYPES))),
  /** Once between rests, so much damage or less leaves it with 1 hit point in place of 0. */
  enduresUpTo: z.optional(intUpTo(1000, 1)),
  /** The minutes for which it can hold its breath. */
  holdsBreath: z.optional(intUpTo(10_000, 1)),
  /** If the bearer deals its swallower so much damage in a turn, that must make a Constitution save or spit it out. */
  spatOut: z.optional(z.strictObject({ damage: intUpTo(1000, 1), dc: intUpTo(100) })),

  /** It ends as its user's turn starts, so many rounds on. A minute is 10. */
  rounds: z.optional(intUpTo(100_000_000, 1)),
  until: z.optional(z.enum([...TURN_ENDINGS, "short rest", "long rest"])),
  /** The bearer saves again in each of its turns, and a success ends it. The save is the action's unless one is given. */
  repeatSave: z.optional(
    z.strictObject({
      at: z.optional(turnEdge),
      ability: z.optional(ability),
      dc: z.optional(intUpTo(100)),
      /** It also saves whenever it takes damage. */
      onDamage: z.optional(z.union([z.boolean(), z.literal("advantage")])),
      /** It saves only while it cannot see the effect's user. */
      outOfSight: z.optional(z.boolean()),
      /** It takes so many successes to end it, and as many failures end the saves. */
      times: z.optional(intUpTo(5, 1)),
    }),
  ),
  /**
   * An action and an Athletics or Acrobatics check against this DC end it; `"spell"` is the caster's DC.
   * If it grapples, it also ends when its user is incapacitated or out of reach.
   */
  escapeDc: z.optional(z.union([intUpTo(100), z.literal("spell")])),
  /** The checks to choose from, in place of those two, or else a save. */
  escapeWith: z.optional(few(z.enum([...SKILLS, ...ABILITIES]))),
  escapeSave: z.optional(ability),
  escapeDisadvantage: z.optional(z.boolean()),
  endsWhen: z.optional(few(z.enum(EFFECT_BREAKERS))),
  /** It takes no hold on a creature larger than this. */
  maxSize: z.optional(z.enum(SIZES)),
});

/**
 * A name, what it changes and when it ends. With no changes it is a marker for the GM to rule on. It ends with the
 * first of its endings, or else with its action's `rounds` or concentration, or else with a long rest.
 * A monster's passive features, such as Pack Tactics, are effects that never end.
 */
export const effectSchema = z.extend(plainEffectSchema, {
  /** Left on the bearer when it ends: the weariness after Haste. */
  afterwards: z.optional(plainEffectSchema),
  /** Takes its place when the bearer has failed its `repeatSave` so many `times`. */
  worsens: z.optional(plainEffectSchema),
  /** Put on the bearer when it takes damage of one of these types. */
  whenHurt: z.optional(z.strictObject({ by: few(z.enum(DAMAGE_TYPES)), effect: plainEffectSchema })),
  /** Put on a creature that the bearer hits with a weapon. */
  onItsHit: z.optional(plainEffectSchema),
  /** A die is rolled in each of the bearer's turns, and it gains the first effect whose `upTo` the roll does not pass. */
  turnRoll: z.optional(
    z.strictObject({
      at: turnEdge,
      die: intUpTo(100, 2),
      outcomes: few(z.strictObject({ upTo: intUpTo(100, 1), effect: z.optional(plainEffectSchema) }), 10),
    }),
  ),
});
export type Effect = Stored<typeof effectSchema>;

/** An effect that is on a unit, with its DCs and amounts worked out. */
export const activeEffectSchema = z.object({
  name: z.string(),
  effect: effectSchema,
  /** The id of its user, and the name of the action that it came from. The players are not told of a hidden user. */
  by: z.optional(id),
  action: z.string(),
  /** The level of the spell that it came from. */
  level: z.optional(intUpTo(9)),
  magical: z.optional(z.boolean()),
  /** A save that ends it leaves the bearer proof against its action. */
  immuneAfterSave: z.optional(z.boolean()),
  /** It ends with that action's upkeep, as when its user stops concentrating. */
  concentration: z.optional(z.boolean()),
  ends: z.optional(z.object({ unit: id, at: turnEdge, round: z.int() })),
  /**
   * `upkeep` lies on the user for as long as the action goes on, and `immunity` on a creature that is proof against it.
   * An `order` is an officer's, and lies on its ship.
   */
  role: z.optional(z.enum(["upkeep", "immunity", "order"])),
  /** It came about unseen, so the players are not told of it. */
  secret: z.optional(z.boolean()),
  /** The option with which an upkeep's action was used. */
  option: z.optional(z.string()),
  /** An upkeep that is there only for its effects, and ends with the last of them. */
  endsWithEffects: z.optional(z.boolean()),
  maxHpLoss: z.optional(count),
  /** The repeated saves so far, where they are counted. */
  tally: z.optional(z.object({ successes: count, failures: count })),
});
export type ActiveEffect = Stored<typeof activeEffectSchema>;
