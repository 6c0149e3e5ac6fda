import { CREW_RULES, HULL_POINTS, TERRAINS } from "../../src/battle/battle.ts";
import { LANDSCAPES } from "../../src/battle/landscapes.ts";
import { ABILITIES, DAMAGE_TYPES, ROLES, STANCES, type Unit } from "../../src/battle/unit.ts";
import { dice } from "../../src/dice/notation.ts";
import { type Cell, FACINGS } from "../../src/grid/facing.ts";
import { TEMPLATE_SHAPES } from "../../src/grid/template.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { clippingOf } from "../../src/rules/copying.ts";
import { designsIn } from "../../src/rules/muster.ts";
import { FORMATIONS, type Order } from "../../src/rules/orders.ts";
import { partsOf } from "../../src/rules/parts.ts";
import { isRefusal } from "../../src/rules/refusal.ts";
import type { Scene } from "../../src/rules/rulebook.ts";
import { type Trait, traitsOf } from "../../src/rules/traits.ts";
import { orderFor, remade, strokeOf } from "../../src/view/drawing.ts";
import { EDITOR_TOOLS, NIBS, USUAL_KIT } from "../../src/view/editor-kit.ts";
import { objectsIn } from "../../src/view/strewing.ts";
import { area } from "../company.ts";
import type { Chance } from "./chance.ts";

// All that the GM can do out of turn, from the sheet, the toolbar and the editor.

export const SIDES = ["red", "blue"];

export function near(chance: Chance, { x, y }: Cell): Cell {
  return { x: x + chance.between(-3, 6), y: y + chance.between(-3, 6) };
}

export function anyPatch(chance: Chance, corner: Cell) {
  return { ...corner, width: chance.between(1, 8), height: chance.between(1, 8) };
}

export function anyCurrent(chance: Chance, { x, y }: Cell) {
  const flow = { toward: chance.pick(FACINGS), speed: 5 * chance.between(1, 6) };
  return { ...flow, x: x - 20, y: y - 15, width: 40, height: 30 };
}

export function anyPart(chance: Chance, scene: Scene, unit: Unit): string | undefined {
  const part = chance.pick(partsOf(scene, unit));
  return chance.pick([undefined, undefined, undefined, part?.id, part?.kind, "crew"]);
}

export function anyArea(chance: Chance, { battle }: Scene, { x, y }: Cell) {
  const { scale } = battle.chart;
  return area(chance.pick(TEMPLATE_SHAPES), 5 * chance.between(1, 6), x * scale, y * scale, {
    amount: chance.pick([0, 4, 30]),
    angle: 45 * chance.between(0, 7),
    rounds: chance.between(0, 2),
    save: chance.pick([null, { ability: "dexterity", dc: 12, half: true }]),
  });
}

function anyValue(chance: Chance, trait: Trait) {
  if (trait.blank && chance.oneIn(6)) return null;
  switch (trait.kind) {
    case "flag":
      return !chance.oneIn(3);
    case "text":
      return chance.pick(SIDES);
    case "dice":
      return chance.pick(["0", "1d8+3", "12d12"]);
    case "choice":
      return chance.pick(trait.choices);
    case "list":
      return chance.several(0, Math.min(trait.most, 3), () => chance.pick(trait.choices));
    case "count": {
      const { least, most, step = 1 } = trait;
      return chance.pick([least, Math.min(most, 1000), ...chance.several(3, 3, () => step * chance.between(0, 12))]);
    }
  }
}

/** One trait, of any kind or of the build alone. Its value may be out of bounds. */
export function anyTraits(chance: Chance, scene: Scene, unit: Unit, among: "all" | "build" = "all") {
  const trait = chance.pick(traitsOf(scene, unit).filter(({ section }) => among === "all" || section));
  return trait ? { [trait.key]: anyValue(chance, trait) } : { hidden: false };
}

function anyStroke(chance: Chance, scene: Scene, from: Cell): Order {
  const kit = {
    ...USUAL_KIT,
    terrain: chance.pick(TERRAINS),
    object: chance.pick(objectsIn(BOOKS)).type,
    nib: chance.pick(NIBS),
    brushWidth: chance.pick([1, 3, 12]),
  };
  const points = chance.several(1, 3, () => near(chance, from));
  const order = orderFor(scene, kit, strokeOf(chance.pick(Object.values(EDITOR_TOOLS)).name, kit, points, 16));
  return isRefusal(order) ? { do: "chart", changes: { currents: [] } } : order;
}

