import { describe, expect, it } from "vitest";
import { record } from "../../src/battle/timeline.ts";
import { Table } from "../helpers/battle.ts";
import { crewMember, skipToTurn } from "../helpers/crew.ts";
import { FakeScreen, sharedBattle, SKUA, TERN } from "./fake-screen.ts";

const DICE = { d20: 15, d10: 7, d8: 4 };

describe("an enemy that the computer sails through fog and out again", () => {
  const HAZE = { x: 24, y: -30, width: 30, height: 45 };

  /** Skua's turns are one entry, as the computer's are. */
  function watched(whileInFog = (_table) => {}, riders = []) {
    const table = sharedBattle({
      fog: [HAZE],
      units: [{ ...TERN, x: 30, speed: 0, initiative: 1 }, { ...SKUA, speed: 40, initiative: 9 }, ...riders],
    });
    const screen = new FakeScreen(table);
    const played = new Table(table.timeline);
    const sail = () => skipToTurn(played, "Skua").do("sail", { feet: 40 });
    while (played.unit("Skua").x < HAZE.x) sail().end();
    whileInFog(skipToTurn(played, "Skua"));
    while (played.unit("Skua").x < HAZE.x + HAZE.width) sail().end();
    screen.sent.length = 0;
    table.timeline = record(table.timeline, played.timeline.entries.slice(table.timeline.cursor).flat());
    return { table, screen, events: screen.sent.flatMap((each) => JSON.parse(each).delta.events ?? []) };
  }

  it("is shown where it comes out, and not how it got there", () => {
    const { table, screen, events } = watched();
    expect(screen.unit("Skua").x).toBe(table.unit("Skua").x);
    expect(events.filter(({ id }) => id === "Skua")).toEqual([]);
    expect(screen.log.join()).not.toContain("Skua");
  });

  it("hurts with a shot from there, which tells nothing of where it lay", () => {
    const { table, screen, events } = watched((played) => played.do("fire", { at: "Tern" }, { ...DICE, d20: 19 }));
    const lost = sharedBattle({}).unit("Tern").hp! - table.unit("Tern").hp!;
    expect(events.map(({ was }) => was)).not.toContain("fired");
    expect(screen.log.filter((line) => /Skua|damage/.test(line))).toEqual([`Tern takes ${lost} damage.`]);
  });

  it("is not given away by what its people do there", () => {
    const archer = crewMember("Archer", "Skua", 2, 1, { side: "red", initiative: 5, ranged: "1d8", range: 600 });
    const { screen, events } = watched(
      (played) => skipToTurn(played.do("sail", { feet: 40 }), "Archer").do("fire", { at: "Tern" }, DICE),
      [archer],
    );
    expect(screen.names).toContain("Archer");
    expect(events.filter(({ id }) => id === "Archer")).toEqual([]);
  });
});
