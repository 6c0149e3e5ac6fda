import { describe, expect, it } from "vitest";
import { terrainOf } from "../../src/battle/spatial-queries.ts";
import { record, timelineFrom } from "../../src/battle/timeline.ts";
import { incrementalCache } from "../../src/battle/unit-list-cache.ts";
import { BattleController as GmsTable } from "../../src/controls/battle-controller.ts";
import { PlayerSafeMode } from "../../src/features/multiplayer/gm/player-safe-mode.ts";
import { DEFAULT_DISPLAY_SETTINGS } from "../../src/features/multiplayer/protocol/messages.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { decide } from "../../src/rules/decide.ts";
import { battleView } from "../../src/view/battle-view.ts";
import { turnView } from "../../src/view/panels/turn-view.ts";
import { applyDelta } from "../../src/view/players/apply-delta.ts";
import { StateDiffer } from "../../src/view/players/state-differ.ts";
import { hpInWords } from "../../src/view/units/damage-level.ts";
import { battleOf, mapObject, ship, Table } from "../helpers/battle.ts";
import { area, crewed, crewMember, skipToTurn } from "../helpers/crew.ts";
import { anyOrder } from "../soak/random-orders.ts";
import { anySetUp } from "../soak/random-set-ups.ts";
import { Random } from "../soak/random.ts";
import { FakeScreen, sharedBattle, SKUA, TERN } from "./fake-screen.ts";

const WRAITH = ship("Wraith", "sloop", { side: "green", x: 10, y: 45, hidden: true, speed: 10 });
const BANK = { x: 100, y: -50, width: 100, height: 100 };
const DICE = { d20: 15, d10: 7, d6: 4, d4: 2 };

/** Two rounds of the same orders, with whatever turns the unseen have in between. */
function sentBy(scenario, gmActs = (_table) => {}) {
  const table = skipToTurn(sharedBattle({ fog: [BANK], ...scenario }), "Tern");
  const screen = new FakeScreen(table);
  for (let round = 0; round < 2; round++) {
    skipToTurn(table, "Tern").do("fire", { at: "Skua" }, DICE);
    gmActs(table);
    table.end();
    skipToTurn(table, "Skua").do("fire", { at: "Tern" }, DICE).undo().redo();
    table.give({ do: "area", area: area("sphere", 150, 60, 150) }, DICE).end();
  }
  skipToTurn(table, "Tern");
  return screen.sent;
}

describe("two battles that differ only in secrets send identical messages", () => {
  const plain = sentBy({});

  it("which tell of what is in the open", () => {
    expect(plain.join()).toContain("Tern fires 4 ballistas at Skua");
    expect(sentBy({ units: [TERN, { ...SKUA, x: 11 }] })).not.toEqual(plain);
  });

  it("even if, in the editor, a ship was placed in the open and only then hidden", () => {
    const table = sharedBattle({ units: [TERN, SKUA, WRAITH] });
    const screen = new FakeScreen(table);
    const before = [...screen.sent];
    screen.broadcaster.pause(true);
    for (const hidden of [false, true]) table.edit("Wraith", { hidden });
    screen.broadcaster.pause(false);
    expect(screen.sent).toEqual(before);
  });

  it.each([
    ["a hidden ship that goes first, and is caught in a blast", { units: [TERN, SKUA, { ...WRAITH, initiative: 30 }] }],
    ["a hidden ship between their turns", { units: [TERN, { ...WRAITH, initiative: 15 }, SKUA] }],
    ["a hidden ship that goes last", { units: [TERN, SKUA, { ...WRAITH, initiative: 1 }] }],
    [
      "a hidden ship with a crew",
      {
        units: [
          TERN,
          SKUA,
          { ...WRAITH, initiative: 2 },
          crewMember("Stowaway", "Wraith", 1, 1, { side: "green", initiative: 15 }),
        ],
      },
    ],
    [
      "a hidden ship whose name is part of another's",
      { units: [TERN, SKUA, { ...WRAITH, name: "Sku", initiative: 1 }] },
    ],
    ["a hidden hazard", { units: [TERN, SKUA, mapObject("Mine", "barrels", { x: 60, y: 60, hidden: true })] }],
    ["a ship in the fog", { units: [TERN, SKUA, { ...WRAITH, hidden: false, x: 120, y: 0, initiative: 15 }] }],
    [
      "an enemy below deck",
      { units: [TERN, SKUA, crewMember("Marine", "Skua", 2, 1, { side: "red", below: true, initiative: 5 })] },
    ],
    [
      "a reef and a current in the fog",
      {
        terrain: [{ kind: "reef", shape: "oval", x: 110, y: 0, width: 9, height: 9 }],
        currents: [{ ...BANK, toward: "west", speed: 20 }],
      },
    ],
    ["the enemy's goal", { victory: [{ side: "red", text: "Stall them", survive: 9 }] }],
    ["the GM's notes", { notes: "The Skua is a decoy." }],
    ["a shift of wind to come", { wind: { toward: "east", shifts: [{ round: 9, toward: "west" }] } }],
    ["the dice to come", { seed: 99 }],
    ["the enemy's cargo and its captain's plan", { units: [TERN, { ...SKUA, cargo: 500, stance: "board" }] }],
  ])("%s", (_, scenario) => expect(sentBy(scenario)).toEqual(plain));

  it("the enemy's hit points, within one state", () => {
    const at = (hp) => sentBy({ units: [TERN, { ...SKUA, hp }] });
    const { hp } = sharedBattle({}).unit("Skua");
    expect(at(hp! - 1)).toEqual(plain);
    expect(at(Math.floor(hp! / 2))).not.toEqual(plain);
  });

  it("what the GM does behind the screen", () => {
    const gmActs = (table) =>
      table
        .damage("Wraith", 30)
        .edit("Wraith", { name: "Shade" })
        .undo()
        .give({ do: "place", unit: "Wraith", pose: { x: table.battle.round, y: 90, facing: "north" } });
    expect(sentBy({ units: [TERN, SKUA, { ...WRAITH, initiative: 1 }] }, gmActs)).toEqual(plain);
  });
});

