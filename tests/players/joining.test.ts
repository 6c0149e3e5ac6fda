import { expect, it } from "vitest";
import { rosterOf } from "../../src/features/multiplayer/gm/roster.ts";
import { readPageAddress } from "../../src/features/multiplayer/joining/page-address.ts";
import { readCode } from "../../src/features/multiplayer/joining/read-code.ts";
import { ship } from "../helpers/battle.ts";
import { SKUA, TERN } from "./fake-screen.ts";
import { TableWithPhones } from "./table-with-phones.ts";
import { tableWithSeats } from "./table-with-seats.ts";

const ROOM = "ABCD2345".padEnd(26, "X");
const INVITATION = `${ROOM}-${"a1".repeat(32)}`;
const LINK = `https://hub.example/game/join#${INVITATION}`;

it.each([
  [" abcd-2345 ", "ABCD2345", null],
  [ROOM, "ABCD2345", null],
  [INVITATION.toLowerCase(), INVITATION, null],
  [`Come and play: <${LINK}>.`, INVITATION, LINK],
])("reads %s as a way to join", (text, code, link) => {
  const read: any = readCode(text);
  expect([read.code, read.link?.href ?? null]).toEqual([code, link]);
});

it.each([
  [LINK.slice(0, -1), "cut-link"],
  [INVITATION.slice(0, 40), "cut-link"],
  ["https://hub.example/join", "cut-link"],
  ["#ABC", "cut-link"],
  ["ABCD234", "wrong-code"],
])("says what is wrong with %s", (text, problem) => expect(readCode(text)).toEqual({ problem }));

it.each([
  ["http://10.0.0.2:8080/", "http://10.0.0.2:8080/", false],
  [LINK, "https://hub.example/game/", false],
  ["https://hub.example/game/display", "https://hub.example/game/", true],
  ["https://hub.example/game/display/index.html", "https://hub.example/game/", true],
  ["https://pages.example/app/display/?hub=https://hub.example/game", "https://hub.example/game/", false],
  ["https://pages.example/display/?hub=nonsense", "https://pages.example/", true],
])("a page at %s finds its relay", (address, site, isDisplay) =>
  expect(readPageAddress(new URL(address))).toMatchObject({ site, isDisplay }),
);

it("the players learn of each other only a name, the state of the line, and a unit that they know", () => {
  const ghost = ship("Ghost", "caravel", { side: "blue", y: 90, hidden: true });
  const { seats, screen, seat, join } = tableWithSeats({ units: [TERN, SKUA, ghost] });
  seat("Ann", { unit: "Tern", post: "helm" });
  seat("Ben", { unit: "Ghost", post: "captain" });
  join("TV", { display: true });
  seats.leave("Ben");
  expect(rosterOf(seats.statuses, screen.broadcaster)).toEqual([
    { name: "Ann", playing: "Tern: Helm", line: "here" },
    { name: "Ben", playing: null, line: "away" },
  ]);
});

it.each([
  [{ kind: "reply", question: "an old one", answer: true }, /question has been answered/],
  [{ kind: "hit-die", left: 3 }, /rest is over/],
  [{ kind: "ready", on: true, turn: "0 nobody" }, /turn is over/],
  [{ kind: "take-character", unit: "nobody" }, /no longer free/],
])("a request that comes too late is told so: %o", (request, reason) => {
  const game = new TableWithPhones([TERN, SKUA]).join("Ann").from("Ann", { ...request, id: "late" });
  expect(game.lastTo("Ann", "answer")).toMatchObject({
    id: "late",
    refusal: { refused: expect.stringMatching(reason) },
  });
});
