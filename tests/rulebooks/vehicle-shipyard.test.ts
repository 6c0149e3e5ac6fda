import { describe, expect, it } from "vitest";
import { vehicles } from "../../src/rulebooks/vehicles/book.ts";
import { shipyard } from "../../src/rulebooks/vehicles/shipyard.ts";
import { Transaction } from "../../src/rules/transaction.ts";
import { createUnit } from "../../src/rules/units/create-unit.ts";
import { battleOf, ship } from "../helpers/battle.ts";

const standard = (name) => vehicles.catalogue.find(({ type }) => type === `vehicles/${name}`);
const built = (name, changes): any =>
  Object.entries<any>(changes).reduce<any>(
    (design, [key, value]) => shipyard.withFigure(design, key, value),
    standard(name),
  );

function inYard(type, traits = {}) {
  const table = battleOf({ units: [ship("Gull", type, traits)] });
  const unit: any = table.unit("Gull");
  const quote = (id, values = {}): any => {
    const work = shipyard.downtimeJobs(table.scene, unit).find((each) => each.id === id);
    return work.quote({ ...Object.fromEntries(work.fields.map(({ key, value }) => [key, value])), ...values });
  };
  const after = (id, values = {}) => {
    const tx = new Transaction(table.scene, {});
    quote(id, values).perform(tx);
    return tx.latest(unit);
  };
  return { scene: table.scene, unit, quote, after };
}

describe("building", () => {
  it.each(vehicles.catalogue)("keeps a $name sound at both ends of every figure", (design) => {
    for (const figure of shipyard.figures(design) as any[]) {
      expect(shipyard.withFigure(design, figure.key, figure.value), figure.key).toMatchObject({ cost: design.cost });
      for (const value of figure.choices ?? (figure.kind === "flag" ? [true, false] : [figure.least, figure.most])) {
        const next: any = shipyard.withFigure(design, figure.key, value);
        if (next.refused === "A vehicle that creatures pull cannot have a ram.") continue;
        expect(vehicles.schemas.design.safeParse(next).error, figure.key).toBeUndefined();
        expect(shipyard.figures(next).find(({ key }) => key === figure.key).value).toBe(value);
        expect(next.cost).toMatch(/^[\d,]+ gp/);
      }
    }
  });

  it("derives hit points, threshold and AC by the book's formulas", () => {
    expect(built("wagon", { size: "huge", material: "metal", constitution: 18, dexterity: 8 })).toMatchObject({
      hp: 500,
      threshold: 16,
      ac: { atRest: 14, driven: 16 },
    });
    expect(built("wagon", { size: "small" })).toMatchObject({ hp: 15, threshold: 5 });
  });

  it("refuses a ram behind a team, and a figure out of range", () => {
    expect(built("wagon", { ram: true }).refused).toBe("A vehicle that creatures pull cannot have a ram.");
    expect(built("sloop", { across: 33 }).refused).toMatch(/multiple of 5/);
  });

  it("takes weapons off the main deck first", () => {
    const port = built("galleon", { "port-ballista": 5 }).batteries.filter(({ arc }) => arc === "port");
    expect(port).toMatchObject([{ count: 5, deck: "siege" }]);
  });

  it("prices each change from the standard vehicle, unless the builder names a price", () => {
    const { scene, unit } = inYard("wagon", { masterwork: true });
    const design = built("wagon", { length: 20, material: "metal", "aft-ballista": 1 });
    expect(design.cost).toBe("620 gp");
    expect(shipyard.bill(scene, { ...unit, design }).slice(0, -1)).toEqual([
      ["Standard wagon", "40 gp"],
      ["Space and hit points", "20 gp"],
      ["Material", "60 gp"],
      ["Weapons", "500 gp"],
      ["Masterwork", "124 gp"],
      ["Team", "50 gp"],
      ["Total", "794 gp"],
    ]);
    expect(built("longship", { price: 1234 }).cost).toBe("1,234 gp, Viaken only");
  });

  it("launches what was built: rowing once its sails are gone, or stuck if its team cannot pull it", () => {
    const launch = (type, changes): any => {
      const { scene, unit } = inYard(type);
      const kept = { ...unit, design: built(type, changes) };
      return [scene, createUnit(scene, { type: kept.design.type, x: 50, y: 0, facing: "east", traits: {}, kept })];
    };
    expect(launch("sloop", { sails: false, size: "huge" })[1]).toMatchObject({
      size: "huge",
      state: { propulsion: "oars" },
    });
    const [scene, wagon] = launch("wagon", { weight: 2701 });
    expect(vehicles.badges(scene, wagon)).toEqual(["Overloaded"]);
  });
});

