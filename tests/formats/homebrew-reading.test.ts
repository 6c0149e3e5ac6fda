import { describe, expect, it } from "vitest";
import { vehicleView } from "../../src/features/shipyard/vehicle-view.ts";
import { attackInWords } from "../../src/rulebooks/common/weapon-text.ts";
import { damageInWords, damageOf } from "../../src/rules/combat/damage-rolls.ts";
import { CINDER, FLEET, GNASHER, HERON, MOTH, SHOT, STRIDER, TUB } from "../helpers/homebrew-ships.ts";
import { imported, importedShip, YARD_SCENE } from "../helpers/homebrew.ts";

const blockOf = ({ unit }) => Object.fromEntries(vehicleView(YARD_SCENE, unit).statBlock);
const heron = (changes) => importedShip({ ...HERON, ...changes });

it("a whole ship keeps every figure, and nothing is assumed", () => {
  const [ship] = imported(FLEET).ships;
  expect(ship.warnings).toEqual([]);
  expect(ship.design.summary).toBe("A ship from Boats of the Fens.");
  expect(blockOf(ship)).toMatchObject({
    Space: "15 × 70 ft",
    Actions: "1 with 3, 2 with 8, 3 with 12 crew",
    Hull: "AC 14, 220 HP. Damage under 8 does nothing. Immune to cold. Resists fire",
    Helm: expect.stringContaining("AC 13, 40 HP"),
    Sails: "35 ft, 10 into the wind, 55 with it. AC 10, 80 HP; 10 ft slower for each 30 lost",
    Oars: expect.stringContaining("15 ft. Needs 6 crew. AC 11, 60 HP"),
    "Eel spear": expect.stringContaining("2 on a swivel. +7 to hit, 100/400 ft, 4d8 piercing. AC 16, 35 HP"),
    "Shallow Draught": "It floats in two feet of water.",
    Cargo: "3 tons",
  });
});

it.each([
  [
    MOTH,
    "90 by 20 ft · AC 15, 240 HP · 7 crew, 3 actions · power 40 ft · ballista ×2, ram",
    "air",
    { Cost: "15,000 gp", Crew: "(plus a pilot)" },
  ],
  [
    CINDER,
    "60 by 20 ft · AC 16, 280 HP · 5 crew, 2 actions · power 80 ft · spark caster",
    "air",
    {
      Helm: expect.stringContaining("AC 18, 45 HP"),
      "Spark caster": expect.stringContaining("20 ft burst, DC 15 Dexterity for half, 300/300 ft, 4d6 lightning"),
    },
  ],
  [
    GNASHER,
    "20 by 10 ft · AC 21, 70 HP · 4 crew, 4 actions · power 90 ft · nail gun ×2, jaw",
    "land",
    { Cargo: "600 lb", "Swerve (reaction)": "It swerves." },
  ],
  [
    TUB,
    "10 by 5 ft · AC 18, 120 HP · 1 crew, 2 actions · power 30 ft, power 15 ft · pincer",
    "water,land",
    { Description: "Levers. Lever | Does\n1 | Walks" },
  ],
  [
    STRIDER,
    "20 by 10 ft · AC 17, 95 HP · 2 crew, 2 actions · power 40 ft · stamp",
    "land",
    { Senses: "darkvision 60 ft.", Resists: "slashing from nonmagical attacks" },
  ],
])("each other type of vehicle imports: %#", (vehicle, figures, elements, lines) => {
  const ship = importedShip(vehicle);
  expect(ship.figures).toBe(figures);
  expect(ship.design.drives.map(({ element }) => element).join()).toBe(elements);
  expect(blockOf(ship)).toMatchObject(lines);
});

