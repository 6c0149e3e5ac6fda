import { describe, expect, it } from "vitest";
import { tokenFor } from "../../src/features/multiplayer/protocol/device.ts";
import { DEFAULT_DISPLAY_SETTINGS } from "../../src/features/multiplayer/protocol/messages.ts";
import { MAX_SEATS } from "../../src/features/multiplayer/protocol/seat-list.ts";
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
      { ...coast, after: 1e12 },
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
    const { seat, seats } = tableWithSeats();
    const captain = seat("captain", { unit: "Tern", post: "captain" });
    seats.receive("captain", { kind: "ready", on: true });
    expect(seats.statuses).toMatchObject([{ here: true, ready: true }]);
    captain({ do: "end" });
    seats.leave("captain");
    expect(seats.statuses).toMatchObject([{ here: false, ready: false }]);
  });
});

describe("an order", () => {
  it("is carried out once, however often it comes", () => {
    const { seat, table, screen } = tableWithSeats({
      units: [TERN, { ...SKUA, side: "blue" }, { ...SKUA, id: "Foe", y: 90, initiative: 1 }],
    });
    const captain = seat("captain", { unit: "Tern", post: "captain" });
    const { version } = screen.broadcaster;
    const { cursor } = table.timeline;
    expect([captain(coast, { id: "a", version }), captain(coast, { id: "a", version })]).toEqual(["done", "done"]);
    expect(table.timeline.cursor).toBe(cursor + 1);
    table.undo();
    expect(captain(coast, { id: "b", version })).toMatch(/moved on/);
    expect(captain(coast, { version: { ...screen.broadcaster.version, pageLoad: "before the reload" } })).toMatch(
      /moved on/,
    );
    screen.broadcaster.changeSettings({ ...DEFAULT_DISPLAY_SETTINGS, curtain: true });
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
    const { captain, screen, table } = captainIn({ units: [TERN, SKUA, rock] });
    expect(previewOf(screen.scene, coast as any)).toMatchObject({ impacts: [], ghost: { x: 4 } });
    expect(captain(coast)).toBe("done");
    expect([table.unit("Tern").x, screen.names]).toEqual([2, ["Tern", "Skua", "Fang"]]);
  });

  it("in a turn, which the GM would have been refused", () => {
    const booms = [19, 20 + sharedBattle({}).unit("Tern").beam].map((y) =>
      mapObject(`Boom ${y}`, "boom", { x: -10, y, length: 250, hidden: true }),
    );
    const { captain, screen, table } = captainIn({ units: [TERN, SKUA, ...booms] });
    const turn = { do: "steer", unit: "Tern", turn: "port", after: 10 } as const;
    expect(table.refusal(turn)).toMatch(/No room to turn/);
    expect(captain(turn)).toBe("done");
    expect(screen.unit("Tern")).toMatchObject({ x: 2, facing: "east", speed: 0 });
    expect(screen.log.at(-1)).toMatch(/Tern finds Boom .* in its way/);
  });

  it("in fog, which lifts there", () => {
    const x = sharedBattle({}).unit("Tern").length + 2;
    const { captain, screen } = captainIn({
      terrain: [{ kind: "reef", x, y: 20, width: 2, height: 9 }],
      fog: [{ x: x - 1, y: 10, width: 60, height: 60 }],
    });
    expect(screen.known.battle.chart.terrain).toEqual([]);
    expect(captain(coast)).toBe("done");
    expect(screen.known.battle.chart.terrain).toMatchObject([{ kind: "reef" }]);
  });

  it("on foot", () => {
    const crew = [
      crewMember("Mage", "Tern", 3, 1, { side: "blue", initiative: 30 }),
      crewMember("Imp", "Tern", 5, 1, { side: "red", hidden: true, initiative: 1 }),
    ];
    const { seat, screen, table } = tableWithSeats({ units: [TERN, SKUA, ...crew] });
    const { x, y } = table.unit("Imp");
    expect(seat("mage", { unit: "Mage", post: "self" })({ do: "walk", unit: "Mage", to: { x, y } })).toBe("done");
    expect(screen.log.at(-1)).toBe("Mage finds Imp in its way.");
  });
});

