import { expect, it } from "vitest";
import { BattleController } from "../../src/controls/battle-controller.ts";
import { withoutSecrets } from "../../src/features/maps/export-secrets.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { ship } from "../helpers/battle.ts";
import { area, crewMember, skipToTurn } from "../helpers/crew.ts";
import { FakeScreen, sharedBattle, SKUA, TERN } from "./fake-screen.ts";

const DICE = { d20: 3, d10: 7, d6: 2, d4: 2 };
const WRAITH = ship("Wraith", "sloop", { side: "green", x: 10, y: 70, speed: 10, initiative: 15 });

/** Two rounds in which the Tern fights the Skua, which is lit. Whoever else is there only drifts along. */
function watched(settings, ...others) {
  const table = sharedBattle({
    settings: { disasters: true, ...settings },
    units: [TERN, { ...SKUA, lantern: true }, ...others],
  });
  const screen = new FakeScreen(table);
  while (table.battle.round < 3) {
    if (table.battle.active === "Tern") table.do("fire", { at: "Skua" }, { ...DICE, d20: 19 });
    table.end(DICE);
  }
  return { table, screen };
}

it.each([
  ["a dark ship", { light: "dark" }, [WRAITH]],
  [
    "a dark ship's crew",
    { light: "moonlight" },
    [WRAITH, crewMember("Spy", "Wraith", 1, 1, { side: "green", initiative: 12 })],
  ],
  ["a lit ship in the mist", { weather: "mist", light: "dark" }, [{ ...WRAITH, lantern: true }]],
  ["a dark ship that floods in heavy seas", { light: "dark", seas: "heavy" }, [{ ...WRAITH, leaks: 1 }]],
])("%s changes nothing that is sent", (_, settings, others) => {
  const { sent } = watched(settings, ...others).screen;
  expect(sent.join()).toContain("Tern fires 4 ballistas at Skua");
  expect(sent).toEqual(watched(settings).screen.sent);
  expect(watched({}, ...others).screen.names).toContain("Wraith");
});

it("a dark ship is in no exported map, and a fireball that finds her tells nothing until she burns", () => {
  const exported = (...others) => {
    const { timeline } = watched({ light: "dark" }, ...others).table;
    return withoutSecrets(new BattleController(BOOKS, timeline, false).screen).battle.units;
  };
  expect(exported(WRAITH)).toEqual(exported());
  const blasted = (amount, ...others) => {
    const { table, screen } = watched({ light: "dark" }, ...others);
    table.give({ do: "area", area: area("sphere", 60, 90, 360, { amount }) }, DICE);
    return screen;
  };
  expect(blasted(5, WRAITH).sent).toEqual(blasted(5).sent);
  expect(blasted(30, WRAITH).names).toContain("Wraith");
});

it("nothing tells a fire ship from another", () => {
  const sent = (fireShip) => watched({}, { ...WRAITH, fireShip }).screen.sent;
  expect(sent(true)).toEqual(sent(false));
});

it("a burst in the dark is not sent, unless it is by a lantern or gives its own light", () => {
  const sent = (y, type = "cold") => {
    const { table, screen } = watched({ light: "dark" });
    table.give({ do: "area", area: area("sphere", 10, 100, y, { type }) }, DICE);
    return screen.sent.join().includes('"burst"');
  };
  expect([sent(600), sent(-20), sent(600, "fire")]).toEqual([false, true, true]);
});

it("a dark ship appears as it fires, and is taken off the screen again", () => {
  const { table, screen } = watched({ light: "dark" }, { ...WRAITH, type: "vehicles/caravel" });
  expect(screen.names).not.toContain("Wraith");
  skipToTurn(table, "Wraith").do("fire", { at: "Tern" }, DICE);
  expect(screen.names).toContain("Wraith");
  table.nextRound(DICE).nextRound(DICE);
  expect(screen.names).not.toContain("Wraith");
});

it("a player's turn that would swing into a dark ship stops short, and finds her", () => {
  const units = [
    { ...TERN, speed: 60 },
    { ...WRAITH, type: "vehicles/galleon", x: 14, y: 25, speed: 0, initiative: 1 },
  ];
  const table = sharedBattle({ settings: { light: "dark" }, units: [units[0], { ...units[1], x: 23 }] });
  const screen = new FakeScreen(table);
  expect(screen.names).toEqual(["Tern"]);
  table.give({ do: "steer", unit: "Tern", turn: "starboard", after: 60, blind: true });
  expect(screen.names).toContain("Wraith");
});
