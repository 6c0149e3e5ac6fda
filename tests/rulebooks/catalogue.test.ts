import { expect, it } from "vitest";
import { SHIPS } from "../../src/rulebooks/vehicles/catalogue-ships.ts";
import { CATALOGUE } from "../../src/rulebooks/vehicles/catalogue.ts";
import { modifier } from "../../src/rules/combat/d20.ts";

/** Beam × length | Str/Dex/Con | sails across/into/with × crew | oars × crew | current | passengers | weapons */
const FIGURES = {
  Barge: "30×60 | 18/6/14 | - | 20×13 | 30 | 30 | -",
  Brigantine: "20×80 | 20/6/18 | 45/15/60×31 | - | 30 | 20 | port 4b, starboard 4b",
  Caravel: "20×60 | 16/7/18 | 30/15/50×21 | - | 30 | 10 | port 2b, starboard 2b",
  Carrack: "25×90 | 24/4/22 | 20/10/40×51 | - | 20 | 30 | aft 1m, fore 1m, port 4b, starboard 4b",
  Cutter: "20×60 | 16/8/17 | 40/15/60×1 | 20×9 | 30 | 6 | fore 1b, port 1b, starboard 1b",
  Frigate: "25×80 | 22/4/20 | 25/15/40×61 | - | 30 | 60 | aft 2b, fore 1m, port 4b, starboard 4b",
  Galleon: "35×120 | 28/4/25 | 25/10/45×101 | - | 20 | 150 | aft 1m, fore 2m, port 10b, starboard 10b",
  Galley: "25×130 | 24/6/20 | 30/15/40×31 | 50×81 | 30 | 40 | aft 1m, fore 1m, port 2b, starboard 2b",
  Keelboat: "20×50 | 16/8/13 | 25/15/35×2 | 20×9 | 40 | 4 | fore 1b",
  Longship: "15×70 | 20/6/17 | 45/15/75×41 | 20×41 | 30 | 100 | -",
  "Man-of-war": "40×160 | 32/4/26 | 20/10/40×81 | - | 20 | 300 | aft 2m, all 1m, fore 3m, port 22b, starboard 22b",
  Rowboat: "5×10 | 11/8/11 | - | 15×2 | 40 | 2 | -",
  Sloop: "20×40 | 14/8/15 | 30/15/40×1 | 20×9 | 40 | 5 | fore 1b",
};

function figuresOf({ beam, length, scores, sails, oars, current, passengers, batteries }) {
  const mounts = new Map();
  for (const { arc, weapon, count } of batteries)
    mounts.set(arc, { kind: weapon.kind[0], count: count + (mounts.get(arc)?.count ?? 0) });
  return [
    `${beam}×${length}`,
    `${scores.strength}/${scores.dexterity}/${scores.constitution}`,
    sails ? `${sails.across}/${sails.into}/${sails.with}×${sails.crew}` : "-",
    oars ? `${oars.speed}×${oars.crew}` : "-",
    current,
    passengers,
    [...mounts]
      .map(([arc, { kind, count }]) => `${arc} ${count}${kind}`)
      .sort()
      .join(", ") || "-",
  ].join(" | ");
}

it("has the thirteen water vehicles, figure for figure", () => {
  expect(Object.fromEntries(SHIPS.map((design) => [design.name, figuresOf(design)]))).toEqual(FIGURES);
  expect(CATALOGUE.filter(({ ram }) => ram).map(({ name }) => name)).toEqual(["Galley"]);
});

it.each(SHIPS)("gives the $name the armour, hit points and threshold that its scores and size imply", (design) => {
  const { dexterity, constitution } = design.scores;
  expect(design).toMatchObject({
    ac: { atRest: 10 + modifier(constitution), driven: 13 + modifier(constitution) + modifier(dexterity) },
    ...(design.name === "Rowboat"
      ? { size: "large", hp: 150, threshold: 8 }
      : { size: "gargantuan", hp: 1500, threshold: 14 }),
  });
});

/** Size | beam × length | Str/Dex/Con | AC | hit points/threshold | least team | passengers | cargo | weight | cost */
const OTHERS = {
  Airship: "gargantuan wood | 30×90 | 16/8/14 | 12/14 | 1500/14 | - | 20 | 2000 | - | 140,000 gp",
  Carriage: "large metal | 10×17 | 14/13/14 | 12/16 | 150/13 | 6/2 | 5 | 200 | 600 | 100 gp",
  Cart: "large wood | 5×10 | 11/8/12 | 11/13 | 150/8 | 2/1 | 1 | 300 | 200 | 15 gp",
  Chariot: "medium wood | 5×17 | 11/15/13 | 11/16 | 50/5 | 2/1 | 0 | 0 | 200 | 120 gp",
  Glider: "huge metal | 25×15 | 12/12/14 | 12/16 | 500/16 | - | 0 | 0 | 50 | 2,500 gp",
  "Heavy Chariot": "large metal | 10×10 | 13/14/14 | 12/15 | 150/13 | 4/2 | 1 | 0 | 200 | 250 gp",
  "Heavy Wagon": "large metal | 10×15 | 15/9/14 | 12/14 | 150/13 | 6/2 | 4 | 2000 | 600 | 80 gp",
  Sled: "medium wood | 5×5 | 8/14/10 | 10/14 | 50/5 | 2/- | 1 | 0 | 50 | 10 gp",
  Wagon: "large wood | 10×10 | 13/12/13 | 11/15 | 150/8 | 4/1 | 2 | 1000 | 400 | 40 gp",
};

it("has the land and air vehicles, figure for figure", () => {
  const rows = CATALOGUE.filter(({ element }) => element).map((each) => [
    each.name,
    [
      `${each.size} ${each.material}`,
      `${each.beam}×${each.length}`,
      Object.values(each.scores).join("/"),
      Object.values(each.ac).join("/"),
      `${each.hp}/${each.threshold}`,
      each.team ? `${each.team.medium}/${each.team.large ?? "-"}` : "-",
      each.passengers,
      each.cargo,
      each.weight ?? "-",
      each.cost,
    ].join(" | "),
  ]);
  expect(Object.fromEntries(rows)).toEqual(OTHERS);
});
