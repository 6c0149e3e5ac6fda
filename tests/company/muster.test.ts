import { describe, expect, it } from "vitest";
import { isAshore } from "../../src/battle/spatial-queries.ts";
import { link, linkOrder, updateCopy } from "../../src/company/battles/link.ts";
import { copyOf, musterCompany } from "../../src/company/battles/muster.ts";
import { recruit } from "../../src/company/recruit.ts";
import { dismiss, enlist, post } from "../../src/company/roster.ts";
import { footprint } from "../../src/grid/hull.ts";
import { obstaclesIn } from "../../src/rules/movement/obstacles.ts";
import { battleOf, ship } from "../helpers/battle.ts";
import { accepted, companyOf, member, RULES, smallCompany } from "../helpers/company.ts";
import { act, changed, end, fight, send, setUp } from "../helpers/homecoming.ts";
import { hero } from "../helpers/party.ts";
import { reloaded } from "../helpers/saves.ts";

const gulls = smallCompany();
const [gull, ada, bram] = gulls.units;
const FOE = ship("foe", "sloop", { side: "blue" });
const update = (table, company) => act(table, (tx) => updateCopy(tx, company, RULES) && null);

describe("a company that goes into a battle", () => {
  it.each([5, 60])("arrives in mid-fight at %i ft, at its posts and with fresh initiative", (scale) => {
    const table = battleOf({ units: [FOE, ship("other", "sloop", { side: "green", y: 40 })] });
    if (scale === 60) table.give({ do: "scale", scale });
    const before = table.battle;
    send(table, gulls);
    expect(table.unit(ada.id)).toMatchObject({ aboard: ada.aboard, side: "company" });
    expect(table.unit(bram.id)).toMatchObject({ aboard: bram.aboard, office: "bosun" });
    expect(gulls.units.map(({ id }) => table.unit(id).initiative)).not.toContain(null);
    expect(obstaclesIn(table.scene, table.unit(gull.id), footprint(table.unit(gull.id)))).toEqual([]);
    expect(table.battle.secrets.players).toEqual(["company"]);
    expect(reloaded(table.timeline).battle).toEqual(table.battle);
    expect(table.undo().battle).toEqual(before);
  });

  it("takes the players' side and the battle's pace, with its slots as they stand", () => {
    const worn = changed(changed(gulls, "Gull", { hp: gull.hp - 100 }), "Bram", { hp: 7, spent: { "slot 1": 3 } });
    const table = setUp({ settings: { hullPoints: "half" } }).give({ do: "secrets", secrets: { players: ["red"] } });
    send(table, worn);
    expect(table.unit(gull.id)).toMatchObject({ side: "red", hp: (gull.hp - 100) / 2, initiative: null });
    expect(table.unit(bram.id)).toMatchObject({ hp: 7, spent: { "slot 1": 3 } });
  });

  it("cannot be added twice, nor beside another company", () => {
    const { scene } = send(setUp(), gulls);
    expect(musterCompany(scene, gulls)).toEqual({ refused: "The Gulls is in this battle already." });
    expect(musterCompany(scene, { ...gulls, id: "other" })).toEqual({ refused: "Another company is in this battle." });
  });

  it("puts ships on water, and wagons and walkers on land", () => {
    const company = companyOf([ship("Gull", "sloop"), ship("Wain", "wagon"), hero("Cy", "red", 0)]);
    const table = setUp({ terrain: [{ kind: "land", x: -40, y: -40, width: 80, height: 80 }] });
    send(table, company, { at: { x: 30, y: 0 } });
    expect(table.battle.units.map((unit) => isAshore(table.battle, unit))).toEqual([false, true, true]);
  });

  it("leaves a ship behind where there is no water, and the dead anywhere", () => {
    const table = send(setUp({ ground: "land" }), changed(gulls, "Bram", { hp: 0, conditions: ["dead"] }));
    expect(table.battle.units).toMatchObject([{ name: "Ada", aboard: null }]);
    expect(table.lastLog).toContain("no place for Gull");
  });

  it("does not pass its link on to a pasted copy", () => {
    const table = send(setUp(), gulls);
    const { units, chart, settings } = table.battle;
    table.give({ do: "paste", clipping: { units, scale: chart.scale, settings }, at: { x: 0, y: 50 } });
    expect(table.battle.units.filter(({ memberId }) => memberId)).toHaveLength(3);
  });
});

describe("a prepared battle", () => {
  it("takes the company as it now is, and keeps what the GM has done in set-up", () => {
    const table = send(setUp(), gulls).damage(gull.id, 100).damage(ada.id, 5);
    const pose = table.pose(gull.id);
    update(table, changed(changed(gulls, "Gull", { hp: gull.hp - 200, name: "Mew" }), "Ada", { hp: 30 }));
    expect(table.unit(gull.id)).toMatchObject({ ...pose, name: "Mew", hp: gull.hp - 300 });
    expect(table.unit(ada.id)).toMatchObject({ hp: 25, aboard: ada.aboard });
    expect(reloaded(table.timeline).battle).toEqual(table.battle);
  });

  it("gains a new ship with those posted to her, loses who has left, and does not fetch whom the GM sent away", () => {
    const table = send(setUp(), gulls).give({ do: "remove", unit: bram.id });
    let company = accepted(enlist(changed(gulls, "Bram", { hp: 9 }), { ...gull, name: "Mew" }));
    company = accepted(dismiss(accepted(post(company, RULES, ada.id, member(company, "Mew").id)), RULES, gull.id));
    expect(update(table, company).battle.units).toMatchObject([
      { name: "Ada", aboard: { ship: member(company, "Mew").id } },
      { name: "Mew" },
    ]);
  });

  it("brings nobody else to a unit that was only linked", () => {
    const table = setUp({ units: [ship("own", "sloop")] });
    table.give(linkOrder(table.scene, gulls, new Map([["own", gull.id]])));
    update(table, changed(changed(gulls, "Ada", { hp: 1 }), "Gull", { hp: 300 }));
    expect(table.battle.units).toMatchObject([{ id: "own", hp: 300 }]);
  });

  it("does not take a post whose keys were saved in another order for a new one", () => {
    const table = send(setUp(), gulls);
    const moved = { ...ada.aboard, x: ada.aboard.x + 1 };
    act(table, (tx) => tx.changeUnit(table.unit(ada.id), { aboard: moved }) ?? null);
    const reordered = Object.fromEntries(Object.entries(ada.aboard).toReversed());
    update(table, changed(gulls, "Ada", { hp: 9, aboard: reordered }));
    expect(table.unit(ada.id)).toMatchObject({ hp: 9, aboard: moved });
  });

  it("seats the company in a ship of its own that is there already", () => {
    const table = act(setUp({ units: [ship("own", "sloop")] }), (tx) => link(tx, gulls, new Map([["own", gull]])));
    expect(copyOf(send(table, gulls).battle, ada.id)?.aboard).toEqual({ ...ada.aboard, ship: "own" });
  });
});

it("does not let a prize join a second time from the battle's map", () => {
  const table = fight(gulls, [FOE]).edit("foe", { surrendered: true });
  const join = (company) => recruit(company, RULES, table.scene, [table.unit("foe")]);
  expect(join(gulls)).toHaveProperty("company");
  expect(join(end(gulls, table))).toEqual({ refused: expect.stringContaining("joined the company already") });
});
