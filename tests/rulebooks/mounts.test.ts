import { describe, expect, it } from "vitest";
import { dice } from "../../src/dice/notation.ts";
import { restoreTimeline, saveText } from "../../src/formats/save/save-file.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { previewOf } from "../../src/view/orders/preview.ts";
import { turnView } from "../../src/view/panels/turn-view.ts";
import { battleOf, ship } from "../helpers/battle.ts";
import { onLand, person, ride } from "../helpers/mounts.ts";

const ines = person("Ines", { aboard: "Blaze", x: 1, y: 0, captain: true, dexterity: 14, ranged: "1d6" });
const odo = person("Odo", { aboard: "Blaze", x: 0, y: 0, ranged: "1d6" });
const foe = person("Foe", { side: "blue", x: 8, y: 8, ranged: "1d6" });
const mounted = (...more) => onLand(ride("Blaze", "horse"), ines, ...more);
const labels = ({ scene }) => turnView(scene).choices.map(({ label }) => label);

describe("a mount's move", () => {
  it("goes in legs, turning freely, up to its speed", () => {
    const table = mounted().do("move", { distance: 20, turn: "port", after: 20 });
    table.do("move", { distance: 30, turn: "about", after: 10 });
    expect(table.pose("Blaze")).toEqual({ x: 4, y: 2, facing: "south" });
    expect(table.refusal("move", { distance: 15 })).toMatch(/at most 10 ft/);
    expect(table.do("move").refusal("move")).toBe("Blaze has no movement left.");
  });

  it("is shared with the main rider, who can act between two legs", () => {
    const table = onLand(ride("Blaze", "horse"), foe, ines).do("move", { distance: 20 }).end();
    expect(table.battle.active).toBe("Ines");
    table.do("fire", { at: "Foe" }).do("steer");
    expect(table.refusal("sprint")).toBe("Ines has acted this round, so Blaze cannot sprint.");
    expect(table.do("move").unit("Blaze").x).toBe(12);
    expect(table.end().battle).toMatchObject({ active: "Foe", round: 1 });
  });

  it("cannot be taken up again once it is spent", () => {
    expect(mounted().do("move").end().do("dodge").refusal("steer")).toBe("Blaze cannot move again this round.");
  });

  it("puts its first rider in charge, and keeps the other still", () => {
    const table = onLand(ride("Blaze", "horse"), foe, { ...ines, captain: false }, odo).end();
    expect(table.unit()).toMatchObject({ id: "Ines", aboard: { captain: true } });
    table.end().end();
    expect(table.refusal("walk", { to: { x: 0, y: 1 } })).toBe("Odo is an extra rider, and cannot move.");
    expect(table.refusal("fire", { at: "Foe" })).toBeNull();
  });

  it("stops at water, which shakes the rider but throws nobody about", () => {
    const terrain = [{ kind: "water", x: 6, y: -9, width: 4, height: 20 }];
    const table = battleOf({ ground: "land", terrain, units: [ride("Blaze", "horse"), ines] });
    table.do("move", {}, { d20: 14 });
    expect(table.unit("Blaze")).toMatchObject({ x: 4, hp: 12 });
    expect(table.log.slice(-2)).toEqual(["Blaze runs into the water.", "Ines stays in the saddle."]);
    expect(table.refusal("move", { distance: 5, turn: "about" })).toMatch(/has made its move/);
  });

  it("banks its feet at epic scale, where a rider can still fall", () => {
    const units = [ride("Blaze", "mule"), person("Ines", { aboard: "Blaze" })];
    const table = battleOf({ ground: "land", scale: 60, units }).do("sprint", {}, { d20: 20, d4: 2 });
    expect(table.unit("Blaze").x).toBe(1);
    expect(table.unit("Ines")).toMatchObject({ x: 1, aboard: null, hp: 18 });
  });
});

describe("a sprint", () => {
  it("is twice the speed in all, and each rider saves at its end", () => {
    const table = mounted(odo).do("move", { distance: 20 });
    expect(previewOf(table.scene, { do: "sprint", unit: "Blaze" }).remarks[0].text).toMatch(/Ines 30% and Odo 50%/);
    table.do("sprint", {}, { d20: [14, 11], d4: 3 });
    expect(table.unit("Blaze").x).toBe(24);
    expect(table.unit("Ines")).toMatchObject({ hp: 20, aboard: { ship: "Blaze" } });
    expect(table.unit("Odo")).toMatchObject({ hp: 17, aboard: null });
    expect(table.unit("Odo").x).toBeGreaterThanOrEqual(23);
  });

  it("leaves its riders no action until the next round", () => {
    const table = mounted(foe).do("sprint", { distance: 10 }, { d20: 1 }).end();
    const barred = "Blaze has sprinted this round, so Ines cannot act.";
    expect(table.refusal("fire", { at: "Foe" })).toBe(barred);
    expect(table.refusal("dodge")).toBe(barred);
    expect(turnView(table.scene).holdsFire).toBe(barred);
    expect(table.nextRound().end().refusal("fire", { at: "Foe" })).toBeNull();
  });

  it("leaves its riders no opportunity attack", () => {
    const table = onLand(ride("Blaze", "horse"), ines, { ...foe, x: 4, y: -1 });
    table.do("sprint", { distance: 10 }, { d20: 1 }).end().end();
    expect(table.do("walk", { to: { x: 4, y: -4 } }).lastLog).not.toMatch(/opportunity/);
  });

  it("is barred once an extra rider has acted", () => {
    const table = onLand(odo, ride("Blaze", "horse"), ines).do("dodge").end();
    expect(table.refusal("sprint")).toBe("Odo has acted this round, so Blaze cannot sprint.");
    expect(table.nextRound().end().refusal("sprint")).toBeNull();
  });
});