export function anyMeddling(chance: Chance, scene: Scene): Order {
  const { battle } = scene;
  const [some, other] = [chance.pick(battle.units), chance.pick(battle.units)];
  const at = near(chance, other ?? { x: 0, y: 0 });
  const pose = { ...at, facing: chance.pick(FACINGS) };
  const add = (more = {}): Order => ({
    do: "add",
    type: chance.pick(designsIn(BOOKS)).type,
    ...pose,
    traits: {},
    ...more,
  });
  if (!some) return add();
  const [unit, units] = [some.id, [some.id, other.id]];
  const [side, round] = [chance.pick(SIDES), battle.round + 1];
  const blow = () => ({
    amount: dice(2, chance.pick([6, 20, 100]), chance.pick([0, 0, 300])),
    type: chance.pick(DAMAGE_TYPES),
    siege: chance.oneIn(2),
  });
  const rescale = (): Order => ({ do: "scale", scale: battle.chart.scale === 5 ? 60 : 5 });
  const edit = (): Order => ({ do: "edit", unit, traits: anyTraits(chance, scene, some) });
  const damage = (): Order => ({ do: "damage", unit, ...blow(), part: anyPart(chance, scene, some) });
  const stance = () => ({ kind: chance.pick(STANCES), at: chance.pick([undefined, other.id]), to: at });
  const goal = () =>
    chance.pick([
      { defeat: unit },
      { survive: round },
      { survive: round, unit },
      { unit, reach: anyPatch(chance, at) },
    ]);
  const settings = [
    { crewRules: chance.pick(CREW_RULES) },
    { hullPoints: chance.pick(HULL_POINTS) },
    { diagonals: battle.settings.diagonals === "equal" ? "alternating" : "equal" },
    { steadyDrift: true, driverCheck: 12 },
  ];
  const commonest = [rescale, rescale, rescale, edit, edit, edit, edit, damage, damage, add];
  return chance.pick<() => Order>([
    ...commonest,
    () => ({ do: "heal", unit, amount: dice(2, 20), part: anyPart(chance, scene, some) }),
    () => ({ do: "save", unit, ability: chance.pick(ABILITIES), dc: 14, damage: blow() }),
    () => ({ do: "check", unit, dc: 14 }),
    () => ({ do: "place", unit, pose }),
    () => ({ do: "place", unit, pose: { ...pose, x: some.x, y: some.y } }),
    () => ({ do: "remove", unit }),
    () => ({ do: "reorder", unit, to: chance.between(0, battle.units.length) }),
    () => ({ do: "role", unit, role: chance.pick(ROLES) }),
    () => ({ do: chance.pick(["command", "command", "step-down", "cast-off"]), unit }),
    () => ({ do: "colours", unit, signal: chance.pick(["strike", "flee", "rally"]) }),
    () => add({ type: "creatures/character", enlists: true }),
    () => add({ fleet: { count: 2, formation: chance.pick(FORMATIONS) }, traits: { side } }),
    () => ({ do: "area", area: anyArea(chance, scene, at) }),
    () => ({ do: "hand-over", units, stance: chance.oneIn(5) ? null : stance() }),
    () => ({ do: "squadron", units, name: chance.pick(["Van", "Van", null]) }),
    () => ({ do: "paste", clipping: clippingOf(scene, units), at }),
    () => anyStroke(chance, scene, at),
    () =>
      chance.pick([
        { do: "move-all", units, by: near(chance, { x: 0, y: 0 }) },
        { do: "edit-all", units, traits: chance.pick([{ side }, { hidden: !some.hidden }]) },
        { do: "remove-all", units },
      ]),
    () =>
      chance.pick([
        { do: "wind", toward: chance.pick([...FACINGS, null]) },
        { do: "settings", settings: chance.pick(settings) },
        { do: "dispel", zone: chance.between(0, 1) },
        { do: "write", changes: { goals: [{ id: "win", side, text: "Win.", ...goal() }] } },
        { do: "write", changes: { windShifts: { chance: 50, schedule: [{ round, toward: null }] } } },
      ]),
    () =>
      chance.oneIn(12)
        ? remade(battle, chance.pick(LANDSCAPES), chance.between(1, 99)).order
        : chance.pick([
            { do: "fog", areas: [anyPatch(chance, at)], on: !chance.oneIn(3) },
            { do: "secrets", secrets: { players: [side], sight: chance.pick([null, 60]) } },
            { do: "rename", name: chance.pick(["The Race", " "]) },
            { do: "portray", unit, portrait: chance.pick([null, { picture: "0".repeat(64), bow: "north" }]) },
            { do: "register", unit, papers: "kept" },
          ]),
  ])();
}
