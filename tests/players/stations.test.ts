import { describe, expect, it } from "vitest";
import { DEFAULT_DISPLAY_SETTINGS } from "../../src/features/multiplayer/protocol/messages.ts";
import { MAX_SEATS, tokenFor } from "../../src/features/multiplayer/protocol/seat-list.ts";
import { previewOf } from "../../src/view/orders/preview.ts";
import { mapObject } from "../helpers/battle.ts";
import { area, crewed, crewMember, skipToTurn } from "../helpers/crew.ts";
import { skimmer } from "../helpers/skimmers.ts";
import { sharedBattle, SKUA, TERN } from "./fake-screen.ts";
import { tableWithSeats, tokenOf } from "./table-with-seats.ts";

const NOT_YOURS = "That is not your station's to order.";
const coast = { do: "coast", unit: "Tern" };
const fire = (arc?) => ({ do: "fire", unit: "Tern", at: "Skua", arc });

describe("a station", () => {
  it("gives only its own orders", () => {
    const { seat } = tableWithSeats();
    const helm = seat("helm", { unit: "Tern", post: "helm" });
    const guns = seat("guns", { unit: "Tern", post: "guns", arc: "port" });
    const boarders = seat("boarders", { unit: "Tern", post: "boarders" });
    const captain = seat("captain", { unit: "Tern", post: "captain" });
    const refused = [
      helm(fire("port")),
      helm({ do: "end" }),
      guns(coast),
      guns(fire()),
      guns(fire("fore")),
      boarders(coast),
      captain({ do: "coast", unit: "Skua" }),
    ];
    expect(new Set(refused)).toEqual(new Set([NOT_YOURS]));
    expect(boarders({ do: "grapple", unit: "Tern", at: "Skua" })).toMatch(/Skua/);
    expect([guns(fire("port")), helm(coast), captain({ do: "end" })]).toEqual(["done", "done", "done"]);
    expect([helm(coast), captain({ do: "end" })]).toEqual(["It is not your turn.", "It is not your turn."]);
  });

  it("leaves the reloading of a skimmer's weapons to its guns", () => {
    const { seat } = tableWithSeats({
      ground: "sand",
      units: [skimmer("Tern", "juggernaut", { side: "blue", weapons: ["light-ballista"], initiative: 20 })],
    });
    const [helm, guns] = ["helm", "guns"].map((post) => seat(post, { unit: "Tern", post }));
    const work = { do: "work", unit: "Tern" };
    expect([helm(work), guns(work)]).toEqual([NOT_YOURS, "done"]);
  });

  it("gives the boarding party the hirelings in a fight on deck, and not the helm", () => {
    const { seat, table } = tableWithSeats({
      units: [
        crewed("Tern", "skeid", { side: "blue", initiative: 20 }),
        crewed("Skua", "skeid", { side: "red", y: 3, initiative: 10 }),
      ],
    });
    table.do("grapple", { at: "Skua" }, { d20: [20, 1] }).do("storm", { at: "Skua", hirelings: "minions" });
    const boarders = seat("boarders", { unit: "Tern", post: "boarders" });
    table.nextRound();
    expect([boarders({ do: "anchor", unit: "Tern" }), boarders(fire())]).toEqual([NOT_YOURS, "done"]);
  });

  it("has none of the GM's powers, and no enemy ship", () => {
    const { seat, table } = tableWithSeats({
      units: [TERN, SKUA, crewMember("Mage", "Tern", 3, 1, { side: "blue", initiative: 15 })],
    });
    const [captain, mage] = [
      seat("captain", { unit: "Tern", post: "captain" }),
      seat("mage", { unit: "Mage", post: "self" }),
    ];
    const { cursor } = table.timeline;
    for (const order of [
      { do: "remove", unit: "Skua" },
      { do: "wind", toward: "west" },
      { ...coast, by: 1e12 },
      "end",
      null,
    ])
      expect(captain(order)).toBe("ignored");
    expect(table.timeline.cursor).toBe(cursor);
    skipToTurn(table, "Mage");
    expect(mage({ do: "cast", unit: "Mage", area: area("sphere", 20, 50, 0) })).toBe(NOT_YOURS);
    skipToTurn(table, "Skua");
    expect(seat("spy", { unit: "Skua", post: "captain" })({ do: "end" })).toBe("It is not your turn.");
  });

  it("commands the ship too, if it is its captain", () => {
    const { seat } = tableWithSeats({
      units: [TERN, SKUA, crewMember("Bosun", "Tern", 3, 1, { side: "blue", captain: true, initiative: 20 })],
    });
    const bosun = seat("bosun", { unit: "Bosun", post: "self" });
    expect([bosun(coast), bosun({ do: "end" }), bosun({ do: "dodge", unit: "Bosun" })]).toEqual([
      "done",
      "done",
      "done",
    ]);
  });

  it("is ready for one turn only", () => {
    const { seat, steward } = tableWithSeats();
    const captain = seat("captain", { unit: "Tern", post: "captain" });
    steward.receive("captain", { kind: "ready", on: true });
    expect(steward.statuses).toMatchObject([{ here: true, ready: true }]);
    captain({ do: "end" });
    steward.leave("captain");
    expect(steward.statuses).toMatchObject([{ here: false, ready: false }]);
  });
});

