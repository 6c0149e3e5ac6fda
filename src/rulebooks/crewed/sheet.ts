import type { Settings } from "../../battle/battle.ts";
import { crewOf, hasCondition } from "../../battle/unit.ts";
import { scoresInWords } from "../../rules/combat/d20.ts";
import type { Scene } from "../../rules/rulebook.ts";
import type { LabelledValue, UnitSheet } from "../../rules/types/unit-display.ts";
import { hpLeft, ownBatteries } from "../../rules/units/parts.ts";
import type { ComponentDefence, ShipDrive, ShipStatBlock, StatBlockNote } from "../../rules/units/ship-stat-block.ts";
import { capitalised, counted, joinWithAnd, onlyStrings, unhyphenated } from "../../rules/words.ts";
import { attackInWords } from "../common/weapon-text.ts";
import { actionsLeft, actionsPerTurn } from "./actions.ts";
import { designMaxHp } from "./damage.ts";
import { parts } from "./parts.ts";
import type { CrewedShip } from "./schema.ts";
import { speedOf, travelsBy } from "./speed.ts";

const ELEMENT_WORDS = { water: "", land: " on land", air: " in the air" } as const;

export function badges(_: Scene, ship: CrewedShip): string[] {
  if (hasCondition(ship, "sunk")) return ["Sunk"];
  if (hasCondition(ship, "destroyed")) return ["Destroyed"];
  return onlyStrings([
    ...parts(ship).map((part) => hpLeft(ship, part) === 0 && `No ${part.name}`),
    ship.state.anchored && "At anchor",
    actionsPerTurn(ship) < ship.design.actions.length && "Short-handed",
  ]);
}

function defenceInWords({ ac, hp, threshold }: ComponentDefence): string {
  return `AC ${ac}, ${hp} HP${threshold > 0 ? `, threshold ${threshold}` : ""}`;
}

function hullInWords(design: ShipStatBlock, settings: Settings): string {
  const { hull } = design;
  return onlyStrings([
    `AC ${hull.ac}, ${designMaxHp(design, settings)} HP`,
    hull.threshold > 0 && `Damage under ${hull.threshold} does nothing`,
    hull.immune.length > 0 && `Immune to ${joinWithAnd(hull.immune)}`,
    hull.resistant.length > 0 && `Resists ${joinWithAnd(hull.resistant)}`,
    hull.vulnerable.length > 0 && `Vulnerable to ${joinWithAnd(hull.vulnerable)}`,
  ]).join(". ");
}

function driveInWords({ speed, element, hands, defence, wear }: ShipDrive): string {
  const windy = speed.into !== speed.across || speed.with !== speed.across;
  const loss = wear ? `${wear.feet} ft slower for each ${wear.per} lost` : "half speed at half of that";
  return onlyStrings([
    `${speed.across} ft${ELEMENT_WORDS[element]}${windy ? `, ${speed.into} into the wind, ${speed.with} with it` : ""}`,
    hands > 0 && `Needs ${hands} crew`,
    defence && `${defenceInWords(defence)}; ${loss}`,
  ]).join(". ");
}

function weaponFacts({ design, state }: CrewedShip): LabelledValue[] {
  const ram = design.size === "gargantuan" ? "16d10" : "The dice of a hull one size larger";
  return [
    ...ownBatteries(design).map(({ weapon, count }): LabelledValue => [
      capitalised(unhyphenated(weapon.kind)),
      `${count} on a swivel. ${attackInWords(weapon)}. AC ${weapon.ac}, ${weapon.hp} HP`,
    ]),
    ...(state.weapons.includes("ram") ? [["Ram", `${ram} on bow contact, and no damage to itself`] as const] : []),
  ];
}

/** Lines with one label become one. */
function merged(facts: readonly LabelledValue[]): LabelledValue[] {
  const lines = new Map<string, LabelledValue>();
  for (const [label, text] of facts) {
    const earlier = lines.get(label.toLowerCase());
    lines.set(label.toLowerCase(), earlier ? [earlier[0], `${earlier[1]}\n${text}`] : [label, text]);
  }
  return [...lines.values()];
}

/** Notes come last and apart, so that text that the rules do not apply is never mixed with what they do. */
function withNotes(played: readonly LabelledValue[], notes: readonly StatBlockNote[]): LabelledValue[] {
  const taken = new Set(played.map(([label]) => label.toLowerCase()));
  const written = notes.map(({ label, text }): LabelledValue => [
    taken.has(label.toLowerCase()) ? `${label} notes` : label,
    text,
  ]);
  return merged([...played, ...written]);
}

export function sheet({ battle }: Scene, ship: CrewedShip): UnitSheet {
  const { design, state } = ship;
  const { hull, helm } = design;
  const actions = design.actions.map((crew, index) => `${index + 1} with ${crew}`);
  const notes = design.notes.filter(({ weapon }) => weapon === undefined || state.weapons.includes(weapon));
  return {
    kind: design.name,
    summary: `${design.summary} ${capitalised(design.size)} ${travelsBy(design, "water") ? "ship" : "vehicle"}.`,
    breakPoints: [],
    vitals: [
      ["Actions", `${battle.active === ship.id ? actionsLeft(ship) : actionsPerTurn(ship)}/${actionsPerTurn(ship)}`],
      ["Move", `${speedOf(battle, ship).feet} ft`],
      ...(travelsBy(design, "air") ? [["Height", `${ship.altitude} ft`] as const] : []),
      ["AC", String(hull.ac)],
      ["Crew", `${crewOf(ship)}/${design.crew}`],
    ],
    statBlock: withNotes(
      [
        ["Space", `${design.beam} × ${design.length} ft`],
        ["Scores", scoresInWords(design.scores)],
        [
          "Actions",
          onlyStrings([
            `${actions.join(", ")} crew`,
            design.movesOnce && "It moves once a turn",
            design.firesByKind && "One action fires every weapon of a kind",
          ]).join(". "),
        ],
        ["Hull", hullInWords(design, battle.settings)],
        ...(helm ? [["Helm", `${defenceInWords(helm)}. Without it the ship cannot turn`] as const] : []),
        ...design.drives.map((drive): LabelledValue => [capitalised(drive.name), driveInWords(drive)]),
        ...design.fittings.map((fitting): LabelledValue => [capitalised(fitting.name), defenceInWords(fitting)]),
        ...weaponFacts(ship),
        ["Carries", `${counted(design.passengers, "passenger")}; ${counted(design.slots, "weapon slot")}`],
      ],
      notes,
    ),
  };
}