it.each([
  ["30 ft.; -10 ft. while sailing into the wind; +15 ft. while sailing with the wind.", [30, 20, 45]],
  ["30 ft. or 15 ft. if {@variantrule Bloodied|XPHB}; −10 ft. while sailing into the wind", [30, 20, 30]],
  ["sails, speed 25 ft. 15 ft. while sailing into the wind and 35 ft. with the wind", [25, 15, 35]],
  ["40 feet (20 feet against the wind, 60 feet downwind)", [40, 20, 60]],
  ["Into the wind: 5 ft.; otherwise 20 ft.", [20, 5, 20]],
  ["30", [30, 30, 30]],
])("the speed %s", (text, speeds) => {
  for (const key of ["speed", "locomotion"]) {
    const { design } = heron({
      movement: [{ name: "Sails", ac: 12, hp: 100, [key]: [{ mode: "water", entries: [text] }] }],
    });
    expect(Object.values(design.drives[0].speed)).toEqual(speeds);
  }
});

it.each([
  ["{@atkr r} {@hit 6}, range 120/480 ft. {@h}16 ({@damage 3d10}) Piercing damage.", "6 0/120/480 3d10 piercing"],
  ["{@atk rw} {@hit +4} to hit, range 600/1,200 ft. {@h}({@dice 8d10+2}) fire damage", "4 0/600/1200 8d10+2 fire"],
  [
    "Ranged Weapon Attack: +5 to hit, range 200/800 ft. (can’t hit targets within 60 ft. of it). Hit: 27 (5d10) bludgeoning damage.",
    "5 60/200/800 5d10 bludgeoning",
  ],
  [
    "<i>Ranged Weapon Attack:</i> +3, range 90/300 ft. (minimum 30 ft.).<br><b>Hit:</b> 12 cold damage",
    "3 30/90/300 12 cold",
  ],
  ["Range 60ft. +6 to hit. 3d6 bludgeoning damage", "6 0/60/60 3d6 bludgeoning"],
  [
    "{@atk rw} {@hit -1} to hit, range 50 ft. {@h}5 (1d10) piercing damage and 11 (2d10) fire damage.",
    "-1 0/50/50 1d10 piercing and 2d10 fire",
  ],
  [
    {
      type: "attack",
      attackType: "RW",
      attackEntries: ["{@hit 2} to hit, range 30/90 ft."],
      hitEntries: ["{@damage 2d4} acid damage"],
    },
    "2 0/30/90 2d4 acid",
  ],
  [
    "Each creature in a 45-foot long 5-foot wide line makes a DC 14 Dexterity saving throw, and takes 21 (6d6) fire damage, or half.",
    "DC14 0/45/45 6d6 fire",
  ],
])("the attack %j", (entry, figures) => {
  const [weapon] = heron({ weapon: [{ name: "Gun", ac: 15, hp: 50, entries: [entry] }] }).design.armoury;
  const { bonus, blast, range } = weapon;
  expect(
    `${blast ? `DC${blast.dc}` : bonus} ${Object.values(range).join("/")} ${damageInWords(damageOf(weapon))}`,
  ).toBe(figures);
});

it.each([
  ["20 ft. with 12 or more rowers, 10 feet with 6 or more rowers", "water 20 12, water 10 6"],
  ["burrow 10 ft., fly 45 ft. (hover), swim 30 ft.", "air 45 0, water 30 0, land 10 0"],
])("one component has several speeds: %s", (text, speeds) => {
  const { drives } = heron({ movement: [{ name: "Drive", speed: [{ mode: "magical", entries: [text] }] }] }).design;
  expect(drives.map(({ element, speed, hands }) => `${element} ${speed.across} ${hands}`).join(", ")).toBe(speeds);
});

it("a weapon's save keeps its ability, and halves the damage only if it says so", () => {
  const entries = [
    "Each creature in a 30-foot cone must succeed on a DC 13 Constitution saving throw or take 4d6 poison damage.",
  ];
  const [weapon] = heron({ weapon: [{ name: "Gun", ac: 15, hp: 50, entries }] }).design.armoury;
  expect(attackInWords(weapon)).toMatch("30 ft cone, DC 13 Constitution for none");
});

