// One vehicle of each type, as 5etools writes them.

export const SHOT = "{@atk rw} {@hit 7} to hit, range 100/400 ft., one target. {@h}18 ({@damage 4d8}) piercing damage.";

export const HERON = {
  name: "Heron",
  source: "Fens",
  vehicleType: "SHIP",
  size: "G",
  dimensions: ["70 ft.", "15 ft."],
  terrain: ["sea"],
  capCrew: 12,
  capPassenger: 6,
  capCargo: 3,
  str: 17,
  dex: 9,
  con: 14,
  immune: ["poison", "cold"],
  resist: ["fire"],
  hull: { ac: 14, hp: 220, dt: 8 },
  control: [{ name: "Tiller", ac: 13, hp: 40, entries: ["It steers."] }],
  movement: [
    { name: "Oars", ac: 11, hp: 60, speed: [{ mode: "water", entries: ["15 ft. (requires at least six crew)"] }] },
    {
      name: "Sails",
      ac: 10,
      hp: 80,
      hpNote: "-10 ft. speed per 30 damage taken",
      speed: [
        { mode: "water", entries: ["35 ft.; 10 ft. while sailing into the wind; 55 ft. while sailing with the wind."] },
      ],
    },
  ],
  weapon: [{ name: "Eel Spears", count: 2, ac: 16, hp: 35, entries: [SHOT] }],
  actionThresholds: { 0: 0, 1: 3, 2: 8, 3: 12 },
  trait: [{ name: "Shallow Draught", entries: ["It floats in {@b two feet} of {@item water (pint)|PHB|water}."] }],
};

export const MOTH = {
  name: "Moth",
  vehicleType: "SPELLJAMMER",
  dimensions: ["90 ft.", "20 ft."],
  terrain: ["space", "sea"],
  capCrew: 7,
  capCrewNote: "(plus a pilot)",
  cost: 1_500_000,
  pace: { fly: "4½" },
  speed: { fly: 40 },
  hull: { ac: 15, acFrom: ["wood"], hp: 240, dt: 15 },
  weapon: [
    {
      name: "Ballistae",
      crew: 3,
      count: 2,
      ac: 15,
      hp: 50,
      entries: ["Load it first."],
      action: [{ name: "Bolt", entries: [SHOT] }],
    },
    { name: "Horned Ram", entries: ["{@atk mw} {@hit 8} to hit, range 0 ft. {@h}{@damage 9d10} piercing damage."] },
  ],
};

export const CINDER = {
  name: "Cinder",
  vehicleType: "ELEMENTAL_AIRSHIP",
  terrain: ["air"],
  capCrew: 5,
  capPassenger: 20,
  speed: { fly: { number: 80, condition: "(hover)" }, canHover: true },
  hull: { ac: 16, hp: 280, dt: 10 },
  station: [
    { name: "Helm", size: ["L"], ac: 18, hp: 45, entries: ["It binds the elemental."] },
    {
      name: "Spark Caster",
      ac: 17,
      hp: 30,
      entries: [],
      action: [
        {
          name: "Spark",
          entries: [
            "{@actSave dex} {@dc 15}, each creature in a 20-foot-radius {@variantrule Sphere [Area of Effect]|XPHB|Sphere} centered on a point within 300 feet. {@actSaveFail} 14 ({@damage 4d6}) Lightning damage. {@actSaveSuccess} Half damage.",
          ],
        },
      ],
    },
  ],
};

export const GNASHER = {
  name: "Gnasher",
  vehicleType: "INFWAR",
  size: "H",
  terrain: ["land"],
  weight: 4000,
  capCreature: 5,
  capCargo: 600,
  speed: 90,
  str: 16,
  dex: 14,
  con: 15,
  hp: { hp: 70, dt: 10, mt: 20 },
  immune: ["fire"],
  actionStation: [
    { name: "Helm (Requires 1 Crew and Grants Half Cover)", entries: ["Drive it."] },
    { name: "2 Nail Guns (Each Station Requires 1 Crew)", entries: [SHOT] },
    {
      name: "Jaws (Requires 1 Crew)",
      entries: ["{@atk mw} {@hit 9} to hit, reach 10 ft. {@h}({@damage 3d6 + 4}) slashing damage."],
    },
  ],
  reaction: [{ name: "Swerve", entries: ["It swerves."] }],
};

export const TUB = {
  name: "Walking Tub",
  vehicleType: "OBJECT",
  size: "L",
  capCrew: 1,
  ac: 18,
  hp: { special: "120 while sealed" },
  speed: { walk: 15, swim: 30 },
  entries: [{ type: "table", caption: "Levers", colLabels: ["Lever", "Does"], rows: [["1", "Walks"]] }],
  actionEntries: [
    {
      type: "actions",
      name: "Pincer",
      entries: [
        {
          type: "attack",
          attackType: "MW",
          attackEntries: ["{@hit +5} to hit, reach 5 ft."],
          hitEntries: ["7 ({@dice 2d6}) bludgeoning damage."],
        },
      ],
    },
  ],
};

export const STRIDER = {
  name: "Strider",
  vehicleType: "CREATURE",
  size: ["H"],
  type: "construct",
  ac: [{ ac: 17, from: ["plating"] }],
  hp: { average: 95, formula: "10d12 + 30" },
  speed: { walk: 40 },
  str: 20,
  dex: 8,
  con: 16,
  resist: [{ resist: ["slashing"], note: "from nonmagical attacks", cond: true }],
  senses: ["darkvision 60 ft."],
  cr: "5",
  action: [
    { name: "Multiattack", entries: ["It makes two stamp attacks."] },
    { name: "Stamp", entries: ["{@atkr m} {@hit 8}, reach 10 ft. {@h}14 ({@damage 2d8 + 5}) Bludgeoning damage."] },
  ],
};

export const FLEET = {
  _meta: { sources: [{ json: "Fens", full: "Boats of the Fens" }] },
  vehicle: [HERON, MOTH, CINDER, GNASHER, TUB, STRIDER],
};
