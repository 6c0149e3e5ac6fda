import { BOARDING_CHECKS, HIRELING_MELEE_MODES, unitIn } from "../../src/battle/battle.ts";
import { ARCS, type Unit } from "../../src/battle/unit.ts";
import { TURNS } from "../../src/grid/facing.ts";
import { shotToggles } from "../../src/rules/armament/special-shot.ts";
import { knownOrders } from "../../src/rules/officers/known-orders.ts";
import { BOARDING_LOSSES, type Order, PRIZE_FATES, UNIT_VERBS, type UnitOrder } from "../../src/rules/orders.ts";
import { type Scene, turnRulesOf } from "../../src/rules/rulebook.ts";
import { helmChoiceRefusal, helmChoicesOf } from "../../src/rules/turns/helm-choices.ts";
import { aimsOf } from "../../src/view/orders/aiming.ts";
import { manoeuvresOf } from "../../src/view/orders/manoeuvres.ts";
import { anyArea, anyGmOrder, anyPart, near } from "./random-gm-orders.ts";
import type { Random } from "./random.ts";

/** One of the orders that the helm or the guns offer now. The rules may still refuse it. */
export function anyOfferedOrder(random: Random, scene: Scene): Order {
  const unit = unitIn(scene.battle, scene.battle.active);
  if (!unit) return { do: "end" };
  const shot = () => random.pick(aimsOf(scene, unit))?.order;
  const flip = () =>
    random.pick([...turnRulesOf(scene, unit).toggles(scene, unit), ...shotToggles(scene, unit)])?.order;
  const helm = () => {
    const choices = helmChoicesOf(scene, unit);
    // The first is the plain move, which is most of any battle.
    const tries = [
      ...(random.oneIn(3) ? choices.slice(0, 1) : []),
      ...random.several(4, 4, () => random.pick(choices)),
    ];
    const choice = tries.find((each) => each && !helmChoiceRefusal(scene, unit, each));
    return choice && random.pick(random.oneIn(2) ? choice.orders : manoeuvresOf(choice))?.order;
  };
  return (random.oneIn(4) ? shot() : random.oneIn(12) && flip()) || helm() || shot() || { do: "end" };
}

/** One of the orders of the active unit's office, if it holds one. */
function anyOfficersOrder(random: Random, scene: Scene): Order | undefined {
  const unit = unitIn(scene.battle, scene.battle.active);
  const { action } = (unit && random.pick(knownOrders(scene, unit))) ?? {};
  const targets = random.oneIn(5) ? [random.pick(scene.battle.units).id] : undefined;
  return (
    action && {
      do: "use",
      unit: unit.id,
      action: action.name,
      option: random.pick(action.options ?? [])?.name,
      targets,
    }
  );
}

/** Any verb with any details, as a script or a phone could send. */
function anyUnitOrder(random: Random, scene: Scene, unit: Unit): UnitOrder {
  const other = random.pick(scene.battle.units);
  const figure = () => random.pick([-20, -5, 0, 1, 3, 5, 10, 30, 100_000]);
  const details = Object.entries({
    by: figure(),
    distance: figure(),
    rise: figure(),
    actions: figure(),
    after: figure(),
    turn: random.pick(TURNS),
    arc: random.pick(ARCS),
    weapon: random.pick(unit.design.batteries)?.weapon.kind ?? "sling",
    propulsion: random.pick(["sails", "oars", "steam"]),
    ammo: "chain",
    hirelings: random.pick(HIRELING_MELEE_MODES),
  }).filter(() => random.oneIn(7));
  const to = near(random, other);
  const aim = { at: other.id, to, part: anyPart(random, scene, other), area: anyArea(random, scene, to) };
  const usual = random.oneIn(2) ? anyOfferedOrder(random, scene) : null;
  const order = usual && "unit" in usual ? usual : { do: random.pick(UNIT_VERBS), ...(!random.oneIn(6) && aim) };
  return { ...order, unit: unit.id, ...Object.fromEntries(details) };
}

function boardingOrder(random: Random, { battle }: Scene): Order {
  if (battle.boarding?.winner) return { do: "prize", fate: random.pick(PRIZE_FATES), recruit: random.oneIn(2) };
  const checks = Object.fromEntries(battle.units.map(({ id }) => [id, random.pick(BOARDING_CHECKS)]));
  return { do: "contest", checks, losses: random.pick(BOARDING_LOSSES) };
}

/** Mostly what the screen offers, and the rest anything at all. */
export function anyOrder(random: Random, scene: Scene): Order {
  const { phase, active, units, boarding, outcome, acted } = scene.battle;
  if (random.oneIn(4) || units.length === 0) return anyGmOrder(random, scene);
  if (phase !== "fighting") return { do: phase === "set-up" ? "roll-initiative" : "begin" };
  if (boarding ? !random.oneIn(5) : random.oneIn(100)) return boardingOrder(random, scene);
  if (outcome && random.oneIn(2)) return { do: "play-on" };
  if (active === null) return anyGmOrder(random, scene);
  const duty = !acted && scene.battle.settings.officers && anyOfficersOrder(random, scene);
  if (duty && !random.oneIn(4)) return duty;
  if (random.oneIn(6))
    return anyUnitOrder(random, scene, random.oneIn(8) ? random.pick(units) : unitIn(scene.battle, active));
  return random.oneIn(acted ? 3 : 10) ? { do: "end" } : anyOfferedOrder(random, scene);
}