describe("joining", () => {
  it("takes the link's key, and nothing else", () => {
    const { join, seats, rejected, replies } = tableWithSeats();
    join("invited");
    join("guesser", { code: "ABCD2346" });
    join("mute", { code: undefined });
    expect(rejected).toEqual([
      ["guesser", "old-link"],
      ["mute", "old-link"],
    ]);
    replies.length = 0;
    seats.receive("guesser", { kind: "hello", version: null });
    expect(replies).toEqual([]);
    expect(seats.statuses.map(({ name }) => name)).toEqual(["invited"]);
  });

  it("holds a typed code until the GM answers, and tells it nothing meanwhile", () => {
    const { join, seats, rejected, replies } = tableWithSeats();
    for (const name of ["TV", "pest", "third", "fourth", "fifth"]) join(name, { code: "" });
    seats.receive("TV", { kind: "hello", version: null });
    expect([replies, seats.statuses, [...seats.waiting.keys()]]).toEqual([[], [], ["TV", "pest", "third", "fourth"]]);
    seats.answerWaiting("TV", true);
    seats.answerWaiting("pest", false);
    seats.answerWaiting("pest", true);
    expect(rejected).toEqual([
      ["fifth", "declined"],
      ["pest", "declined"],
    ]);
    expect(seats.statuses.map(({ name }) => name)).toEqual(["TV"]);
  });

  it("gives a seat back with no code, but not to someone who was removed", () => {
    const { seat, join, seats, rejected, replies } = tableWithSeats();
    seat("helm", { unit: "Tern", post: "helm" });
    join("pest");
    seats.remove(tokenOf("pest"));
    join("pest", { token: tokenOf("disguise") });
    expect(rejected).toEqual([
      ["pest", "removed"],
      ["pest", "old-link"],
    ]);
    seats.leave("helm");
    join("helm again", { token: tokenOf("helm"), code: "" });
    expect(replies.at(-1)).toMatchObject({ kind: "seat", name: "helm", station: { post: "helm" } });
  });

  it("is refused when every seat is taken", () => {
    const { join, rejected } = tableWithSeats();
    for (let player = 0; player <= MAX_SEATS; player++) join(`p${player}`);
    expect(rejected).toEqual([[`p${MAX_SEATS}`, "full"]]);
  });

  it("lets a display watch, and no more", () => {
    const { join, seats, replies, screen } = tableWithSeats();
    join("tv", { display: true });
    seats.receive("tv", { kind: "ping", at: { x: 0, y: 0 } });
    seats.receive("tv", { kind: "hello", version: null });
    expect(replies.map(({ kind }) => kind)).toEqual(["seat", "settings", "delta"]);
    expect(screen.sent.join()).not.toContain("ping");
  });
});

it("a device that is removed loses its seat as the table's screen too", () => {
  const { seats, join, rejected } = tableWithSeats();
  const asTv = { token: tokenFor(tokenOf("Ann"), true), name: "", display: true };
  join("Ann");
  join("Ann's TV", asTv);
  join("Bob");
  seats.remove(tokenOf("Ann"));
  join("Ann's TV again", asTv);
  expect(rejected).toEqual([
    ["Ann", "removed"],
    ["Ann's TV", "removed"],
    ["Ann's TV again", "old-link"],
  ]);
  expect(seats.statuses.map(({ name }) => name)).toEqual(["Bob"]);
});

it("a device that joined as the table's screen by mistake leaves no seat behind", () => {
  const { seats, join } = tableWithSeats();
  join("mistake", { token: tokenFor(tokenOf("Ann"), true), name: "", display: true });
  seats.leave("mistake");
  join("Ann");
  expect(seats.statuses.map(({ name }) => name)).toEqual(["Ann"]);
});
