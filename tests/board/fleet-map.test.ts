import { describe, expect, it } from "vitest";
import { finishAiTask } from "../../src/ai/run-task.ts";
import { eventsWithEffects, hpChangesToShow } from "../../src/board/animation/effect-limits.ts";
import { AnimationSchedule, holdsManyTurns } from "../../src/board/animation/schedule.ts";
import { playedTurnExtent } from "../../src/board/camera/played-turn-extent.ts";
import { boxBetween, unitsInBox } from "../../src/board/input/selection-box.ts";
import { footprint } from "../../src/grid/hull.ts";
import { contains, containsRect } from "../../src/grid/rect.ts";
import { battleView } from "../../src/view/battle-view.ts";
import { battleOf, mapObject, ship } from "../helpers/battle.ts";
import { crewMember } from "../helpers/crew.ts";

/** Two lines abreast of each other, within range, under computer captains. */
function lines(each, more = {}) {
  const line = (side, y) =>
    Array.from({ length: each }, (_, place) =>
      ship(`${side} ${place}`, "frigate", { side, x: 40 * place, y, speed: 20, stance: "hold", ...more }),
    );
  return battleOf({ wind: { toward: "east" }, units: [...line("red", 0), ...line("blue", 24)] });
}

function computed(table) {
  return finishAiTask(table.scene, { kind: "own" });
}

describe("a box", () => {
  it("takes the units that it touches, but not their people, wrecks or things", () => {
    const { scene } = battleOf({
      units: [
        ship("Tern", "cutter", { side: "red" }),
        crewMember("Ada", "Tern", 2, 0),
        ship("Hulk", "cutter", { y: 8, hp: 0 }),
        mapObject("Rock", "rock", { y: 16 }),
        ship("Gull", "cutter", { side: "blue", x: 40 }),
      ],
    });
    const view = battleView(scene);
    expect(unitsInBox(view, boxBetween({ x: 30, y: 30 }, { x: 2, y: -3 }))).toEqual(["Tern"]);
    expect(unitsInBox(view, boxBetween({ x: -5, y: 1 }, { x: 60, y: 1 })).sort()).toEqual(["Gull", "Tern"]);
  });
});

describe("one animation for many", () => {
  const round = computed(lines(40)).entry;
  const turnOf = (active) => ({ was: "battle-changed", changes: { active } });

  it("is for a fleet's round, and not for a lone ship's turn", () => {
    expect(holdsManyTurns(round)).toBe(true);
    expect(holdsManyTurns(computed(lines(1)).entry)).toBe(false);
  });

  it("starts every ship at once, and keeps each one's own moves in order", () => {
    const schedule = new AnimationSchedule(round);
    const starts = ["a", "b", "a"].map((id) => {
      schedule.enterEvent(turnOf(id));
      return schedule.bookMove(id, 1000, false);
    });
    expect(starts).toEqual([0, 0, 1000]);
  });

  it("shows a ship's wounds in order, and sinks it only after the last and after its own move", () => {
    const schedule = new AnimationSchedule(round);
    const blows = Object.entries({ a: 900, b: 300 }).map(([id, landing]) => {
      schedule.enterEvent(turnOf(id));
      schedule.lane.landing = landing;
      return schedule.damageTime("c");
    });
    expect([...blows, schedule.finishTime("c")]).toEqual([900, 900, 900]);
    schedule.enterEvent(turnOf("c"));
    schedule.bookMove("c", 1100, false);
    expect(schedule.finishTime("c")).toBe(1100);
  });

  it("lasts from one and a half to two seconds", () => {
    expect([400, 1800, 60_000].map((end) => end / new AnimationSchedule(round).playbackSpeed(end))).toEqual([
      1500, 1800, 2000,
    ]);
  });

  it("draws a limited number of missiles, and only those in sight", () => {
    const shotsOf = (events) => [...events].filter(({ was }) => was === "fired");
    const area = { x: -50, y: -50, width: 1200, height: 200 };
    const shown = shotsOf(eventsWithEffects(round, area));
    expect(shotsOf(round).length).toBeGreaterThan(240);
    expect(shown.length).toBeGreaterThan(60);
    expect(shown.length).toBeLessThanOrEqual(120);
    expect(shown.every(({ at }) => contains(area, at))).toBe(true);
  });

  it("announces the greater of two wounds whose figures would collide", () => {
    const changes = new Map([0, 2, 200].map((x, index) => [{ placement: { x, y: 0 } }, -10 * (index + 1)]));
    expect(hpChangesToShow(changes, true, 1).map(([, change]) => change)).toEqual([-30, -20]);
  });
});

it("keeps a lone computer ship's whole move in sight, and its target if that fits", () => {
  const table = lines(1);
  const { entry, battle } = computed(table);
  const [before, view] = [table.unit(table.battle.active), battleView(table.scene)];
  const { at } = entry.find(({ was }) => was === "fired");
  const tight = playedTurnExtent(view, entry, () => false);
  for (const hull of [before, battle.units.find(({ id }) => id === before.id)])
    expect(containsRect(tight, footprint(hull))).toBe(true);
  expect([tight, playedTurnExtent(view, entry, () => true)].map((area) => contains(area, at))).toEqual([false, true]);
});
