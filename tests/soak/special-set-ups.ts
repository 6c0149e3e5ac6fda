import { battleOf, mapObject, ship, type Table } from "../helpers/battle.ts";
import { crewed, crewMember, monster, skipToTurn, swimmer } from "../helpers/crew.ts";
import { person, ride } from "../helpers/mounts.ts";
import { skimmer } from "../helpers/skimmers.ts";

// Set-ups that the random generator would seldom produce.

const [red, blue] = [{ side: "red" }, { side: "blue" }];

function melee(seed: number): Table {
  const units = [
    crewed("Auk", "penteconter", { ...red, crew: 25 }),
    crewMember("Ada", "Auk", 2, 2, { ...red, captain: true, notable: true, ranged: "1d8", hp: 60 }),
    ship("Brant", "sloop", { ...blue, y: 4, crew: 7 }),
    crewMember("Bo", "Auk", 5, 2, { ...red, size: "large" }),
    crewMember("Cy", "Brant", 5, 1, { ...blue, role: "crew", notable: true }),
    monster("Kraken", "kraken", { ...blue, x: -4 }),
    swimmer("Flo", 15, 3, blue),
    mapObject("Pier", "pier", { x: 10, y: 12 }),
  ];
  const settings = { crewRules: seed % 2 ? "standard" : "alternative" };
  return battleOf({ seed, wind: { toward: "east" }, settings, units });
}

function bayAndHarpoons(seed: number): Table {
  const units = [
    skimmer("Gnat", "skiff", { ...red, y: 3 }),
    skimmer("Mote", "skiff", { ...red, y: -1 }),
    skimmer("Barb", "man-o-war", { ...blue, x: -22, weapons: ["light-ballista"] }),
    skimmer("Hulk", "man-o-war", { ...red, upgrades: ["skimmer-bay"], weapons: [] }),
    crewMember("Ada", "Gnat", 0, 0, red),
  ];
  const table = battleOf({ seed, ground: "sand", units });
  if (seed % 2) for (const id of ["Gnat", "Mote"]) skipToTurn(table, id).do("dock");
  skipToTurn(table, "Barb").do("load", { ammo: "harpoons" });
  return table.do("fire", { at: "Hulk" }, { d20: [19, 19, 1] });
}

function lowFlying(seed: number): Table {
  const units = [
    ship("Kite", "glider", { ...red, x: -4, altitude: 5 + 5 * (seed % 3) }),
    ship("Cloud", "airship", { ...blue, altitude: 5, hp: 400 }),
    ship("Tern", "caravel", { ...red, x: 2, y: 1 }),
    crewMember("Ada", "Cloud", 2, 2, blue),
  ];
  return battleOf({ seed, wind: { toward: "east" }, units });
}

function joust(seed: number): Table {
  const units = [
    ride("Bay", "horse"),
    person("Ada", { aboard: "Bay" }),
    ride("Dray", "cart", { ...blue, x: 3 }),
    person("Bo", { ...blue, aboard: "Dray", ranged: "1d8" }),
    ship("Wain", "wagon", { ...blue, y: 3, speed: 20 }),
  ];
  return battleOf({ seed, ground: "land", units });
}

export const SPECIAL_SET_UPS = [melee, bayAndHarpoons, lowFlying, joust];