it("what is written in a ship's stat block stays with the GM, and a fleet still shares one", () => {
  const { start } = sharedBattle({
    units: [crewed("Tern", "skeid", { side: "blue" }), crewed("Skua", "skeid", { side: "red", y: 30 })],
  }).timeline;
  const design = { ...start.units[0].design, notes: [{ label: "Curse", text: "She sinks at moonrise." }] };
  const { sent } = new FakeScreen(
    new Table(timelineFrom({ ...start, units: start.units.map((unit) => ({ ...unit, design })) })),
  );
  expect(sent.join()).not.toContain("moonrise");
  expect(JSON.parse(sent.at(-1)!).delta.designs).toHaveLength(1);
});

it("a goal is told only while the unit that it is about can be seen", () => {
  const table = sharedBattle({
    units: [TERN, SKUA, WRAITH, crewMember("Witch", "Wraith", 1, 1, { side: "green" })],
    victory: [{ side: "blue", text: "The Witch is slain.", defeat: "Witch" }],
  });
  const { sent } = new FakeScreen(table);
  expect(sent.join()).not.toContain("Witch");
  table.edit("Wraith", { hidden: false });
  expect(sent.join()).toContain("The Witch is slain.");
});

it("in player-safe mode, real dice are asked for without a word of an unseen unit", () => {
  const { timeline } = sharedBattle({ units: [TERN, SKUA, { ...WRAITH, initiative: 1 }] });
  const table = new GmsTable(BOOKS, timeline, true);
  table.setViewFilter(new PlayerSafeMode(BOOKS, timeline));
  const save = { ability: "dexterity", dc: 15, half: true };
  table.send({ type: "order", order: { do: "area", area: area("sphere", 300, 10, 30, { save } as any) } });
  const asked: unknown[] = [];
  for (; table.screen.question; table.send({ type: "answer-roll", answer: null })) asked.push(table.screen.question);
  expect(JSON.stringify(asked)).toMatch(/Tern.*A roll behind the screen/);
  expect(JSON.stringify(asked)).not.toContain("Wraith");
});

it("the deck that is held still is one of the open battle", () => {
  const { broadcaster, sent } = new FakeScreen(sharedBattle({}));
  const held = () => JSON.parse(sent.findLast((each) => each.includes('"settings"'))!).settings.deck;
  broadcaster.changeSettings({ ...DEFAULT_DISPLAY_SETTINGS, camera: "deck", deck: "Tern" });
  const units = [
    { ...TERN, id: "Tender", y: 60 },
    { ...TERN, id: "Auk" },
    crewMember("Mage", "Auk", 3, 1, { side: "blue" }),
    SKUA,
  ];
  broadcaster.follow(sharedBattle({ units }).timeline);
  expect(held()).toBe("Auk");
  broadcaster.follow(sharedBattle({}).timeline);
  expect(held()).toBe("Tern");
});