describe("a file that breaks the schema", () => {
  it("reads as a clean one in any letter case, with quoted numbers, comments and trailing commas", () => {
    const typed = JSON.stringify({ ship: [HERON] }, null, 1)
      .replaceAll(/"(\w+)":/g, (key) => key.toUpperCase())
      .replaceAll(/: (\d+)/g, ': " $1 "')
      .replaceAll("\n}", ", // the end\r\n}");
    expect(imported(`\uFEFF${typed}`).ships).toEqual([importedShip(HERON)]);
    expect(imported(HERON).ships).toEqual([importedShip(HERON)]);
  });

  it.each([
    [
      { hull: { ac: 14, hp: "1,100 (less if wet)" } },
      /1100, and the rest is a note/,
      { Hull: "AC 14, 1100 HP. Immune to cold. Resists fire", "Hull notes": "Hit points: 1,100 (less if wet)" },
    ],
    [{ hull: { ac: 14, hp: "1.100" } }, /"1.100" is no plain number/, { Hull: expect.stringContaining("300 HP") }],
    [{ dimensions: undefined }, /No dimensions are given; assumed 60 ft by 20 ft/, { Space: "20 × 60 ft" }],
    [{ dimensions: "42 by 12 feet" }, /Length: 42 ft is played as 40 ft/, { Space: "10 × 40 ft" }],
    [{ movement: undefined, pace: 4 }, /No movement is given; assumed 40 ft/, { Power: "40 ft" }],
    [
      { weapon: [{ name: "Figurehead", entries: ["It <b>glares</b> &amp; 1 < 2."] }] },
      /Figurehead is listed as a weapon/,
      { Figurehead: "It glares & 1 < 2." },
    ],
    [
      { weapon: ["Mangonels (2)"] },
      /assumed the book's mangonel/,
      { Mangonel: expect.stringContaining("2 on a swivel") },
    ],
    [{ capCrew: undefined, capCerw: 9 }, /Did you mean "capCrew"/, { Capcerw: "9" }],
    [{ vehicleType: "SHPI" }, /Did you mean "SHIP"/, {}],
    [
      {
        actionThresholds: undefined,
        action: [
          "It can take 3 actions. It can take only 2 actions if it has fewer than twelve crew and only 1 action if it has fewer than eight. It can't take these actions if it has fewer than three crew.",
        ],
      },
      /read from its text/,
      { Actions: "1 with 3, 2 with 8, 3 with 12 crew" },
    ],
  ])("imports what is there, and says what is not: %j", (changes, warning, lines) => {
    const ship = heron(changes);
    expect(ship.warnings.join("\n")).toMatch(warning);
    expect(blockOf(ship)).toMatchObject({ ...lines, "As imported": ship.warnings.join("\n") });
  });
});

describe("weapons that stand in the file's objects", () => {
  const object = [
    {
      name: "Reed Bow",
      ac: 12,
      hp: 20,
      entries: ["When it is destroyed, all make a DC 12 save or take 2d6 fire damage."],
      actionEntries: [{ name: "Shoot", entries: [SHOT] }],
    },
    { name: "Anvil", entries: ["It is heavy."] },
  ];
  const armed = (changes) => imported({ vehicle: [{ ...HERON, weapon: undefined, ...changes }], object, spell: [{}] });

  it("are mounted where a ship lists or links them, and the rest of the file is accounted for", () => {
    const { ships, warnings } = armed({ weapon: [{ name: "Reed Bows", count: 3, entries: [] }] });
    expect(blockOf(ships[0])["Reed bow"]).toContain("3 on a swivel. +7 to hit, 100/400 ft, 4d8 piercing. AC 12, 20 HP");
    expect(warnings).toEqual([expect.stringContaining("Anvil"), expect.stringContaining('1 under "spell"')]);
    expect(armed({ action: ["It fires its {@object reed bow|Fens|bow}."] }).ships[0].design.mounted).toEqual([
      "reed-bow",
    ]);
  });

  it("can be fitted where a ship has room", () => {
    const [{ unit, design }] = armed({
      action: ["It may have up to {@filter two Large Siege Weapons|objects|}."],
    }).ships;
    expect(design.mounted).toEqual(["ballista", "ballista"]);
    expect(vehicleView(YARD_SCENE, unit).build[0].fields[0]).toMatchObject({
      choices: ["reed-bow", "ballista", "mangonel", "ram"],
    });
  });
});

