import { crewOf, hasCondition } from "../../battle/unit.ts";
import { scoresInWords } from "../../rules/combat/d20.ts";
import type { Scene } from "../../rules/rulebook.ts";
import type { LabelledValue, UnitSheet } from "../../rules/types/unit-display.ts";
import { hpLeft } from "../../rules/units/parts.ts";
import { capitalised, counted, joinWithAnd, onlyStrings, unhyphenated } from "../../rules/words.ts";
import { seatsLeft } from "../shared/seats.ts";
import { attackInWords } from "../shared/weapon-text.ts";
import { actionsLeft, actionsPerTurn } from "./actions.ts";
import { dockedIn, loadOf, poundsInWords, seatingOf } from "./cargo.ts";
import { IRON_RAM, RAM_THRESHOLD } from "./damage.ts";
import { mountedGuns } from "./gunnery.ts";
import { AMMO_KINDS, type Skimmer } from "./schema.ts";
import { armour, hasSpecial, maxHp, scoresOf, speedAfterWear, speedOf, stallReason, thresholdOf } from "./stats.ts";
import { capacityOf, upgradeCount, UPGRADES } from "./upgrades.ts";
import { AMMUNITION, stockOf, weaponLoadedWith, weaponSpec } from "./weapons.ts";

const WEAR_EFFECTS = [
  "−5 AC",
  "half speed",
  "disadvantage on piloting",
  "half hit points",
  "no threshold",
  "destroyed",
];

export function badges({ battle }: Scene, skimmer: Skimmer): string[] {
  const { wear, helm } = skimmer.state;
  if (hasCondition(skimmer, "destroyed")) return ["Destroyed"];
  return onlyStrings([
    hasCondition(skimmer, "docked") && "Docked",
    helm === "evading" && "Evading",
    wear > 0 && `Wear ${wear}`,
    crewOf(skimmer) === 0 && "No crew",
    seatsLeft(battle, skimmer, seatingOf(skimmer)) < 0 && "Crowded",
    stallReason(battle, skimmer) !== null && "Stalled",
    upgradeCount(skimmer, "iron-ram") > 0 && hpLeft(skimmer, IRON_RAM) === 0 && "No ram",
  ]);
}

function weaponFacts(skimmer: Skimmer): LabelledValue[] {
  return mountedGuns(skimmer).map(({ kind, name, place, ammo, actionsOwed }, _, guns) => {
    const weapon = weaponLoadedWith(kind, ammo);
    const { actions, ac, hp, blast } = weapon;
    const number = guns.filter((each) => each.kind === kind).length > 1 ? ` ${place + 1}` : "";
    const smallTargets = blast ? "" : ` Disadvantage below ${capitalised(weaponSpec(kind).slot)}.`;
    const paid = `${counted(actions, "action")}${actionsOwed < actions ? `, ${actions - actionsOwed} paid` : ""}`;
    return [`${capitalised(name)}${number}`, `${attackInWords(weapon)}.${smallTargets} ${paid}; AC ${ac}, ${hp} HP`];
  });
}

function upgradeFacts(skimmer: Skimmer): LabelledValue[] {
  return [...new Set(skimmer.state.upgrades)].map((kind) => {
    const count = upgradeCount(skimmer, kind);
    const own = kind === "iron-ram" ? `. AC ${IRON_RAM.ac}, ${IRON_RAM.hp} HP, threshold ${RAM_THRESHOLD}` : "";
    return [`${capitalised(unhyphenated(kind))}${count > 1 ? ` × ${count}` : ""}`, UPGRADES[kind].effect + own];
  });
}

export function sheet({ battle }: Scene, skimmer: Skimmer): UnitSheet {
  const { design, state } = skimmer;
  const capacity = capacityOf(skimmer);
  const threshold = thresholdOf(skimmer);
  const stocks = AMMO_KINDS.filter((ammo) => stockOf(skimmer, ammo) > 0);
  const feature = onlyStrings([
    hasSpecial(skimmer, "agile") &&
      "It may turn right about. If it makes no Move, its pilot may evade or take an extra action",
    hasSpecial(skimmer, "modular") && "Later upgrades cost no more",
    state.feature,
  ]).join(". ");
  const facts: LabelledValue[] = [
    ["Space", `${design.length} × ${design.beam} ft`],
    ["Scores", scoresInWords(scoresOf(skimmer))],
    [
      "Hull",
      `AC ${armour(skimmer)}, ${maxHp(skimmer, battle.settings)} HP${threshold ? `. Damage under ${threshold} does nothing` : ""}`,
    ],
    ["Engine", stallReason(battle, skimmer) ?? `${speedOf(battle, skimmer)} ft, on ${counted(design.cores, "core")}`],
    ["Travel", `${speedAfterWear(skimmer, design.pace)} mph, ${speedAfterWear(skimmer, design.miles)} miles a day`],
    ["Actions", `One for each hand, up to ${design.actions + upgradeCount(skimmer, "extra-seats")}`],
    ...weaponFacts(skimmer),
    ["Ammunition", joinWithAnd(stocks.map((ammo) => counted(stockOf(skimmer, ammo), AMMUNITION[ammo].name)))],
    ...upgradeFacts(skimmer),
    ["In the bay", joinWithAnd(dockedIn(battle, skimmer).map(({ name }) => name))],
    ["Carries", `${capacity.crew} crew, ${counted(capacity.passengers, "passenger")}`],
    ["Load", `${poundsInWords(loadOf(battle, skimmer))} of ${poundsInWords(capacity.cargo)}`],
    [`Wear ${state.wear}`, capitalised(joinWithAnd(WEAR_EFFECTS.slice(0, state.wear)))],
    [design.special ?? "Feature", feature || (design.special ? "Known only to its faction" : "")],
  ];
  return {
    kind: design.name,
    summary: `${design.summary} ${capitalised(design.size)} skimmer of tier ${design.tier}.`,
    breakPoints: [],
    vitals: [
      [
        "Actions",
        `${battle.active === skimmer.id ? actionsLeft(skimmer) : actionsPerTurn(skimmer)}/${actionsPerTurn(skimmer)}`,
      ],
      ["Move", `${speedOf(battle, skimmer)} ft`],
      ["AC", String(armour(skimmer))],
      ["Crew", `${crewOf(skimmer)}/${capacity.crew}`],
    ],
    statBlock: facts.filter(([, value]) => value),
  };
}
