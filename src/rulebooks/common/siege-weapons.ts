import type { Weapon } from "../../battle/unit.ts";
import { dice } from "../../dice/notation.ts";

export const BALLISTA: Weapon = {
  kind: "ballista",
  style: "siege",
  bonus: 6,
  range: { least: 0, normal: 120, long: 480 },
  damage: dice(3, 10),
  damageType: "piercing",
  lobs: false,
  actions: 3,
  ac: 15,
  hp: 50,
};

export const MANGONEL: Weapon = {
  kind: "mangonel",
  style: "siege",
  bonus: 5,
  range: { least: 60, normal: 200, long: 800 },
  damage: dice(5, 10),
  damageType: "bludgeoning",
  lobs: true,
  actions: 5,
  ac: 15,
  hp: 100,
};