describe("repairs", () => {
  it("by tools go at 10, 20 or 40 a day for each worker", () => {
    const { after, quote } = inYard("sloop", { hp: 1000 });
    expect(
      ["untrained", "proficient", "expert"].map((skill) => after("tools", { skill, days: 3, workers: 2 }).hp),
    ).toEqual([1060, 1120, 1240]);
    expect(quote("tools", { days: 99 }).chat).toBe(
      "@crafting spending 25 crafting days repairing Gull for 500 hp, proficient with carpenter's tools",
    );
    expect(inYard("carriage", { hp: 100 }).quote("tools").chat).toContain("smith's tools");
  });

  it("by Mending go at 25 a day, and stop a ship sinking", () => {
    const { after, quote } = inYard("sloop", { hp: 290 });
    expect(quote("mending", { days: 2 }).chat).toBe(
      "@crafting spending 2 crafting days repairing Gull with mending for 50 hp",
    );
    expect(after("mending")).toMatchObject({ hp: 315, conditions: [] });
  });

  it.each([
    ["chariot", 1, 50],
    ["wagon", 30, 105],
    ["wagon", 31, 150],
    ["glider", 100, 267],
    ["glider", 101, 351],
    ["sloop", 300, 675],
    ["sloop", 301, 801],
  ])("by the service take a %s from %i to %i in a week", (type, hp, mended) => {
    expect(inYard(type, { hp }).after("service").hp).toBe(mended);
  });

  it("by the service cost 10 gp a point, and quicken once it is not broken", () => {
    expect(inYard("sloop", { hp: 300 }).quote("service", { weeks: 2 }).chat).toBe(
      "@crafting spending 8750 gold repairing Gull for 875 hp using repair service",
    );
  });

  it("come at dawn to a magical vehicle, and never to a destroyed one", () => {
    expect(inYard("sloop", { hp: 0, magical: true }).after("dawn")).toMatchObject({ hp: 600, conditions: [] });
    expect(inYard("sloop", { hp: 600, magical: true }).quote("dawn").refused).toMatch(/only below 600/);
    expect(inYard("sloop", { hp: 0 }).quote("tools").refused).toMatch(/cannot be repaired/);
  });
});

describe("journeys", () => {
  it("go at a mile an hour for each 10 ft, with wind and current", () => {
    const { quote } = inYard("sloop");
    expect(quote("travel", { wind: "with", current: 10 }).lines.slice(1)).toEqual([
      "5 miles an hour, and 40 a day.",
      "100 miles: 20 hours, over 3 days.",
    ]);
    expect(quote("travel", { propulsion: "oars", current: -30 }).refused).toMatch(/gets nowhere/);
  });

  it("tire rowers out in half an hour's sprint", () => {
    expect(inYard("galley").quote("sprint", { minutes: 60 }).lines).toEqual([
      "5 miles in 30 minutes.",
      "The rowers end with 2 levels of exhaustion, and cannot row.",
    ]);
  });

  it("carry a glider 30 ft for each 5 ft of height", () => {
    expect(inYard("glider").quote("glide", { height: 100 }).lines).toEqual(["600 ft in 20 rounds, with no updraft."]);
  });
});
