import {
  type Battery,
  DAMAGE_TYPES,
  type Design,
  MAX_EXTRA_ROLLS,
  MAX_RANGE_FEET,
  type Unit,
} from "../../battle/unit.ts";
import { readDiceTerms } from "../../dice/damage-notation.ts";
import { formatDice } from "../../dice/notation.ts";
import { isRefusal, type Refusal, refuse } from "../refusal.ts";
import { bookOf, isAnimal, type Scene } from "../rulebook.ts";
import type { ExtraWeapon, WrittenWeapon } from "../types/extra-weapon.ts";
import { ownBatteries } from "../units/parts.ts";
import { capitalised, unhyphenated } from "../words.ts";
import { MAX_EXTRA_WEAPONS } from "./weapon-limits.ts";

/** What a weapon has where nothing else is said. */
export const PLAIN_WEAPON: ExtraWeapon = {
  name: "New weapon",
  arc: "all",
  count: 1,
  attack: 6,
  range: 120,
  longRange: null,
  damage: "3d10 bludgeoning",
  crew: 1,
  reload: 1,
  shots: null,
  ac: 15,
  hp: 50,
  drawnAs: "cannon",
  lobs: false,
  holds: false,
};

export const STOCK_WEAPONS: readonly ExtraWeapon[] = [
  { ...PLAIN_WEAPON, name: "Cannon", range: 300, damage: "8d10 bludgeoning", crew: 3, reload: 2, ac: 19, hp: 75 },
  { ...PLAIN_WEAPON, name: "Swivel gun", range: 60, damage: "4d6 piercing", ac: 17, hp: 20, drawnAs: "swivel-gun" },
  {
    ...PLAIN_WEAPON,
    name: "Harpoon",
    range: 60,
    longRange: 180,
    damage: "3d8 piercing",
    crew: 2,
    reload: 2,
    shots: 4,
    drawnAs: "harpoon",
    holds: true,
  },
];

/** The name as an order gives it. */
export function kindNamed(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replaceAll(/[ _\p{Pd}]/gu, "-");
}

function batteryFor(written: ExtraWeapon): Battery | Refusal {
  const { name, arc, count, attack, range, longRange, crew, reload, shots, ac, hp, drawnAs, lobs, holds } = written;
  const terms = readDiceTerms(written.damage, DAMAGE_TYPES);
  if ("problem" in terms) return refuse(`The damage of ${name} cannot be "${written.damage}". ${terms.problem}`);
  const [main, ...more] = terms.map(({ amount, type }) => ({ amount, type: type ?? "bludgeoning" }));
  if (!main || more.length > MAX_EXTRA_ROLLS)
    return refuse(`The damage of ${name} must be 1 to ${MAX_EXTRA_ROLLS + 1} rolls, such as 4d10 bludgeoning.`);
  const long = longRange ?? Math.min(MAX_RANGE_FEET, 4 * range);
  if (long < range) return refuse(`The long range of ${name} cannot be less than its range of ${range} ft.`);
  return {
    weapon: {
      kind: kindNamed(name),
      style: "siege",
      bonus: attack,
      range: { least: 0, normal: range, long },
      damage: main.amount,
      damageType: main.type,
      ...(more.length > 0 && { extraDamage: more }),
      lobs,
      actions: reload,
      ac,
      hp,
    },
    arc,
    count,
    extra: { crew, drawnAs, ...(shots !== null && { shots: shots * count }), ...(holds && { holds }) },
  };
}

export function extraWeaponsOf({ batteries }: Design): ExtraWeapon[] {
  return batteries.flatMap(({ weapon, arc, count, extra }): ExtraWeapon[] => {
    if (!extra) return [];
    const { kind, bonus, range, damage, damageType, extraDamage = [], actions, ac, hp, lobs } = weapon;
    const rolls = [{ amount: damage, type: damageType }, ...extraDamage];
    return [
      {
        name: capitalised(unhyphenated(kind)),
        arc,
        count,
        attack: bonus,
        range: range.normal,
        longRange: range.long === 4 * range.normal ? null : range.long,
        damage: rolls.map(({ amount, type }) => `${formatDice(amount)} ${type}`).join(" + "),
        crew: extra.crew,
        reload: actions,
        shots: extra.shots === undefined ? null : Math.ceil(extra.shots / count),
        ac,
        hp,
        drawnAs: extra.drawnAs,
        lobs,
        holds: extra.holds ?? false,
      },
    ];
  });
}

/** The stat block with these in place of any extra weapons that it had. They come after its book's own. */
export function withExtraWeapons(design: Design, weapons: readonly ExtraWeapon[]): Design | Refusal {
  if (weapons.length > MAX_EXTRA_WEAPONS) return refuse(`A vehicle takes at most ${MAX_EXTRA_WEAPONS} extra weapons.`);
  const batteries = ownBatteries(design);
  for (const written of weapons) {
    const battery = batteryFor(written);
    if (isRefusal(battery)) return battery;
    const namesakes = batteries.filter(({ weapon }) => weapon.kind === battery.weapon.kind);
    if (namesakes.some(({ extra }) => !extra))
      return refuse(`It has a ${written.name.toLowerCase()} of its own, so an extra weapon needs another name.`);
    if (namesakes.some(({ arc }) => arc === battery.arc))
      return refuse(`${written.name} is mounted twice in one arc. Raise its count, or change its name or arc.`);
    batteries.push(battery);
  }
  return { ...design, batteries };
}

export function canMountWeapons(scene: Scene, unit: Unit): boolean {
  return !!bookOf(scene, unit).ship && !isAnimal(scene, unit);
}

/** The unit's stat block with these mounted too. */
export function withWrittenWeapons(scene: Scene, unit: Unit, given: readonly WrittenWeapon[]): Design | Refusal {
  if (!canMountWeapons(scene, unit)) return refuse("Only a vehicle can mount extra weapons.");
  const weapons = extraWeaponsOf(unit.design);
  for (const written of given) {
    const stock = STOCK_WEAPONS.find(({ name }) => kindNamed(name) === kindNamed(written.name));
    const missing = stock ? undefined : (["attack", "range", "damage"] as const).find((key) => !(key in written));
    if (missing) return refuse(`${written.name} is no stock weapon, so it needs its "${missing}".`);
    // A range of the GM's own brings its own long range.
    weapons.push(Object.assign({}, stock ?? PLAIN_WEAPON, written.range ? { longRange: null } : {}, written));
  }
  return withExtraWeapons(unit.design, weapons);
}
