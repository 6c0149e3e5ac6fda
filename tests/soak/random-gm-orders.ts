import { CREW_RULES, HULL_POINT_RULES, LIGHTS, SEAS, TERRAINS, WEATHERS } from "../../src/battle/battle.ts";
import { LANDSCAPES } from "../../src/battle/map-generator.ts";
import { ABILITIES, ARCS, DAMAGE_TYPES, OFFICES, ROLES, STANCES, type Unit } from "../../src/battle/unit.ts";
import { ROLL_MODES } from "../../src/dice/adjustment.ts";
import { dice } from "../../src/dice/notation.ts";
import { objectsIn } from "../../src/features/editor/painting/object-placement.ts";
import { newMapOrder, orderForStroke, strokeOf } from "../../src/features/editor/painting/stroke-orders.ts";
import {
  BRUSH_SHAPES,
  DEFAULT_EDITOR_SETTINGS,
  EDITOR_TOOLS,
} from "../../src/features/editor/painting/tool-settings.ts";
import { TEMPLATE_SHAPES } from "../../src/grid/area-template.ts";
import { type Cell, FACINGS } from "../../src/grid/facing.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { PLAIN_WEAPON, STOCK_WEAPONS } from "../../src/rules/armament/weapon-spec.ts";
import { copyUnits } from "../../src/rules/gm/copy-paste.ts";
import { ADJUSTABLE_ROLLS, FORMATIONS, type Order, SKILLS_AND_ABILITIES } from "../../src/rules/orders.ts";
import { isRefusal } from "../../src/rules/refusal.ts";
import type { Scene } from "../../src/rules/rulebook.ts";
import type { ExtraWeapon } from "../../src/rules/types/extra-weapon.ts";
import type { Trait } from "../../src/rules/types/trait.ts";
import { designsIn } from "../../src/rules/units/create-unit.ts";
import { partsOf } from "../../src/rules/units/parts.ts";
import { traitsOf } from "../../src/rules/units/traits.ts";
import { area } from "../helpers/crew.ts";
import type { Random } from "./random.ts";

// All that the GM can do out of turn, from the sheet, the toolbar and the editor.

export const SIDES = ["red", "blue"];

export function near(random: Random, { x, y }: Cell): Cell {
  return { x: x + random.between(-3, 6), y: y + random.between(-3, 6) };
}

export function anyPatch(random: Random, corner: Cell) {
  return { ...corner, width: random.between(1, 8), height: random.between(1, 8) };
}

export function anyCurrent(random: Random, { x, y }: Cell) {
  const flow = { toward: random.pick(FACINGS), speed: 5 * random.between(1, 6) };
  return { ...flow, x: x - 20, y: y - 15, width: 40, height: 30 };
}

export function anyPart(random: Random, scene: Scene, unit: Unit): string | undefined {
  const part = random.pick(partsOf(scene, unit));
  return random.pick([undefined, undefined, undefined, part?.id, part?.kind, "crew"]);
}

export function anyArea(random: Random, { battle }: Scene, { x, y }: Cell) {
  const { scale } = battle.chart;
  return area(random.pick(TEMPLATE_SHAPES), 5 * random.between(1, 6), x * scale, y * scale, {
    amount: random.pick([0, 4, 30]),
    angle: 45 * random.between(0, 7),
    rounds: random.between(0, 2),
    save: random.pick([null, { ability: "dexterity", dc: 12, half: true }]),
  });
}

function anyValue(random: Random, trait: Trait) {
  if (trait.blank && random.oneIn(6)) return null;
  switch (trait.kind) {
    case "flag":
      return !random.oneIn(3);
    case "text":
      return random.pick(SIDES);
    case "dice":
      return random.pick(["0", "1d8+3", "12d12"]);
    case "choice":
      return random.pick(trait.choices);
    case "list":
      return random.several(0, Math.min(trait.most, 3), () => random.pick(trait.choices));
    case "count": {
      const { least, most, step = 1 } = trait;
      return random.pick([least, Math.min(most, 1000), ...random.several(3, 3, () => step * random.between(0, 12))]);
    }
  }
}

