import type { Battery, DamageType, Size, Weapon } from "../../battle/unit.ts";
import { dice, type Dice } from "../../dice/notation.ts";
import type { AmmoKind, Skimmer, SkimmerDesign, SkimmerWeaponKind } from "./schema.ts";

export interface Ammunition {
  readonly name: string;
  /** In gold and pounds, each. */
  readonly price: number;
  readonly weight: number;
  /** The shots that are carried for each weapon, unless the GM says. */
  readonly defaultShots: number;
  readonly damageType?: DamageType;
}

function flask(name: string, damageType: DamageType): Ammunition {
  return { name: `${name} shatterflask`, price: 100, weight: 10, defaultShots: 2, damageType };
}

export const AMMUNITION: Readonly<Record<AmmoKind, Ammunition>> = {
  "crossbow-bolts": { name: "crossbow bolt", price: 1 / 20, weight: 1.5 / 20, defaultShots: 20 },
  bolts: { name: "bolt", price: 5, weight: 10, defaultShots: 10 },
  harpoons: { name: "harpoon", price: 100, weight: 20, defaultShots: 1 },
  "flechette-flasks": flask("flechette", "piercing"),
  "thunder-flasks": flask("thunder", "thunder"),
  "fire-flasks": flask("fire", "fire"),
  "fire-barrels": { name: "fire barrel", price: 150, weight: 20, defaultShots: 4 },
};

export interface SkimmerWeapon {
  readonly weapon: Weapon;
  /** A huge weapon takes two large mounts. A weapon has disadvantage against a target smaller than this. */
  readonly slot: Extract<Size, "medium" | "large" | "huge">;
  readonly price: number;
  readonly ammo: readonly [AmmoKind, ...AmmoKind[]];
  /** How much ammunition one shot uses. */
  readonly ammoPerShot: number;
}

type WeaponRow = readonly [
  slot: SkimmerWeapon["slot"],
  price: number,
  bonus: number | "blast",
  range: readonly [least: number, normal: number, long: number],
  damage: Dice,
  damageType: DamageType,
  ammo: SkimmerWeapon["ammo"],
  hp: number,
  ac: number,
  actions: number,
];

const BOLTS = ["bolts", "harpoons"] as const;
const FLASKS = ["flechette-flasks", "thunder-flasks", "fire-flasks"] as const;
const BLAST = { feet: 20, dc: 15 };

const WEAPON_TABLE: Readonly<Record<SkimmerWeaponKind, WeaponRow>> = {
  "dual-heavy-crossbows": ["medium", 200, 7, [0, 100, 400], dice(2, 10), "piercing", ["crossbow-bolts"], 30, 14, 2],
  "light-ballista": ["medium", 300, 6, [20, 120, 480], dice(3, 10), "piercing", BOLTS, 40, 15, 3],
  "arcane-thumper": ["medium", 500, "blast", [20, 180, 180], dice(5, 6), "piercing", FLASKS, 40, 15, 3],
  "heavy-ballista": ["large", 450, 8, [20, 240, 960], dice(5, 10), "piercing", BOLTS, 50, 15, 4],
  arcannon: ["large", 600, 6, [20, 600, 2400], dice(8, 10), "bludgeoning", BOLTS, 60, 18, 5],
  "alchemists-fire-launcher": ["large", 800, "blast", [20, 200, 200], dice(5, 10), "fire", ["fire-barrels"], 50, 16, 4],
  "dual-arcannons": ["huge", 1500, 8, [20, 800, 3200], dice(14, 10), "bludgeoning", BOLTS, 75, 19, 6],
};

export function weaponSpec(kind: SkimmerWeaponKind): SkimmerWeapon {
  const [slot, price, bonus, [least, normal, long], damage, damageType, ammo, hp, ac, actions] = WEAPON_TABLE[kind];
  const aim =
    bonus === "blast" ? { bonus: 0, blast: ammo === FLASKS ? { ...BLAST, creaturesOnly: true } : BLAST } : { bonus };
  const range = { least, normal, long };
  const weapon: Weapon = { kind, style: "siege", ...aim, range, damage, damageType, lobs: false, actions, ac, hp };
  return { weapon, slot, price, ammo, ammoPerShot: kind.startsWith("dual") ? 2 : 1 };
}

export function defaultWeapons(mounts: Pick<SkimmerDesign, "largeMounts" | "mediumMounts">): SkimmerWeaponKind[] {
  return [
    ...new Array<SkimmerWeaponKind>(mounts.largeMounts).fill("heavy-ballista"),
    ...new Array<SkimmerWeaponKind>(mounts.mediumMounts).fill("light-ballista"),
  ];
}

export function batteriesFor(weapons: readonly SkimmerWeaponKind[]): Battery[] {
  return weapons.map((kind) => ({ weapon: weaponSpec(kind).weapon, arc: "all", count: 1 }));
}

/** The mounts that its weapons ask for. */
export function mountsUsed({ state }: Skimmer): { medium: number; large: number } {
  const count = (slot: Size): number => state.weapons.filter((kind) => weaponSpec(kind).slot === slot).length;
  return { medium: count("medium"), large: count("large") + 2 * count("huge") };
}

export function defaultStock({ state }: Skimmer, ammo: AmmoKind): number {
  const users = state.weapons.map(weaponSpec).filter((each) => each.ammo.includes(ammo));
  return users.reduce((sum, { ammoPerShot }) => sum + ammoPerShot * AMMUNITION[ammo].defaultShots, 0);
}

export function stockOf(skimmer: Skimmer, ammo: AmmoKind): number {
  return skimmer.state[ammo] ?? defaultStock(skimmer, ammo);
}

export function hasShot(skimmer: Skimmer, kind: SkimmerWeaponKind, ammo: AmmoKind): boolean {
  return stockOf(skimmer, ammo) >= weaponSpec(kind).ammoPerShot;
}

/** What a weapon would fire now: what was chosen while that lasts, and then whatever is left. */
export function loadedAmmo(skimmer: Skimmer, kind: SkimmerWeaponKind): AmmoKind {
  const { ammo } = weaponSpec(kind);
  return [skimmer.state.loaded[kind] ?? ammo[0], ...ammo].find((each) => hasShot(skimmer, kind, each)) ?? ammo[0];
}

export function weaponLoadedWith(kind: SkimmerWeaponKind, ammo: AmmoKind): Weapon {
  const { weapon } = weaponSpec(kind);
  const { least, normal, long } = weapon.range;
  if (ammo === "harpoons") return { ...weapon, range: { least, normal: normal / 2, long: long / 2 } };
  return { ...weapon, damageType: AMMUNITION[ammo].damageType ?? weapon.damageType };
}
