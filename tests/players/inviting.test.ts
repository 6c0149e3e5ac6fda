import { expect, test } from "vitest";
import {
  earlierSeatOf,
  withoutStaleSeats,
  withSeatGivenBack,
} from "../../src/features/multiplayer/gm/invite/returning-players.ts";
import {
  joinPageThrough,
  parseHubAddress,
  parseSiteAddress,
} from "../../src/features/multiplayer/gm/invite/site-address.ts";

test.each([
  [" Table.Example.org ", "https://table.example.org/"],
  ["\uFEFF<HTTPS://example.org/table>.", "https://example.org/table/"],
  ["example.org:8443/join#ROOM-123", "https://example.org:8443/"],
  ["https://example.org/sea/display/index.html", "https://example.org/sea/"],
  ["http://example.org/?key=0123", "http://example.org/"],
  ["192.168.1.5:443", "http://192.168.1.5:443/"],
  ["club-pc:4747", "http://club-pc:4747/"],
])("the address %j is %s", (typed, value) => expect(parseSiteAddress(typed)).toEqual({ value }));

test.each(["", "my table", "https:/example.org", "ftp://example.org", "javascript:alert(1)", "ann:pw@example.org"])(
  "%j is no address for players",
  (typed) => expect(parseSiteAddress(typed)).toHaveProperty("problem"),
);

test("a static copy's link names its hub, which must be one that the browser may reach", () => {
  const hub = "https://example.org/a&b/";
  expect(new URL(joinPageThrough(hub, "https://pages.example/sea/")).searchParams.get("hub")).toBe(hub);
  expect(parseHubAddress("http://example.org", "https:")).toHaveProperty("problem");
  expect(parseHubAddress("http://example.org", "http:")).toHaveProperty("value");
});

const helm = { unit: "tern", post: "helm" };
const seat = (token, name, more = {}): any => ({ token, name, display: false, station: null, here: false, ...more });

test("only an absent namesake's seat is offered back, and it keeps its station", () => {
  const [old, back] = [seat("1", "Ann Lee", { station: helm }), seat("2", "ann  lee", { here: true })];
  expect(earlierSeatOf(back, [old, back])).toBe(old);
  expect(earlierSeatOf(back, [{ ...old, here: true }, back])).toBeUndefined();
  expect(earlierSeatOf(back, [{ ...old, name: "Bob" }, back])).toBeUndefined();
  expect(withSeatGivenBack({ code: "", seats: [old, back] }, "2", "1").seats).toEqual([{ ...old, token: "2" }]);
});

test("a newcomer replaces only those absent namesakes that hold nothing", () => {
  const kept = [
    seat("1", "Ann", { station: helm }),
    seat("2", "Ann", { here: true }),
    seat("3", "Bob"),
    seat("4", "Ann"),
  ];
  const seats = [seat("0", "Ann"), ...kept];
  expect(withoutStaleSeats({ code: "", seats }, kept[3], seats).seats).toEqual(kept);
});