/** One trait, of any kind or of the build alone. Its value may be out of bounds. */
export function anyTraits(random: Random, scene: Scene, unit: Unit, among: "all" | "build" = "all") {
  const trait = random.pick(traitsOf(scene, unit).filter(({ section }) => among === "all" || section));
  return trait ? { [trait.key]: anyValue(random, trait) } : { hidden: false };
}

/** Disasters are mostly on, and each of the light, the weather and the seas is as often usual as not. */
export function anyHazards(random: Random) {
  const any = (kinds) => (random.oneIn(2) ? kinds[0] : random.pick(kinds));
  return { disasters: !random.oneIn(4), light: any(LIGHTS), weather: any(WEATHERS), seas: any(SEAS) };
}

/** Up to three extra weapons, which may clash with one another. */
export function anyWeapons(random: Random): ExtraWeapon[] {
  return random.several(0, 3, () => ({
    ...random.pick([...STOCK_WEAPONS, PLAIN_WEAPON]),
    arc: random.pick(ARCS),
    count: random.between(1, 3),
    shots: random.pick([null, 0, 1, 4]),
    lobs: random.oneIn(5),
  }));
}

function anyStroke(random: Random, scene: Scene, from: Cell): Order {
  const toolSettings = {
    ...DEFAULT_EDITOR_SETTINGS,
    terrain: random.pick(TERRAINS),
    object: random.pick(objectsIn(BOOKS)).type,
    brushShape: random.pick(BRUSH_SHAPES),
    brushWidth: random.pick([1, 3, 12]),
  };
  const points = random.several(1, 3, () => near(random, from));
  const order = orderForStroke(
    scene,
    toolSettings,
    strokeOf(random.pick(Object.values(EDITOR_TOOLS)).name, toolSettings, points, 16),
  );
  return isRefusal(order) ? { do: "chart", changes: { currents: [] } } : order;
}

function anyTableOrder(random: Random, units: string[], damage): Order {
  const how = { mode: random.pick([undefined, ...ROLL_MODES]), bonus: random.pick([undefined, 2, "-1d4"]) };
  const [skill, dc, secret] = [random.pick(SKILLS_AND_ABILITIES), random.pick([undefined, 14]), random.oneIn(3)];
  return random.pick<Order>([
    { do: "roll", who: units[0], formula: "2d6+4d4kh3", secret, ...how },
    { do: "roll-check", units, skill, dc, secret, ...how },
    { do: "roll-save", units, ability: random.pick(ABILITIES), dc, damage: random.pick([undefined, damage]), ...how },
    { do: "roll-contest", units, skill, secret, ...how },
    { do: "damage-all", units, damage },
    { do: "adjust-next", units, roll: random.pick(ADJUSTABLE_ROLLS), ...how },
    { do: "end-group" },
  ]);
}