describe("an order", () => {
  it("is carried out once, however often it comes", () => {
    const { seat, table, watch } = tableWithSeats({
      units: [TERN, { ...SKUA, side: "blue" }, { ...SKUA, id: "Foe", y: 90, initiative: 1 }],
    });
    const captain = seat("captain", { unit: "Tern", post: "captain" });
    const { version: stamp } = watch.broadcaster;
    const { cursor } = table.timeline;
    expect([captain(coast, { id: "a", stamp }), captain(coast, { id: "a", stamp })]).toEqual(["done", "done"]);
    expect(table.timeline.cursor).toBe(cursor + 1);
    table.undo();
    expect(captain(coast, { id: "b", stamp })).toMatch(/moved on/);
    expect(captain(coast, { stamp: { ...watch.broadcaster.version, run: "before the reload" } })).toMatch(/moved on/);
    watch.broadcaster.changeSettings({ ...DEFAULT_DISPLAY_SETTINGS, curtain: true });
    expect(captain(coast)).toMatch(/moved on/);
    expect(table.timeline.cursor).toBe(cursor);
  });

  it("at a hidden ship is refused just as one at no ship is", () => {
    const answers = [[], [{ ...SKUA, id: "Wraith", name: "Wraith", y: 30, hidden: true, initiative: 1 }]].map((more) =>
      tableWithSeats({ units: [TERN, SKUA, ...more] }).seat("captain", { unit: "Tern", post: "captain" })({
        ...fire(),
        at: "Wraith",
      }),
    );
    expect(answers[1]).toBe(answers[0]);
    expect(answers[0]).not.toBe("done");
  });
});

describe("an order that meets something unseen is accepted, stops there and reveals it", () => {
  const captainIn = (scenario) => {
    const made = tableWithSeats(scenario);
    return { ...made, captain: made.seat("captain", { unit: "Tern", post: "captain" }) };
  };

  it("on a straight course", () => {
    const rock = mapObject("Fang", "rock", { x: sharedBattle({}).unit("Tern").length + 2, y: 20, hidden: true });
    const { captain, watch, table } = captainIn({ units: [TERN, SKUA, rock] });
    expect(previewOf(watch.scene, coast as any)).toMatchObject({ impacts: [], ghost: { x: 4 } });
    expect(captain(coast)).toBe("done");
    expect([table.unit("Tern").x, watch.names]).toEqual([2, ["Tern", "Skua", "Fang"]]);
  });

  it("in a turn, which the GM would have been refused", () => {
    const booms = [19, 20 + sharedBattle({}).unit("Tern").beam].map((y) =>
      mapObject(`Boom ${y}`, "boom", { x: -10, y, length: 250, hidden: true }),
    );
    const { captain, watch, table } = captainIn({ units: [TERN, SKUA, ...booms] });
    const turn = { do: "steer", unit: "Tern", turn: "port", after: 10 } as const;
    expect(table.refusal(turn)).toMatch(/No room to turn/);
    expect(captain(turn)).toBe("done");
    expect(watch.unit("Tern")).toMatchObject({ x: 2, facing: "east", speed: 0 });
    expect(watch.log.at(-1)).toMatch(/Tern finds Boom .* in its way/);
  });

  it("in fog, which lifts there", () => {
    const x = sharedBattle({}).unit("Tern").length + 2;
    const { captain, watch } = captainIn({
      terrain: [{ kind: "reef", x, y: 20, width: 2, height: 9 }],
      fog: [{ x: x - 1, y: 10, width: 60, height: 60 }],
    });
    expect(watch.known.battle.chart.terrain).toEqual([]);
    expect(captain(coast)).toBe("done");
    expect(watch.known.battle.chart.terrain).toMatchObject([{ kind: "reef" }]);
  });

  it("on foot", () => {
    const crew = [
      crewMember("Mage", "Tern", 3, 1, { side: "blue", initiative: 30 }),
      crewMember("Imp", "Tern", 5, 1, { side: "red", hidden: true, initiative: 1 }),
    ];
    const { seat, watch, table } = tableWithSeats({ units: [TERN, SKUA, ...crew] });
    const { x, y } = table.unit("Imp");
    expect(seat("mage", { unit: "Mage", post: "self" })({ do: "walk", unit: "Mage", to: { x, y } })).toBe("done");
    expect(watch.log.at(-1)).toBe("Mage finds Imp in its way.");
  });
});

