import { CREW_RULES, HULL_POINT_RULES, type Terrain, TERRAINS } from "../../src/battle/battle.ts";
import { type Timeline, timelineFrom } from "../../src/battle/timeline.ts";
import { OFFICES } from "../../src/battle/unit.ts";
import { FACINGS } from "../../src/grid/facing.ts";
import { footprint } from "../../src/grid/hull.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { contactResult } from "../../src/rules/movement/obstacles.ts";
import type { Order } from "../../src/rules/orders.ts";
import { bareUnit, designsIn } from "../../src/rules/units/create-unit.ts";
import { battleOf, Table } from "../helpers/battle.ts";
import { open } from "../helpers/files.ts";
import { anyCurrent, anyHazards, anyPatch, anyTraits, anyWeapons, SIDES } from "./random-gm-orders.ts";
import type { Random } from "./random.ts";
import { SPECIAL_SET_UPS } from "./special-set-ups.ts";

const READY_BATTLES = Object.values(
  import.meta.glob<string>("../../assets/battles/*.json", { query: "?raw", import: "default", eager: true }),
);
export const VEHICLE_BOOKS = BOOKS.filter((book) => book.ship);

const GROUNDS: Terrain[] = ["water", "sand"];
const OTHERS = designsIn(BOOKS.filter((book) => !book.ship));
export const SMALL_READY_BATTLES = READY_BATTLES.filter((text) => open(text).timeline.battle.units.length <= 16);

const { scene: EMPTY } = battleOf({ units: [] });
const VEHICLES = VEHICLE_BOOKS.map((book) =>
  book.catalogue.map((design) => {
    const unit = bareUnit(EMPTY, design, { x: 0, y: 0, facing: "east" });
    return { type: design.type, grounds: GROUNDS.filter((ground) => contactResult(EMPTY, unit, ground) === "passes") };
  }),
);

/** Two to four vehicles at close quarters, oddly fitted, with people aboard and things in their way. */
function generatedBattle(random: Random): Timeline {
  const book = random.pick(VEHICLES);
  const ground = random.pick(random.pick(book).grounds) ?? "water";
  const table = battleOf({
    seed: random.between(0, 2 ** 31),
    wind: { toward: random.pick(FACINGS) },
    settings: {
      crewRules: random.pick(CREW_RULES),
      hullPoints: random.pick(HULL_POINT_RULES),
      armament: random.oneIn(2),
      officers: random.oneIn(2),
      morale: random.oneIn(2),
      ...(random.oneIn(2) && anyHazards(random)),
    },
    units: [],
  });
  const attempt = (order: Order) => table.refusal(order) ?? table.give(order);
  const add = (type: string, x: number, y: number, more = {}) =>
    table.give({ do: "add", type, x, y, facing: random.pick(FACINGS), traits: {}, ...more }).battle.units.at(-1);
  const anywhere = () => ({ x: random.between(-20, 40), y: random.between(-20, 30) });
  const terrain = random.several(0, 4, () => ({ kind: random.pick(TERRAINS), ...anyPatch(random, anywhere()) }));
  const currents = random.several(0, 1, () => anyCurrent(random, anywhere()));
  table.give({ do: "chart", changes: { ground, terrain, currents } });

  let next = { x: 0, y: 0 };
  for (let left = random.between(2, 4); left > 0; left--) {
    const offered = random.oneIn(3) ? VEHICLES.flat() : book;
    const { type } = random.pick(offered.filter(({ grounds }) => grounds.includes(ground))) ?? book[0];
    const { id } = add(type, next.x, next.y, { traits: { side: SIDES[left % 2] } });
    for (let refits = random.between(0, 3); refits > 0; refits--)
      attempt({ do: "edit", unit: id, traits: anyTraits(random, table.scene, table.unit(id), "build") });
    if (random.oneIn(3)) attempt({ do: "rearm", unit: id, weapons: anyWeapons(random) });
    attempt({ do: "edit", unit: id, traits: { speed: 5 * random.between(0, 8) } });
    const { x, y, width, height } = footprint(table.unit(id));
    for (
      let riders = random.pick(table.battle.settings.officers ? [0, 1, 2, 3] : [0, 0, 0, 1, 2]);
      riders > 0;
      riders--
    ) {
      const [along, across] = [random.between(0, width - 1), random.between(0, height - 1)];
      const rider = add("creatures/character", x + along, y + across, { enlists: true, traits: { ranged: "1d8" } });
      if (random.oneIn(2)) attempt({ do: "command", unit: rider.id });
      if (!random.oneIn(4)) attempt({ do: "appoint", unit: rider.id, office: random.pick(OFFICES) });
    }
    const gap = random.pick([0, 0, 1, 3, 8]);
    next = random.oneIn(2) ? { x: x + width + gap, y } : { x, y: y + height + gap };
  }
  for (let others = random.between(0, 2); others > 0; others--) {
    const { id } = add(random.pick(OTHERS).type, next.x + random.between(0, 6), next.y + random.between(-6, 6));
    attempt({ do: "edit", unit: id, traits: { side: random.pick(SIDES) } });
  }
  if (random.oneIn(4)) table.give({ do: "scale", scale: 60 });
  if (!random.oneIn(8)) table.give({ do: "roll-initiative" }).give({ do: "begin" });
  return timelineFrom(table.battle);
}

/** A generated battle, or now and then a special set-up or a ready battle. */
export function anySetUp(random: Random): Table {
  if (random.oneIn(25)) return new Table(open(random.pick(SMALL_READY_BATTLES), random.between(0, 2 ** 31)).timeline);
  if (random.oneIn(6)) return random.pick(SPECIAL_SET_UPS)(random.between(0, 2 ** 31));
  return new Table(generatedBattle(random));
}