describe("a hidden ship", () => {
  it("is nowhere in the players' data until it fires", () => {
    const table = sharedBattle({
      units: [TERN, { ...WRAITH, type: "vehicles/frigate", y: 35, x: 2, initiative: 15 }, SKUA],
    });
    const screen = new FakeScreen(table);
    screen.broadcaster.sharePreview("steer", { do: "fire", unit: "Tern", at: "Wraith" });
    screen.broadcaster.changeSettings({ ...DEFAULT_DISPLAY_SETTINGS, camera: "deck", deck: "Wraith" });
    table.end().do("coast");
    expect(screen.known.battle.active).toBeNull();
    expect(JSON.stringify([screen.sent, screen.broadcaster.catchUpMessages(null)])).not.toMatch(
      /wraith|green|frigate/i,
    );
    table.do("fire", { at: "Tern" });
    expect(screen.names).toEqual(["Tern", "Wraith", "Skua"]);
    expect(screen.log.at(-1)).toMatch(/^Wraith fires/);
    table.undo();
    expect([screen.names, screen.log.join()]).toEqual([["Tern", "Skua"], expect.not.stringContaining("Wraith")]);
  });

  it("that the computer sails and then fires does not tell how it came", () => {
    const table = sharedBattle({ units: [TERN, { ...WRAITH, type: "vehicles/frigate", y: 35, initiative: 30 }, SKUA] });
    const screen = new FakeScreen(table);
    const { entries } = new Table(table.timeline).do("coast").do("fire", { at: "Tern" }).timeline;
    table.timeline = record(table.timeline, entries.slice(table.timeline.cursor).flat());
    expect(table.lastLog).toContain("Wraith coasts");
    expect(screen.log.filter((line) => line.includes("Wraith"))).toEqual([expect.stringMatching(/^Wraith fires/)]);
  });

  it("does not draw a mirrored camera after it", () => {
    const table = sharedBattle({ units: [TERN, { ...WRAITH, initiative: 15 }, SKUA] });
    const { broadcaster, sent } = new FakeScreen(table);
    const looks = (selected, view = { ...BANK, x: 900 }) => {
      broadcaster.shareCamera(view, selected);
      return sent.splice(0).some((each) => each.includes('"camera"'));
    };
    broadcaster.changeSettings({ ...DEFAULT_DISPLAY_SETTINGS, camera: "mirror" });
    expect([looks(null), looks("Wraith"), looks(null, { x: 0, y: 90, width: 99, height: 99 })]).toEqual([
      true,
      false,
      true,
    ]);
    table.end();
    expect(looks(null)).toBe(false);
    table.end();
    expect([looks(null), looks(null, { x: 0, y: 0, width: 99, height: 99 }), looks(null)]).toEqual([false, true, true]);
  });
});