describe("_copy", () => {
  const copy = (_mod, more = {}) => ({ name: "Egret", _copy: { name: "heron", source: "fens", _mod }, ...more });

  it("takes all that it does not give, through a chain in any order", () => {
    const last = { name: "Bittern", _copy: { name: "Egret" }, weapon: null };
    const [bittern, egret] = imported({ vehicle: [last, copy({}, { capCrew: 20 }), HERON] }).ships;
    expect(egret.figures).toBe(importedShip({ ...HERON, capCrew: 20 }).figures);
    expect(bittern.design).toMatchObject({ name: "Bittern", crew: 20, mounted: [] });
  });

  it.each([
    [
      { weapon: { mode: "appendArr", items: { name: "Dart", entries: [SHOT] } } },
      { mounted: ["eel-spear", "eel-spear", "dart"] },
    ],
    [
      { weapon: { mode: "replaceArr", replace: "Eel Spears", items: { name: "Dart", entries: [SHOT] } } },
      { mounted: ["dart"] },
    ],
    [
      { weapon: { mode: "renameArr", renames: { rename: "Eel Spears", with: "Darts" } } },
      { mounted: ["dart", "dart"] },
    ],
    [
      { weapon: "remove", movement: { mode: "removeArr", names: "Sails" } },
      { mounted: [], drives: [{ name: "oars" }] },
    ],
    [
      {
        "*": [
          { mode: "replaceTxt", replace: "PIERCING", with: "acid", flags: "i" },
          { mode: "scalarAddHit", scalar: 2 },
        ],
      },
      { armoury: [{ damageType: "acid", bonus: 9 }] },
    ],
    [
      { _: { mode: "setProp", prop: "hull.ac", value: 19 }, hull: { mode: "scalarMultProp", prop: "hp", scalar: 1.5 } },
      { hull: { ac: 19, hp: 330 } },
    ],
  ])("makes the change %j", (mod, design) => {
    expect(importedShip(HERON, copy(mod)).design).toMatchObject(design);
  });

  it.each([
    [[copy({})], /copy of "heron" from "fens", which is not in this file/],
    [[{ name: "Echo", _copy: { name: "Echo" } }], /leads back to it/],
    [[HERON, copy({ "*": { mode: "replaceTxt", replace: "(a+)+$", with: "" } })], /is a pattern/],
    [[HERON, copy({ weapon: { mode: "replaceArr", replace: { regex: "^Eel" }, items: "Ram" } })], /is a pattern/],
    [[HERON, copy({ trait: { mode: "shuffle" } })], /"shuffle" is not known/],
  ])("says what it cannot do: %#", (vehicles, warning) => {
    expect(importedShip(...vehicles).warnings[0]).toMatch(warning);
  });
});

const many = (count, make) => Array.from({ length: count }, (_, place) => make(place));
const LONG = { ...HERON, entries: ["a ".repeat(40_000)] };

it.each([
  [{ _meta: {}, spell: [] }, /has no vehicles/],
  [{ vehicle: [HERON, "Egret"] }, /Line \d+, vehicle\[1\]: This should be an object/],
  [{ vehicle: many(1001, () => ({})) }, /at most 1000 vehicles/],
  [{ vehicle: [{ ...HERON, weapon: many(101, () => "Ballista") }] }, /at most 100 weapons/],
  [{ vehicle: [{ ...HERON, weapon: [{ name: "Ballista", count: 1e9 }] }] }, /mounts at most 200/],
  [{ vehicle: [{ ...HERON, actionThresholds: { 1e9: 1 } }] }, /at most 50 actions/],
  [{ vehicle: [{ ...HERON, entries: ["a".repeat(100_000)] }] }, /100,000 characters/],
  [{ vehicle: many(30, (place) => ({ name: place, _copy: { name: place + 1 } })) }, /more than 20 deep/],
  [{ vehicle: many(30, (place) => ({ name: place, _copy: { name: place - 1 } })) }, /more than 20 deep/],
  [{ vehicle: [LONG, ...many(300, () => ({ _copy: { name: "Heron" } }))] }, /20 million characters/],
])("a file that cannot be used is refused with the cause: %#", (file, cause) => {
  expect(() => imported(file)).toThrow(cause);
});
