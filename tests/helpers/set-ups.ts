import fc from "fast-check";
import { TERRAINS } from "../../src/battle/battle.ts";
import { ROLES } from "../../src/battle/unit.ts";
import { FACINGS } from "../../src/grid/facing.ts";
import { BOOKS } from "../../src/rulebooks/registry.ts";
import { SHIPYARDS } from "../../src/rulebooks/shipyard-registry.ts";
import { isRefusal } from "../../src/rules/refusal.ts";
import { rebuilt, shipyardRulesOf, stockVehicle } from "../../src/rules/shipyard/refit.ts";
import { designsIn } from "../../src/rules/units/create-unit.ts";
import { partsOf } from "../../src/rules/units/parts.ts";
import { traitsOf } from "../../src/rules/units/traits.ts";
import { battleOf, type Table } from "./battle.ts";

// Battles as a GM might prepare them, one random edit after another.

const DESIGNS = designsIn(BOOKS);
const PICTURE = "ab".repeat(32);

function valueFor(trait, pick: number) {
  const among = (choices, by = pick) => choices[by % choices.length];
  switch (trait.kind) {
    case "flag":
      return pick % 2 === 0;
    case "text":
      return among(["red", "blue", 'the "Gull"', "l'écume"]);
    case "dice":
      return among(["2d6+1", "1d8"]);
    case "choice":
      return among(trait.choices);
    case "list":
      return Array.from({ length: pick % 4 }, (_, place) => among(trait.choices, pick >> place));
    default:
      return Math.min(trait.most, trait.least + (pick % 40) * (trait.step ?? 1));
  }
}

function altered({ scene }: Table, design, pick: number, second: number) {
  const yardScene = { ...scene, battle: battleOf({ units: [] }).battle, yards: SHIPYARDS };
  const figures = shipyardRulesOf(yardScene, { design })?.figures(design) ?? [];
  const figure = figures[pick % figures.length];
  const draft = { figures: figure ? { [figure.key]: valueFor(figure, second) } : {}, traits: {} };
  const unit = figure && rebuilt(yardScene, stockVehicle(yardScene, design), draft);
  return unit && !isRefusal(unit) ? unit : undefined;
}

function editFor(table: Table, [kind, a, b, c]: number[]) {
  const { scene, battle } = table;
  const unit = battle.units[a % battle.units.length];
  const side = b % 2 ? "red" : "blue";
  const pose = { x: (b % 120) - 60, y: (c % 120) - 60, facing: FACINGS[c % 4] };
  const area = { x: pose.x, y: pose.y, width: 1 + (a % 30), height: 1 + (c % 20) };
  const design = DESIGNS[a % DESIGNS.length];
  const add = { do: "add", type: design.type, ...pose, traits: design.type.startsWith("objects/") ? {} : { side } };
  if (!unit) return add;
  const traits = traitsOf(scene, unit);
  const trait = traits[b % traits.length];
  const edit = { do: "edit", unit: unit.id, traits: { [trait.key]: valueFor(trait, c) } };
  const amount = { count: 0, sides: 1, bonus: c % 60 };
  const goal = { side: unit.side ?? side, text: "So it ends." };
  const edits = [
    add,
    { ...add, kept: altered(table, design, b, c) },
    { do: "add", type: "creatures/character", ...pose, x: unit.x, y: unit.y, traits: { side }, enlists: true },
    edit,
    edit,
    edit,
    edit,
    { do: "role", unit: unit.id, role: ROLES[b % 3] },
    { do: "command", unit: unit.id },
    { do: "damage", unit: unit.id, amount, type: "force", siege: false, part: partsOf(scene, unit)[b % 6]?.id },
    { do: "hand-over", units: [unit.id], stance: { kind: "escort", at: battle.units[b % battle.units.length].id } },
    { do: "squadron", units: [unit.id], name: "Van" },
    { do: "portray", unit: unit.id, portrait: { picture: PICTURE, bow: pose.facing } },
    { do: "chart", changes: {}, terrain: [{ kind: TERRAINS[b % TERRAINS.length], shape: "oval", ...area }] },
    {
      do: "chart",
      changes: { backdrop: { picture: PICTURE, ...area, x: a / 1000 } },
      currents: [{ toward: "east", speed: 10, ...area }],
    },
    { do: "fog", areas: [area], on: a % 3 > 0 },
    { do: "secrets", secrets: { players: unit.side ? [unit.side] : [], sight: 5 + b, exactHitPoints: c % 2 === 0 } },
    { do: "settings", settings: { hullPoints: b % 2 ? "half" : "printed" } },
    { do: "scale", scale: battle.chart.scale === 5 ? 60 : 5 },
    {
      do: "write",
      changes: {
        brief: "Dawn.\n\nFog.",
        notes: "A trap.",
        windShifts: { chance: b % 101, schedule: [{ round: 2 + c, toward: null }] },
      },
    },
    {
      do: "write",
      changes: {
        goals: [...battle.goals, { ...goal, ...[{ reach: area }, { defeat: unit.id }, { survive: 1 + c }][b % 3] }],
      },
    },
  ];
  return edits[kind % edits.length];
}

export const randomEdits = fc.noBias(
  fc.array(fc.array(fc.nat(9999), { minLength: 4, maxLength: 4 }), { minLength: 10, maxLength: 80, size: "max" }),
);

/** Those of the edits that the rules refuse are passed over. */
export function setUpBy(picks: number[][]): Table {
  const table = battleOf({ units: [] });
  for (const pick of picks) {
    const order: any = editFor(table, pick);
    if (table.refusal(order) === null) table.give(order);
  }
  return table;
}
