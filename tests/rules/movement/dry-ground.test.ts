import { describe, expect, it } from "vitest";
import { battleOf, ship } from "../../helpers/battle.ts";
import { monster, swimmer } from "../../helpers/crew.ts";

const to = (x, y) => ({ to: { x, y } });

describe("on foot", () => {
  it.each(["land", "sand", "road", "woods"])("a person walks on %s at full speed", (ground) => {
    const table = battleOf({ ground, units: [swimmer("Ada", 0, 0)] }).do("walk", to(6, 0));
    expect(table.lastLog).toBe("Ada walks 30 ft.");
  });

  it("a harpooned person walks no farther than the chain", () => {
    const table = battleOf({ ground: "sand", units: [swimmer("Ada", 3, 0), ship("Gig", "cart", { x: -3 })] });
    table.timeline = { ...table.timeline, battle: { ...table.battle, tethers: [{ by: "Gig", on: "Ada", feet: 20 }] } };
    expect(table.refusal("walk", to(4, 3))).toBeNull();
    expect(table.refusal("walk", to(5, 0))).toMatch(/cannot get there/);
  });

  it("a sea monster keeps off the sand", () => {
    const terrain = [{ kind: "sand", x: 4, y: -20, width: 20, height: 40 }];
    const table = battleOf({ terrain, units: [monster("Jaws", "giant-shark")] });
    expect(table.refusal("walk", to(3, 0))).toMatch(/cannot get there/);
  });

  it("a person steps from a boat to the bank", () => {
    const terrain = [{ kind: "road", x: -5, y: 1, width: 20, height: 4 }];
    const table = battleOf({ terrain, units: [swimmer("Ada", 0, 0), ship("Gig", "rowboat")] }).do("walk", to(0, 2));
    expect(table.lastLog).toBe("Ada gets off and walks 10 ft.");
    expect(table.unit().aboard).toBeNull();
  });
});
