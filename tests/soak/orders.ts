import { BOARDING_CHECKS, MELEES, unitIn } from "../../src/battle/battle.ts";
import { ARCS, type Unit } from "../../src/battle/unit.ts";
import { TURNS } from "../../src/grid/facing.ts";
import { BOARDING_LOSSES, type Order, PRIZE_FATES, UNIT_VERBS, type UnitOrder } from "../../src/rules/orders.ts";
import { helmOf, refusalOf } from "../../src/rules/planning.ts";
import { type Scene, turnRulesOf } from "../../src/rules/rulebook.ts";
import { aimsOf } from "../../src/view/aiming.ts";
import { manoeuvresOf } from "../../src/view/manoeuvres.ts";
import type { Chance } from "./chance.ts";
import { anyArea, anyMeddling, anyPart, near } from "./meddling.ts";

/** One of the orders that the helm or the guns offer now. The rules may still refuse it. */
export function offered(chance: Chance, scene: Scene): Order {
  const unit = unitIn(scene.battle, scene.battle.active);
  if (!unit) return { do: "end" };
  const shot = () => chance.pick(aimsOf(scene, unit))?.order;
  const flip = () => chance.pick(turnRulesOf(scene, unit).switches(scene, unit))?.order;
  const helm = () => {
    const choices = helmOf(scene, unit);
    // The first is the plain move, which is most of any battle.
    const tries = [
      ...(chance.oneIn(3) ? choices.slice(0, 1) : []),
      ...chance.several(4, 4, () => chance.pick(choices)),
    ];
    const choice = tries.find((each) => each && !refusalOf(scene, unit, each));
    return choice && chance.pick(chance.oneIn(2) ? choice.orders : manoeuvresOf(choice))?.order;
  };
  return (chance.oneIn(4) ? shot() : chance.oneIn(12) && flip()) || helm() || shot() || { do: "end" };
}

/** Any verb with any details, as a script or a phone could send. */
function wild(chance: Chance, scene: Scene, unit: Unit): UnitOrder {
  const other = chance.pick(scene.battle.units);
  const figure = () => chance.pick([-20, -5, 0, 1, 3, 5, 10, 30, 100_000]);
  const details = Object.entries({
    by: figure(),
    distance: figure(),
    rise: figure(),
    actions: figure(),
    after: figure(),
    turn: chance.pick(TURNS),
    arc: chance.pick(ARCS),
    weapon: chance.pick(unit.design.batteries)?.weapon.kind ?? "sling",
    propulsion: chance.pick(["sails", "oars", "steam"]),
    ammo: "chain",
    hirelings: chance.pick(MELEES),
  }).filter(() => chance.oneIn(7));
  const to = near(chance, other);
  const aim = { at: other.id, to, part: anyPart(chance, scene, other), area: anyArea(chance, scene, to) };
  const usual = chance.oneIn(2) ? offered(chance, scene) : null;
  const order = usual && "unit" in usual ? usual : { do: chance.pick(UNIT_VERBS), ...(!chance.oneIn(6) && aim) };
  return { ...order, unit: unit.id, ...Object.fromEntries(details) };
}

function boardingOrder(chance: Chance, { battle }: Scene): Order {
  if (battle.boarding?.winner) return { do: "prize", fate: chance.pick(PRIZE_FATES), recruit: chance.oneIn(2) };
  const checks = Object.fromEntries(battle.units.map(({ id }) => [id, chance.pick(BOARDING_CHECKS)]));
  return { do: "contest", checks, losses: chance.pick(BOARDING_LOSSES) };
}

/** Mostly what the screen offers, and the rest anything at all. */
export function anyOrder(chance: Chance, scene: Scene): Order {
  const { phase, active, units, boarding, outcome, acted } = scene.battle;
  if (chance.oneIn(4) || units.length === 0) return anyMeddling(chance, scene);
  if (phase !== "fighting") return { do: phase === "set-up" ? "roll-initiative" : "begin" };
  if (boarding ? !chance.oneIn(5) : chance.oneIn(100)) return boardingOrder(chance, scene);
  if (outcome && chance.oneIn(2)) return { do: "play-on" };
  if (active === null) return anyMeddling(chance, scene);
  if (chance.oneIn(6)) return wild(chance, scene, chance.oneIn(8) ? chance.pick(units) : unitIn(scene.battle, active));
  return chance.oneIn(acted ? 3 : 10) ? { do: "end" } : offered(chance, scene);
}