describe("what the players see", () => {
  it("has enemy hit points as a state, unless the GM says otherwise", () => {
    const table = sharedBattle({});
    const screen = new FakeScreen(table);
    const words = () => battleView(screen.scene).units.map((unit) => hpInWords(screen.known.battle, unit));
    const [own, theirs] = [table.unit("Tern").hp!, table.unit("Skua").hp!];
    table.damage("Tern", 40).damage("Skua", 177);
    expect(words()).toEqual([`${own - 40} of ${own} hit points`, "Damaged"]);
    expect(screen.log.slice(-2)).toEqual(["Tern takes 40 damage.", "Skua takes 177 damage."]);
    expect(screen.sent.join()).not.toContain(`:${theirs - 177}`);
    table.give({ do: "secrets", secrets: { exactHitPoints: true } });
    expect(words()[1]).toBe(`${theirs - 177} of ${theirs} hit points`);
  });

  it("has no side's figures until the GM says which is theirs", () => {
    const table = battleOf({ units: [TERN, SKUA] }).damage("Tern", 40);
    expect(new FakeScreen(table).unit("Tern").hp).not.toBe(table.unit("Tern").hp);
  });

  it("ends at their sight range", () => {
    const table = sharedBattle({ secrets: { sight: 60 } });
    const screen = new FakeScreen(table);
    expect(screen.names).toEqual(["Tern"]);
    table.give({ do: "place", unit: "Skua", pose: { x: 0, y: 10, facing: "east" } });
    expect(screen.names).toEqual(["Tern", "Skua"]);
  });

  it("has their own ships in fog, and an enemy once any of it is out", () => {
    const table = sharedBattle({ fog: [{ x: -50, y: -50, width: 200, height: 200 }] });
    const screen = new FakeScreen(table);
    expect(screen.names).toEqual(["Tern"]);
    table.give({ do: "fog", on: false, areas: [{ x: 10, y: 0, width: 1, height: 1 }] });
    expect(screen.names).toEqual(["Tern", "Skua"]);
  });

  it("has a coast up to the fog, cell for cell, and no farther", () => {
    const island = { kind: "land", shape: "oval", x: 80, y: -20, width: 50, height: 31 };
    const table = sharedBattle({ terrain: [island], fog: [BANK] });
    const [real, known] = [table, new FakeScreen(table).known].map(({ battle }) => terrainOf(battle.chart));
    const clear = { x: 70, y: -30, width: 30, height: 50 };
    expect(known.sample(clear)).toEqual(real.sample(clear));
    expect([real, known].map((terrain) => terrain.sample(BANK).includes("land"))).toEqual([true, false]);
  });

  it("is nothing while the curtain is down", () => {
    const table = sharedBattle({});
    const screen = new FakeScreen(table);
    screen.broadcaster.changeSettings({ ...DEFAULT_DISPLAY_SETTINGS, curtain: true });
    const count = screen.sent.length;
    table
      .give({ do: "add", type: "vehicles/sloop", id: "Wraith", x: 50, y: 50, facing: "east", traits: {} })
      .edit("Wraith", { hidden: true });
    expect([screen.sent.length, screen.broadcaster.catchUpMessages(null).map(({ kind }) => kind)]).toEqual([
      count,
      ["settings"],
    ]);
    screen.broadcaster.changeSettings(DEFAULT_DISPLAY_SETTINGS);
    expect(screen.names).toEqual(["Tern", "Skua"]);
  });

  it.each(BOOKS.flatMap(({ catalogue }) => catalogue.map(({ type }) => type)))(
    "gives the GM's own odds against a %s",
    (type) => {
      const ground = /^(skimmers|mounts)/.test(type) ? "sand" : "water";
      const foe = {
        id: "foe",
        type,
        x: 2,
        y: 30,
        overlap: true,
        ...(!type.startsWith("objects") && { side: "red", initiative: 1 }),
      };
      const table = sharedBattle({ ground, units: [{ ...TERN, overlap: true }, foe] });
      const screen = new FakeScreen(table);
      expect(turnView(screen.scene)!.aims).toEqual(turnView(table.scene)!.aims);
      expect(battleView(screen.scene).units.map(({ look }) => look)).toEqual(
        battleView(table.scene).units.map(({ look }) => look),
      );
    },
  );
});

it("a screen that followed every change knows what one that has just joined does", () => {
  for (let seed = 0; seed < 15; seed++) {
    const chance = new Random(seed);
    const table = anySetUp(chance).give({ do: "secrets", secrets: { players: ["blue"], sight: 60 } });
    const screen = new FakeScreen(table);
    for (let step = 0; step < 30; step++) {
      const { id, hidden } = chance.pick(table.battle.units) ?? {};
      const secretOrders = [
        { do: "edit", unit: id, traits: { hidden: !hidden } },
        { do: "fog", on: chance.oneIn(2), areas: [{ x: chance.between(-10, 20), y: -5, width: 15, height: 30 }] },
      ] as const;
      const result = decide(table.scene, chance.oneIn(8) ? chance.pick(secretOrders) : anyOrder(chance, table.scene));
      if (chance.oneIn(11)) table.undo(chance.between(0, 2));
      else if ("entry" in result) table.timeline = record(table.timeline, result.entry, result.battle);
      expect(screen.known.battle, `seed ${seed}`).toEqual(
        applyDelta(null, new StateDiffer(BOOKS, table.timeline).snapshot()).battle,
      );
    }
  }
});

it("what is sent for an order does not grow with the fleet", () => {
  const bytes = [0, 500].map((more) => {
    const fleet = Array.from({ length: more }, (_, index) =>
      ship(`s${index}`, "sloop", { side: "red", x: 20 * index, y: 500, initiative: 1 }),
    );
    const table = sharedBattle({ units: [TERN, SKUA, ...fleet] });
    const { sent } = new FakeScreen(table);
    sent.length = 0;
    table.do("fire", { at: "Skua" }, DICE).end();
    return sent.join().length;
  });
  expect(bytes[1]).toBe(bytes[0]);
});

it("a screen amends what it has worked out about a fleet, and does not start again at each order", () => {
  const table = sharedBattle({});
  const screen = new FakeScreen(table);
  const steps: unknown[] = [];
  const cached = incrementalCache({ build: () => steps.push("built"), update: () => steps.push("amended") > 0 });
  cached(screen.known.battle.units);
  table.do("coast");
  cached(screen.known.battle.units);
  expect(steps).toEqual(["built", "amended"]);
});
