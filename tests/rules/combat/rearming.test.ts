import { describe, expect, it } from "vitest";
import { extraWeaponsOf, STOCK_WEAPONS } from "../../../src/rules/armament/weapon-spec.ts";
import { battleOf, ship } from "../../helpers/battle.ts";

const [CANNON] = STOCK_WEAPONS;
const NINE = { name: "Long nine", arc: "starboard", attack: 6, range: 300, damage: "1d10", reload: 2, shots: 1 };
const FIRE = { at: "Skua", weapon: "long-nine" };
const MISS = { d20: 2 };

function duel(extraWeapons) {
  return battleOf({
    wind: { toward: "north" },
    units: [
      ship("Tern", "brigantine", { side: "red", extraWeapons }),
      ship("Skua", "brigantine", { y: 12, side: "blue" }),
    ],
  });
}

function rearm(table, change) {
  return table.give({ do: "rearm", unit: "Tern", weapons: change(extraWeaponsOf(table.unit("Tern").design)) });
}

describe("in a battle, the GM", () => {
  it("mounts a weapon that can fire at once, and reloads no other", () => {
    const table = duel([]).do("fire", { at: "Skua" }, MISS);
    rearm(table, () => [{ ...CANNON, arc: "starboard", count: 2 }]);
    expect(table.log.at(-1)).toBe("Tern mounts 2 cannons to starboard.");
    expect(table.do("fire", { at: "Skua" }, MISS).log.at(-1)).toBe("Tern fires 2 cannons at Skua: no hits.");
  });

  it("takes one weapon off, and the next keeps its damage, its reloading and its spent shots", () => {
    const table = duel([{ name: "Swivel gun" }, NINE]);
    table.do("fire", FIRE, MISS).damage("Tern", 7, { part: "long-nine" });
    rearm(table, (weapons) => weapons.slice(1));
    expect(table.log.at(-1)).toBe("Tern gives up 1 swivel gun.");
    expect(table.unit("Tern")).toMatchObject({ fired: [8], loading: [0, 0, 0, 0, 0, 0, 0, 0, 2] });
    expect(table.unit("Tern").partDamage).toEqual({ "long-nine-9": 7 });
    expect(table.refusal("fire", FIRE)).toBe("Tern has no ammunition left for its long nine.");
  });

  it("does not refill a weapon by renaming it, but by restocking", () => {
    const table = duel([NINE]);
    const restock = { do: "restock", unit: "Tern" };
    expect(table.refusal(restock)).toBe("Tern has all of its ammunition.");
    rearm(table.do("fire", FIRE, MISS).nextRound().nextRound(), ([nine]) => [{ ...nine, name: "Chaser" }]);
    const chaser = { at: "Skua", weapon: "chaser" };
    expect(table.refusal("fire", chaser)).toBe("Tern has no ammunition left for its chaser.");
    expect(table.give(restock).refusal("fire", chaser)).toBeNull();
  });
});
