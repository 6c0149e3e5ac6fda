import { expect, test } from "vitest";
import { LIVERIES } from "../../src/art/liveries.ts";
import { COLOURS } from "../../src/battle/side-colours.ts";
import { battleView } from "../../src/view/battle-view.ts";
import { ship } from "../battle.ts";
import { sharedBattle, Watch } from "./watch.ts";

const caravel = (id, side, y, more = {}) => ship(id, "caravel", { side, y, initiative: 10, ...more });
const [TERN, SKUA] = [caravel("Tern", "navy", 0, { initiative: 20 }), caravel("Skua", "pirates", 20)];
const WRAITH = caravel("Wraith", "ghosts", 40, { hidden: true, initiative: 15 });

function ambush(others, more = {}) {
  const table = sharedBattle({ secrets: { players: ["navy"] }, units: [TERN, SKUA, ...others], ...more });
  return { table, watch: new Watch(table) };
}

function coloursOn({ scene }) {
  return Object.fromEntries([...battleView(scene).liveries].map(([side, livery]) => [side, LIVERIES[livery].name]));
}

test("every colour has its livery", () => {
  expect(LIVERIES.map(({ name }) => name)).toEqual(COLOURS);
});

test("the GM and the players see each side in the same colour, whatever is hidden", () => {
  const { table, watch } = ambush([WRAITH]);
  expect(coloursOn(watch)).toEqual({ navy: "blue", pirates: "red" });
  expect(coloursOn(table)).toEqual({ navy: "blue", pirates: "red", ghosts: "orange" });
});