export function anyGmOrder(random: Random, scene: Scene): Order {
  const { battle } = scene;
  const [some, other] = [random.pick(battle.units), random.pick(battle.units)];
  const at = near(random, other ?? { x: 0, y: 0 });
  const pose = { ...at, facing: random.pick(FACINGS) };
  const add = (more = {}): Order => ({
    do: "add",
    type: random.pick(designsIn(BOOKS)).type,
    ...pose,
    traits: {},
    ...more,
  });
  if (!some) return add();
  const [unit, units] = [some.id, [some.id, other.id]];
  const [side, round] = [random.pick(SIDES), battle.round + 1];
  const anyDamage = () => ({
    amount: dice(2, random.pick([6, 20, 100]), random.pick([0, 0, 300])),
    type: random.pick(DAMAGE_TYPES),
    siege: random.oneIn(2),
  });
  const rescale = (): Order => ({ do: "scale", scale: battle.chart.scale === 5 ? 60 : 5 });
  const edit = (): Order => ({ do: "edit", unit, traits: anyTraits(random, scene, some) });
  const damage = (): Order => ({ do: "damage", unit, ...anyDamage(), part: anyPart(random, scene, some) });
  const stance = () => ({ kind: random.pick(STANCES), at: random.pick([undefined, other.id]), to: at });
  const goal = () =>
    random.pick([
      { defeat: unit },
      { survive: round },
      { survive: round, unit },
      { unit, reach: anyPatch(random, at) },
    ]);
  const settings = [
    { crewRules: random.pick(CREW_RULES) },
    { hullPoints: random.pick(HULL_POINT_RULES) },
    { diagonals: battle.settings.diagonals === "equal" ? "alternating" : "equal" },
    { armament: !battle.settings.armament },
    anyHazards(random),
    { steadyDrift: true, driverCheck: 12 },
    { officers: !battle.settings.officers, morale: !battle.settings.morale },
  ];
  const commonest = [rescale, rescale, rescale, edit, edit, edit, edit, damage, damage, add];
  return random.pick<() => Order>([
    ...commonest,
    () => ({ do: "heal", unit, amount: dice(2, 20), part: anyPart(random, scene, some) }),
    () => ({ do: "save", unit, ability: random.pick(ABILITIES), dc: 14, damage: anyDamage() }),
    () => ({ do: "check", unit, dc: 14 }),
    () => anyTableOrder(random, units, anyDamage()),
    () => ({ do: "place", unit, pose }),
    () => ({ do: "place", unit, pose: { ...pose, x: some.x, y: some.y } }),
    () => ({ do: "remove", unit }),
    () => (random.oneIn(3) ? { do: "restock", unit } : { do: "rearm", unit, weapons: anyWeapons(random) }),
    () => ({ do: "reorder", unit, to: random.between(0, battle.units.length) }),
    () => ({ do: "role", unit, role: random.pick(ROLES) }),
    () => ({ do: "appoint", unit, office: random.pick(OFFICES) }),
    () => ({ do: random.pick(["command", "command", "step-down", "cast-off"]), unit }),
    () => ({ do: "colours", unit, signal: random.pick(["strike", "flee", "rally"]) }),
    () => add({ type: "creatures/character", enlists: true }),
    () => add({ fleet: { count: 2, formation: random.pick(FORMATIONS) }, traits: { side } }),
    () => ({ do: "area", area: anyArea(random, scene, at) }),
    () => ({ do: "hand-over", units, stance: random.oneIn(5) ? null : stance() }),
    () => ({ do: "squadron", units, name: random.pick(["Van", "Van", null]) }),
    () => ({ do: "paste", clipping: copyUnits(scene, units), at }),
    () => anyStroke(random, scene, at),
    () =>
      random.pick([
        { do: "move-all", units, by: near(random, { x: 0, y: 0 }) },
        { do: "edit-all", units, traits: random.pick([{ side }, { hidden: !some.hidden }]) },
        { do: "remove-all", units },
      ]),
    () =>
      random.pick([
        { do: "wind", toward: random.pick([...FACINGS, null]) },
        { do: "settings", settings: random.pick(settings) },
        { do: "dispel", zone: random.between(0, 1) },
        { do: "write", changes: { goals: [{ id: "win", side, text: "Win.", ...goal() }] } },
        { do: "write", changes: { windShifts: { chance: 50, schedule: [{ round, toward: null }] } } },
      ]),
    () =>
      random.oneIn(12)
        ? newMapOrder(battle, random.pick(LANDSCAPES), random.between(1, 99)).order
        : random.pick([
            { do: "fog", areas: [anyPatch(random, at)], on: !random.oneIn(3) },
            { do: "secrets", secrets: { players: [side], sight: random.pick([null, 60]) } },
            { do: "rename", name: random.pick(["The Race", " "]) },
            { do: "portray", unit, portrait: random.pick([null, { picture: "0".repeat(64), bow: "north" }]) },
          ]),
  ])();
}
