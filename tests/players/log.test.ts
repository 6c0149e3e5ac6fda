import { expect, it } from "vitest";
import { ship } from "../helpers/battle.ts";
import { FakeScreen, sharedBattle, SKUA, TERN } from "./fake-screen.ts";

const lurking = (name) =>
  sharedBattle({
    units: [TERN, SKUA, ship("ghost", "sloop", { name, side: "red", y: 34, hidden: true, initiative: 1 })],
  });

it.each(["Round", "fires", "Skua"])("a hidden ship called %s takes no line from the players", (name) => {
  const [plain, odd] = ["Wraith", name].map((each) => {
    const table = lurking(each);
    const screen = new FakeScreen(table);
    table.do("fire", { at: "Skua" }, { d20: 15, d10: 7 }).nextRound();
    return screen.log;
  });
  expect(odd).toEqual(plain);
  expect(odd).toEqual(expect.arrayContaining(["Round 2", expect.stringContaining("Tern fires 4 ballistas at Skua")]));
});

it("a line that names a hidden ship is not told", () => {
  const table = lurking("Wraith");
  const screen = new FakeScreen(table);
  expect(table.do("fire", { at: "ghost" }).lastLog).toContain("at Wraith");
  expect(screen.sent.join()).not.toContain("Wraith");
});
