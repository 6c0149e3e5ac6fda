import { crewOf, hasCondition, PHYSICAL_ABILITIES } from "../../battle/unit.ts";
import { signed } from "../../dice/notation.ts";
import type { Scene } from "../../rules/rulebook.ts";
import type { LabelledValue, UnitSheet } from "../../rules/types/unit-display.ts";
import { capitalised, counted, formatGold, joinWithAnd, onlyStrings } from "../../rules/words.ts";
import { attackInWords } from "../common/weapon-text.ts";
import { CHECKS, checkTarget } from "./checks.ts";
import { breachThreshold, leakPerRound } from "./damage.ts";
import { printedHp, sizeClassOf } from "./hull-size.ts";
import { type InstalledModule, totalEffect } from "./installed-modules.ts";
import { moduleLabel } from "./module-catalogue.ts";
import { disabledModuleNames } from "./repairs.ts";
import { type Boat, type BoatModule, MODULE_EFFECTS } from "./schema.ts";
import {
  type BoatStats,
  isShortHanded,
  type ItemisedTotal,
  maxCrew,
  maxHp,
  priceOf,
  speedOf,
  statsOf,
  TO_HIT,
  unmountedWeapons,
} from "./stats.ts";
import { levelRow } from "./tables.ts";

/** "8 (base 9, size −1)" */
function totalInWords({ total, terms }: ItemisedTotal, unit: string = ""): string {
  const working = terms.map(([source, amount], place) => `${source} ${place ? signed(amount) : amount}`);
  return `${total}${unit}${terms.length > 1 ? ` (${working.join(", ")})` : ""}`;
}

export function badges({ battle }: Scene, boat: Boat): string[] {
  if (hasCondition(boat, "sunk")) return ["Sunk"];
  const { overloaded, modules } = statsOf(boat);
  return onlyStrings([
    hasCondition(boat, "leaking") && `Leaking ${leakPerRound(boat, battle.settings)} a round`,
    ...disabledModuleNames(boat).map((name) => `${capitalised(moduleLabel({ name }))} disabled`),
    overloaded && "Overloaded",
    boat.state.anchored && "At anchor",
    isShortHanded(boat) ? "Short-handed" : modules.some(({ understaffed }) => understaffed) && "Understaffed",
  ]);
}

/** What all the copies of one module give together. */
function moduleFact({ design }: Boat, stats: BoatStats, module: BoatModule): LabelledValue {
  const copies = stats.modules.filter((installed) => installed.module === module);
  const battery = design.batteries.find(({ weapon }) => weapon.kind === module.name);
  const statusOf = (test: (installed: InstalledModule) => boolean, state: string): string | false =>
    copies.some(test) && `${copies.length > 1 ? `${copies.filter(test).length} ` : ""}${state}`;
  const withoutMount = unmountedWeapons(stats);
  const words = onlyStrings([
    `${module.weight} ${module.type}`,
    battery && `${battery.arc === "all" ? "all round" : battery.arc}, ${attackInWords(battery.weapon)}`,
    ...MODULE_EFFECTS.map((effect) => effect in module.effects && `${effect} ${signed(totalEffect(copies, effect))}`),
    module.workshop && "mends holes and modules",
    module.ram && "rams on bow contact",
    module.note,
    module.staff > 0 && `staff ${module.staff}`,
    statusOf(({ disabled }) => disabled, "disabled"),
    statusOf(({ understaffed, unmanned }) => understaffed && !unmanned, "understaffed"),
    statusOf(({ unmanned }) => unmanned, "with no hands"),
    statusOf((installed) => withoutMount.includes(installed), "with no mount"),
  ]);
  return [
    `${capitalised(moduleLabel(module))}${copies.length > 1 ? ` ×${copies.length}` : ""}`,
    capitalised(words.join("; ")),
  ];
}

function statBlock({ battle }: Scene, boat: Boat, stats: BoatStats): LabelledValue[] {
  const { design, state } = boat;
  const { ac, river, sea, modules } = stats;
  const size = sizeClassOf(state);
  const hp = maxHp(boat, battle.settings);
  const setting = hp === printedHp(state) ? "" : " as printed";
  const focusWorsensAc = state.focus === "battle" && !state.battleBonus && !stats.overloaded;
  const caveat = focusWorsensAc ? ". The Battle focus's +1 makes it easier to hit; it can be made a bonus instead" : "";
  const hasUnusedFocusSlot = state.focus !== "battle" && stats.slots.terms.every(([source]) => source !== "focus");
  const reserved = hasUnusedFocusSlot ? `, and 1 more for a ${state.focus} module` : "";
  return [
    ["Build", `Level ${state.level}, size ${state.size}, ${state.focus} focus`],
    ["Space", `${design.beam} × ${design.length} ft, drawing ${size.draft.join(" to ")} ft`],
    ["Hull", `${hp.toLocaleString("en")} HP (${levelRow(state.level).hp} × ${size.hpTimes}${setting})`],
    ["AC", `${totalInWords(ac)}, descending: hit on ${TO_HIT - ac.total} or more${caveat}`],
    ["River", river ? totalInWords(river, " miles a day") : "No river travel"],
    ["Sea", totalInWords(sea, " miles a day")],
    ["River access", capitalised(size.access)],
    ["Crew", `${size.crew} at least, ${maxCrew(boat)} at best`],
    ["Passengers", totalInWords(stats.passengers)],
    ["Cargo slots", totalInWords(stats.cargo)],
    [
      "Module slots",
      `${stats.slotsUsed} of ${totalInWords(stats.slots)}${reserved}${stats.overloaded ? ". Overloaded" : ""}`,
    ],
    ["Mounts", `${state.weapons.length} of ${totalInWords(stats.mounts)}`],
    ...[...new Set(modules.map(({ module }) => module))].map((module) => moduleFact(boat, stats, module)),
    ["Scores", PHYSICAL_ABILITIES.map((ability) => `${capitalised(ability.slice(0, 3))} ${state[ability]}`).join(", ")],
    ["Checks", `d20 at or under ${joinWithAnd(CHECKS.map((check) => `${checkTarget(boat, check)} for ${check}`))}`],
    ["Cost", `${formatGold(priceOf(boat, "cost"))}, and ${formatGold(priceOf(boat, "upkeep"))} a week`],
  ];
}

export function sheet(scene: Scene, boat: Boat): UnitSheet {
  const { design, state } = boat;
  const stats = statsOf(boat);
  return {
    kind: `Level ${state.level} ${sizeClassOf(state).hull}`,
    summary: `${design.summary} ${capitalised(boat.size)} boat with ${counted(stats.modules.length, "module")}.`,
    breakPoints: [],
    vitals: [
      ["Move", `${speedOf(scene.battle, boat)} ft`],
      ["AC", `${stats.ac.total} [${TO_HIT - stats.ac.total}]`],
      ["Breach", `${breachThreshold(boat.hp ?? 0)}+`],
      ["Crew", `${crewOf(boat)}/${maxCrew(boat)}`],
    ],
    statBlock: statBlock(scene, boat, stats),
  };
}
