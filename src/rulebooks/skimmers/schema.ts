import * as z from "zod/mini";
import { type Design, ROLES, SIZES, type Unit } from "../../battle/unit.ts";

export const WEAPON_KINDS = [
  "dual-heavy-crossbows",
  "light-ballista",
  "arcane-thumper",
  "heavy-ballista",
  "arcannon",
  "alchemists-fire-launcher",
  "dual-arcannons",
] as const;
export type SkimmerWeaponKind = (typeof WEAPON_KINDS)[number];

export const AMMO_KINDS = [
  "crossbow-bolts",
  "bolts",
  "harpoons",
  "flechette-flasks",
  "thunder-flasks",
  "fire-flasks",
  "fire-barrels",
] as const;
export type AmmoKind = (typeof AMMO_KINDS)[number];

export const UPGRADE_KINDS = [
  "reinforced-railing",
  "extra-seats",
  "iron-ram",
  "plated-hull",
  "ironwood-hull",
  "enchanted-hull",
  "adamantine-hull",
  "spoiler",
  "racing-stripes",
  "expanded-hold",
  "skimmer-bay",
] as const;
export type UpgradeKind = (typeof UPGRADE_KINDS)[number];

export const IRONWOOD_GAINS = ["hit-points", "constitution"] as const;
export const MAX_SPEED = 300;
export const MAX_COUNT = 1_000_000;

const count = z.int().check(z.gte(0), z.lte(MAX_COUNT));
const stock = z.nullable(count);

export const designSchema = z.object({
  summary: z.string(),
  tier: count,
  price: count,
  size: z.enum(SIZES),
  weight: count,
  cores: count,
  crew: count,
  passengers: count,
  speed: z.int().check(z.gte(0), z.lte(MAX_SPEED)),
  actions: count,
  /** Miles an hour, and miles a day. */
  pace: count,
  miles: count,
  ac: count,
  hp: count,
  threshold: count,
  cargo: count,
  mediumMounts: count,
  largeMounts: count,
  points: count,
  strength: count,
  dexterity: count,
  constitution: count,
  /** Agile and Modular have rules. Any other is a faction's secret. */
  special: z.nullable(z.string()),
});

export const stateSchema = z.object({
  weapons: z.array(z.enum(WEAPON_KINDS)),
  upgrades: z.array(z.enum(UPGRADE_KINDS)),
  ironwood: z.enum(IRONWOOD_GAINS),
  feature: z.nullable(z.string()),
  cores: count,
  wear: count,
  /** Its maximum hit points are halved. This follows `wear` a step behind, so that hit points are capped and not rescaled. */
  maxHpHalved: z.boolean(),
  passengers: count,
  cargo: count,
  /** `null` is the usual stock for its weapons. */
  "crossbow-bolts": stock,
  bolts: stock,
  harpoons: stock,
  "flechette-flasks": stock,
  "thunder-flasks": stock,
  "fire-flasks": stock,
  "fire-barrels": stock,
  /** The ammunition chosen, by the kind of weapon. */
  loaded: z.partialRecord(z.enum(WEAPON_KINDS), z.enum(AMMO_KINDS)),
  pilot: z.boolean(),
  captainWisdom: z.int(),
  proficiency: count,
  /** Where its people stood when it docked. */
  berthsBeforeDocking: z.array(
    z.object({ id: z.string(), x: z.int(), y: z.int(), role: z.enum(ROLES), captain: z.boolean() }),
  ),
  /** Actions taken this turn. */
  spent: count,
  /** What it has done with this turn's Move. */
  helm: z.nullable(z.enum(["moved", "evading"])),
  /** It has grappled, or worked at a grapple or chain, this turn. */
  usedGrappleAction: z.boolean(),
});

export type SkimmerDesign = Design & Readonly<z.infer<typeof designSchema>>;
export type Skimmer = Unit<SkimmerDesign, Readonly<z.infer<typeof stateSchema>>>;

export function isSkimmer(unit: Unit): unit is Skimmer {
  return unit.design.type.startsWith("skimmers/");
}