describe("the door", () => {
  it("opens to the code however it is typed, and to nothing else", () => {
    const { knock, steward, dismissed, told } = tableWithSeats();
    knock("typist", { code: " abcd-2345 " });
    knock("guesser", { code: "ABCD2346" });
    knock("mute", { code: undefined });
    expect(dismissed).toEqual([
      ["guesser", "code"],
      ["mute", "code"],
    ]);
    told.length = 0;
    steward.receive("guesser", { kind: "hello", stamp: null });
    expect(told).toEqual([]);
    expect(steward.statuses.map(({ name }) => name)).toEqual(["typist"]);
  });

  it("gives a seat back with no code, but not to someone who was removed", () => {
    const { seat, knock, steward, dismissed, told } = tableWithSeats();
    seat("helm", { unit: "Tern", post: "helm" });
    knock("pest");
    steward.remove(tokenOf("pest"));
    knock("pest", { token: tokenOf("disguise") });
    expect(dismissed).toEqual([
      ["pest", "removed"],
      ["pest", "code"],
    ]);
    steward.leave();
    knock("helm again", { token: tokenOf("helm"), code: "" });
    expect(told.at(-1)).toMatchObject({ kind: "seat", name: "helm", station: { post: "helm" } });
  });

  it("shuts when every seat is taken", () => {
    const { knock, dismissed } = tableWithSeats();
    for (let player = 0; player <= MAX_SEATS; player++) knock(`p${player}`);
    expect(dismissed).toEqual([[`p${MAX_SEATS}`, "full"]]);
  });

  it("lets a display watch, and no more", () => {
    const { knock, steward, told, watch } = tableWithSeats();
    knock("tv", { display: true });
    steward.receive("tv", { kind: "ping", at: { x: 0, y: 0 } });
    steward.receive("tv", { kind: "hello", stamp: null });
    expect(told.map(({ kind }) => kind)).toEqual(["seat", "staging", "dispatch"]);
    expect(watch.sent.join()).not.toContain("ping");
  });
});

it("a device that is removed loses its seat as the table's screen too", () => {
  const { steward, knock, dismissed } = tableWithSeats();
  const asTv = { token: tokenFor(tokenOf("Ann"), true), name: "", display: true };
  knock("Ann");
  knock("Ann's TV", asTv);
  knock("Bob");
  steward.remove(tokenOf("Ann"));
  knock("Ann's TV again", asTv);
  expect(dismissed).toEqual([
    ["Ann", "removed"],
    ["Ann's TV", "removed"],
    ["Ann's TV again", "code"],
  ]);
  expect(steward.statuses.map(({ name }) => name)).toEqual(["Bob"]);
});

it("a device that joined as the table's screen by mistake leaves no seat behind", () => {
  const { steward, knock } = tableWithSeats();
  knock("mistake", { token: tokenFor(tokenOf("Ann"), true), name: "", display: true });
  steward.leave("mistake");
  knock("Ann");
  expect(steward.statuses.map(({ name }) => name)).toEqual(["Ann"]);
});
