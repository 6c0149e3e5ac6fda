import { type Battle, unitIn } from "../battle/battle.ts";
import type { DiceSource } from "../dice/cup.ts";
import { isAimed } from "../grid/template.ts";
import type { Area, Order } from "../rules/orders.ts";
import { type Refusal, refuse } from "../rules/refusal.ts";
import type { Scene } from "../rules/rulebook.ts";
import { traitsOf } from "../rules/traits.ts";
import { allOf, capitalised } from "../rules/words.ts";
import { checked } from "./as-typed.ts";
import { finderOf } from "./ids.ts";
import { FileFault, type Path } from "./json-text.ts";
import { readTraits } from "./scenario-units.ts";
import { KEYS, SIDES, type Step, stepShape } from "./step-shape.ts";

function isGiven<Value>(value: Value): value is Exclude<Value, undefined> {
  return value !== undefined;
}

function checkKeys(step: Step, path: Path): void {
  const own: readonly string[] = [...KEYS[step.do], "dice"];
  const stray = Object.keys(step).find((key) => key !== "do" && !own.includes(key));
  if (stray) throw new FileFault(`"${step.do}" has no "${stray}". It takes ${allOf(own)}.`, [...path, stray]);
  if (step.after && !step.turn) throw new FileFault('"after" needs "turn".', [...path, "after"]);
}

type Needed = <Key extends keyof Step>(key: Key) => Exclude<Step[Key], undefined>;

/** A sphere or cube is centred on the cell's north-west corner, and a cone or line starts from its middle. */
function areaIn({ chart: { scale } }: Battle, step: Step, needed: Needed): Area {
  const {
    amount,
    type = "fire",
    siege = false,
    ability = "dexterity",
    dc,
    half = true,
    angle = 0,
    rounds = 0,
    caught,
  } = step;
  const shape = needed("shape");
  const inset = isAimed({ shape }) ? 0.5 : 0;
  const origin = { x: (needed("x") + inset) * scale, y: (needed("y") + inset) * scale };
  return {
    name: step.name ?? capitalised(shape),
    template: { shape, feet: needed("size"), origin, angle },
    damage: amount ? { amount, type, siege } : null,
    save: dc || step.ability ? { ability, dc: needed("dc"), half } : null,
    rounds,
    caught,
  };
}

function orderIn(scene: Scene, step: Step, path: Path, idOf: (typed: string) => string): Order | Refusal {
  const { battle } = scene;
  const needed: Needed = <Key extends keyof Step>(key: Key): Exclude<Step[Key], undefined> => {
    const value = step[key];
    if (!isGiven(value)) throw new FileFault(`"${step.do}" needs "${key}".`, path);
    return value;
  };
  const { do: verb, type = "bludgeoning", siege = false } = step;
  if (verb === "wind") return { do: verb, toward: needed("toward") };
  if (verb === "scale") return { do: verb, scale: needed("scale") };
  if (verb === "area") return { do: verb, area: areaIn(battle, step, needed) };
  if (verb === "prize") return { do: verb, fate: step.fate ?? "surrendered", recruit: step.recruit ?? false };
  if (verb === "contest") {
    const byId = <Value>(given: Record<string, Value> = {}): Record<string, Value> =>
      Object.fromEntries(Object.entries(given).map(([typed, value]) => [idOf(typed), value]));
    const champions = Object.entries(byId(step.champions)).map(([ship, typed]) => [ship, idOf(typed)] as const);
    const order = {
      do: verb,
      checks: byId(needed("checks")),
      totals: byId(step.totals),
      champions: Object.fromEntries(champions),
    };
    const stranger = Object.keys({ ...order.totals, ...order.champions }).find((id) => !(id in order.checks));
    if (stranger) throw new FileFault(`"${stranger}" has no check in this contest.`, path);
    return { ...order, losses: step.losses };
  }

  const unit = step.unit === undefined ? battle.active : idOf(step.unit);
  if (unit === null) return refuse("It is nobody's turn.");
  const subject = unitIn(battle, unit);
  if (!subject) return refuse(`There is no unit "${unit}".`);
  switch (verb) {
    case "end":
      return unit === battle.active ? { do: verb } : refuse(`It is not ${subject.name}'s turn.`);
    case "damage":
      return { do: verb, unit, amount: needed("amount"), type, siege, part: step.part };
    case "heal":
      return { do: verb, unit, amount: needed("amount"), part: step.part };
    case "save": {
      const damage = step.amount && { amount: step.amount, type, siege };
      return { do: verb, unit, ability: needed("ability"), dc: needed("dc"), damage };
    }
    case "check":
      return { do: verb, unit, dc: needed("dc") };
    case "place":
      return {
        do: verb,
        unit,
        pose: { x: needed("x"), y: needed("y"), facing: step.facing ?? subject.facing },
      };
    case "edit": {
      const traits = readTraits(traitsOf(scene, subject), Object.entries(needed("set")), [], [...path, "set"]);
      if (Object.keys(traits).length === 0) throw new FileFault("There is nothing to set.", [...path, "set"]);
      return { do: verb, unit, traits };
    }
    case "remove":
    case "command":
    case "step-down":
    case "cast-off":
      return { do: verb, unit };
    case "role":
      return { do: verb, unit, role: needed("role") };
    case "walk":
      return { do: verb, unit, to: { x: needed("x"), y: needed("y") } };
    case "cast":
      return { do: verb, unit, area: areaIn(battle, step, needed) };
    default: {
      const { by, turn, after, at, arc, weapon, propulsion, distance, part, hirelings } = step;
      return {
        do: verb,
        unit,
        by,
        turn,
        after,
        at: at && idOf(at),
        arc,
        weapon,
        propulsion,
        distance,
        part,
        hirelings,
      };
    }
  }
}

type StepReader = (scene: Scene, given: unknown, path: Path) => { order: Order | Refusal; dice: DiceSource };

/** Reads each step of a battle's script as the order and the dice that it stands for, at that moment. */
export function stepReader({ units }: Battle): StepReader {
  const find = finderOf(units.map(({ id }) => id));
  return (scene, given, path) => {
    const step = checked(stepShape, given, path);
    checkKeys(step, path);
    const fixed = Object.fromEntries(SIDES.map((sides) => [sides, step.dice?.[`d${sides}`] ?? []]));
    return { order: orderIn(scene, step, path, (typed) => find(typed) ?? typed), dice: { fixed } };
  };
}