describe("mounting", () => {
  const afoot = person("Ines", { x: 2, y: 0 });
  const saddle = { to: { x: 1, y: 0 } };

  it("takes the action of both, and makes a main rider", () => {
    const table = onLand(afoot, ride("Blaze", "horse"));
    expect(labels(table)).toContain("Get on Blaze");
    expect(table.do("walk", saddle).unit("Ines").aboard).toMatchObject({ ship: "Blaze", captain: true });
    expect(table.refusal("dodge")).toBe("Ines has no action left.");
    expect(table.end().refusal("sprint")).toBe("Ines has acted this round, so Blaze cannot sprint.");
    expect(table.refusal("fire", { at: "Ines" })).toBe("Blaze has used its action this round.");
    expect(table.refusal("move")).toBeNull();
  });

  it("needs a saddle, and a mount with its action", () => {
    expect(onLand(afoot, ride("Blaze", "horse", { saddled: false })).refusal("walk", saddle)).toMatch(/no saddle/);
    expect(
      onLand(ride("Blaze", "horse"), afoot).do("fire", { at: "Ines" }, { d20: 1 }).end().refusal("walk", saddle),
    ).toMatch(/used its action/);
  });

  it("wins over a loose horse", () => {
    const table = onLand(afoot, ride("Blaze", "horse", { side: "blue" })).do("walk", saddle);
    expect(table.unit("Blaze").side).toBe("red");
  });

  it("seats two on a pony's one square, and no third", () => {
    const others = [person("Odo", { x: 1, y: 0 }), person("Pia", { x: 1, y: 1 })];
    const table = onLand(...others, ride("Dot", "pony"), person("Ines", { aboard: "Dot" }));
    const to = { x: 0, y: 0 };
    expect(table.do("walk", { to }).unit("Odo").aboard).toMatchObject({ ship: "Dot" });
    expect(table.end().refusal("walk", { to })).toBe("Dot has no seat left.");
  });

  it("costs the same to undo", () => {
    const table = mounted().end();
    expect(table.do("walk", { to: { x: 2, y: 0 } }).unit("Ines").aboard).toBeNull();
    expect(table.refusal("dodge")).toBe("Ines has no action left.");
    expect(
      table
        .undo()
        .do("dodge")
        .refusal("walk", { to: { x: 2, y: 0 } }),
    ).toBe("Ines has no action left.");
  });
});

describe("a mount under attack", () => {
  it("is always hit, apart from its rider", () => {
    const table = onLand(foe, ride("Blaze", "horse"), ines).do("fire", { at: "Blaze" }, { d20: 1, d6: 5 });
    expect([table.unit("Blaze").hp, table.unit("Ines").hp]).toEqual([7, 20]);
  });

  it("dodges by an AGI save, which tests its rider even when it is made", () => {
    const table = mounted(foe).do("dodge").end().end();
    expect(previewOf(table.scene, { do: "fire", unit: "Foe", at: "Blaze" }).aim.hit).toBeCloseTo(0.6);
    table.do("fire", { at: "Blaze" }, { d20: [8, 15], d4: 4 });
    expect(table.unit("Blaze").hp).toBe(12);
    expect(table.unit("Ines")).toMatchObject({ hp: 16, aboard: null });
  });

  it("shakes its rider by any AGI save, and by no other", () => {
    const save = (ability) => mounted().give({ do: "save", unit: "Blaze", ability, dc: 10 }, { d20: 20 });
    expect(save("dexterity").unit("Ines").aboard).toBeNull();
    expect(save("strength").unit("Ines").aboard).not.toBeNull();
  });

  it("drops a rider who cannot hold on, in any danger", () => {
    const table = mounted().edit("Ines", { stunned: true });
    expect(table.do("danger", {}, { d20: 1 }).unit("Ines").aboard).toBeNull();
    expect(table.refusal("danger")).toBe("Nobody is riding Blaze.");
  });

  it("throws its riders when it dies", () => {
    const table = mounted(odo);
    table.give({ do: "damage", unit: "Blaze", amount: dice(0, 1, 12), type: "fire" }, { d20: 12, d4: 1 });
    expect(table.battle.units.map(({ hp, aboard }) => [hp, aboard])).toEqual([
      [0, null],
      [20, null],
      [19, null],
    ]);
  });

  it("neither grapples nor is grappled by a hull", () => {
    const table = onLand(ride("Blaze", "horse"), ship("Gull", "keelboat", { y: 2 }));
    expect(labels(table)).toEqual(["Move", "Sprint", "Dodge", "Danger"]);
    expect(table.refusal("grapple", { at: "Gull" })).toMatch(/no crew/);
    expect(table.end().refusal("grapple", { at: "Blaze" })).toMatch(/nothing to hold/);
  });
});

describe("a character's helm", () => {
  it("offers a shove at every neighbour, and keeps Extra action last", () => {
    const foes = [0, 1, 2].map((x) => person(`Foe ${x}`, { side: "blue", x, y: 1 }));
    const table = onLand(person("Ines", { x: 1, y: 0 }), ...foes);
    expect(labels(table).filter((label) => label.startsWith("Shove"))).toHaveLength(3);
    const before = labels(table);
    expect(labels(table.do("dodge"))).toEqual(before);
    expect(turnView(table.scene).switches.at(-1)).toMatchObject({ label: "Extra action", refusal: null });
  });
});

it("saves and restores a battle of riders, carts and boats", () => {
  const table = mounted(odo, ride("Coach", "coach", { y: 9 }), ride("Tern", "sailing-boat", { y: 20 }));
  table.do("sprint", {}, { d20: 12 }).nextRound();
  expect(restoreTimeline(JSON.parse(saveText(table.timeline)), BOOKS).battle).toEqual(table.battle);
});
