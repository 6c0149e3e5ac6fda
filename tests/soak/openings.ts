import { CREW_RULES, HULL_POINTS, type Terrain, TERRAINS } from "../../src/battle/battle.ts";
import { type Timeline, timelineFrom } from "../../src/battle/timeline.ts";
import { FACINGS } from "../../src/grid/facing.ts";
import { footprint } from "../../src/grid/hull.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { designsIn, launched } from "../../src/rules/muster.ts";
import { onMeeting } from "../../src/rules/obstacles.ts";
import type { Order } from "../../src/rules/orders.ts";
import { battleOf, Table } from "../battle.ts";
import { open } from "../files.ts";
import type { Chance } from "./chance.ts";
import { anyCurrent, anyPatch, anyTraits, SIDES } from "./meddling.ts";
import { SET_PIECES } from "./set-pieces.ts";

const READY_BATTLES = Object.values(
  import.meta.glob<string>("../../assets/battles/*.json", { query: "?raw", import: "default", eager: true }),
);
export const FIVE_BOOKS = BOOKS.filter((book) => book.ship);

const GROUNDS: Terrain[] = ["water", "sand"];
const OTHERS = designsIn(BOOKS.filter((book) => !book.ship));
export const SMALL_READY_BATTLES = READY_BATTLES.filter((text) => open(text).timeline.battle.units.length <= 16);

const { scene: EMPTY } = battleOf({ units: [] });
const VEHICLES = FIVE_BOOKS.map((book) =>
  book.catalogue.map((design) => {
    const unit = launched(EMPTY, design, { x: 0, y: 0, facing: "east" });
    return { type: design.type, grounds: GROUNDS.filter((ground) => onMeeting(EMPTY, unit, ground) === "passes") };
  }),
);

/** Two to four vehicles at close quarters, oddly fitted, with people aboard and things in their way. */
function meeting(chance: Chance): Timeline {
  const book = chance.pick(VEHICLES);
  const ground = chance.pick(chance.pick(book).grounds) ?? "water";
  const table = battleOf({
    seed: chance.between(0, 2 ** 31),
    wind: { toward: chance.pick(FACINGS) },
    settings: { crewRules: chance.pick(CREW_RULES), hullPoints: chance.pick(HULL_POINTS) },
    units: [],
  });
  const attempt = (order: Order) => table.refusal(order) ?? table.give(order);
  const add = (type: string, x: number, y: number, more = {}) =>
    table.give({ do: "add", type, x, y, facing: chance.pick(FACINGS), traits: {}, ...more }).battle.units.at(-1);
  const afield = () => ({ x: chance.between(-20, 40), y: chance.between(-20, 30) });
  const terrain = chance.several(0, 4, () => ({ kind: chance.pick(TERRAINS), ...anyPatch(chance, afield()) }));
  const currents = chance.several(0, 1, () => anyCurrent(chance, afield()));
  table.give({ do: "chart", changes: { ground, terrain, currents } });

  let next = { x: 0, y: 0 };
  for (let left = chance.between(2, 4); left > 0; left--) {
    const offered = chance.oneIn(3) ? VEHICLES.flat() : book;
    const { type } = chance.pick(offered.filter(({ grounds }) => grounds.includes(ground))) ?? book[0];
    const { id } = add(type, next.x, next.y, { traits: { side: SIDES[left % 2] } });
    for (let refits = chance.between(0, 3); refits > 0; refits--)
      attempt({ do: "edit", unit: id, traits: anyTraits(chance, table.scene, table.unit(id), "build") });
    attempt({ do: "edit", unit: id, traits: { speed: 5 * chance.between(0, 8) } });
    const { x, y, width, height } = footprint(table.unit(id));
    for (let riders = chance.pick([0, 0, 0, 1, 2]); riders > 0; riders--) {
      const [along, across] = [chance.between(0, width - 1), chance.between(0, height - 1)];
      const rider = add("creatures/character", x + along, y + across, { enlists: true, traits: { ranged: "1d8" } });
      if (chance.oneIn(2)) attempt({ do: "command", unit: rider.id });
    }
    const gap = chance.pick([0, 0, 1, 3, 8]);
    next = chance.oneIn(2) ? { x: x + width + gap, y } : { x, y: y + height + gap };
  }
  for (let others = chance.between(0, 2); others > 0; others--) {
    const { id } = add(chance.pick(OTHERS).type, next.x + chance.between(0, 6), next.y + chance.between(-6, 6));
    attempt({ do: "edit", unit: id, traits: { side: chance.pick(SIDES) } });
  }
  if (chance.oneIn(4)) table.give({ do: "scale", scale: 60 });
  if (!chance.oneIn(8)) table.give({ do: "roll-initiative" }).give({ do: "begin" });
  return timelineFrom(table.battle);
}

/** A battle that is made up, or now and then a set piece or a ready battle. */
export function anyOpening(chance: Chance): Table {
  if (chance.oneIn(25)) return new Table(open(chance.pick(SMALL_READY_BATTLES), chance.between(0, 2 ** 31)).timeline);
  if (chance.oneIn(6)) return chance.pick(SET_PIECES)(chance.between(0, 2 ** 31));
  return new Table(meeting(chance));
}
