import { crewOf, has } from "../../battle/unit.ts";
import { scoresInWords } from "../../rules/d20.ts";
import { hpLeft } from "../../rules/parts.ts";
import type { Fact, Scene, Sheet } from "../../rules/rulebook.ts";
import { allOf, capitalised, counted, texts, unhyphenated } from "../../rules/words.ts";
import { seatsLeft } from "../seats.ts";
import { attackInWords } from "../weapon-facts.ts";
import { AMMUNITION, armament, stockOf, weaponWith } from "./armoury.ts";
import {
  actionsLeft,
  actionsOf,
  armour,
  dockedIn,
  hasSpecial,
  IRON_RAM,
  loadOf,
  maxHp,
  pounds,
  RAM_THRESHOLD,
  scoresOf,
  seatingOf,
  speedOf,
  stalled,
  thresholdOf,
  worn,
} from "./craft.ts";
import { gunsOf } from "./guns.ts";
import { AMMO_KINDS, type Skimmer } from "./skimmer.ts";
import { capacityOf, fitted, UPGRADES } from "./upgrades.ts";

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
  if (has(skimmer, "destroyed")) return ["Destroyed"];
  return texts([
    has(skimmer, "docked") && "Docked",
    helm === "evading" && "Evading",
    wear > 0 && `Wear ${wear}`,
    crewOf(skimmer) === 0 && "No crew",
    seatsLeft(battle, skimmer, seatingOf(skimmer)) < 0 && "Crowded",
    stalled(battle, skimmer) !== null && "Stalled",
    fitted(skimmer, "iron-ram") > 0 && hpLeft(skimmer, IRON_RAM) === 0 && "No ram",
  ]);
}

function weaponFacts(skimmer: Skimmer): Fact[] {
  return gunsOf(skimmer).map(({ kind, name, place, ammo, owed }, _, guns) => {
    const weapon = weaponWith(kind, ammo);
    const { actions, ac, hp, blast } = weapon;
    const number = guns.filter((each) => each.kind === kind).length > 1 ? ` ${place + 1}` : "";
    const hard = blast ? "" : ` Disadvantage below ${capitalised(armament(kind).slot)}.`;
    const paid = `${counted(actions, "action")}${owed < actions ? `, ${actions - owed} paid` : ""}`;
    return [`${capitalised(name)}${number}`, `${attackInWords(weapon)}.${hard} ${paid}; AC ${ac}, ${hp} HP`];
  });
}

function upgradeFacts(skimmer: Skimmer): Fact[] {
  return [...new Set(skimmer.state.upgrades)].map((kind) => {
    const count = fitted(skimmer, kind);
    const own = kind === "iron-ram" ? `. AC ${IRON_RAM.ac}, ${IRON_RAM.hp} HP, threshold ${RAM_THRESHOLD}` : "";
    return [`${capitalised(unhyphenated(kind))}${count > 1 ? ` × ${count}` : ""}`, UPGRADES[kind].effect + own];
  });
}

export function sheet({ battle }: Scene, skimmer: Skimmer): Sheet {
  const { design, state } = skimmer;
  const room = capacityOf(skimmer);
  const threshold = thresholdOf(skimmer);
  const stocks = AMMO_KINDS.filter((ammo) => stockOf(skimmer, ammo) > 0);
  const feature = texts([
    hasSpecial(skimmer, "agile") &&
      "It may turn right about. If it makes no Move, its pilot may evade or take an extra action",
    hasSpecial(skimmer, "modular") && "Later upgrades cost no more",
    state.feature,
  ]).join(". ");
  const facts: Fact[] = [
    ["Space", `${design.length} × ${design.beam} ft`],
    ["Scores", scoresInWords(scoresOf(skimmer))],
    [
      "Hull",
      `AC ${armour(skimmer)}, ${maxHp(skimmer, battle.settings)} HP${threshold ? `. Damage under ${threshold} does nothing` : ""}`,
    ],
    ["Engine", stalled(battle, skimmer) ?? `${speedOf(battle, skimmer)} ft, on ${counted(design.cores, "core")}`],
    ["Travel", `${worn(skimmer, design.pace)} mph, ${worn(skimmer, design.miles)} miles a day`],
    ["Actions", `One for each hand, up to ${design.actions + fitted(skimmer, "extra-seats")}`],
    ...weaponFacts(skimmer),
    ["Ammunition", allOf(stocks.map((ammo) => counted(stockOf(skimmer, ammo), AMMUNITION[ammo].name)))],
    ...upgradeFacts(skimmer),
    ["In the bay", allOf(dockedIn(battle, skimmer).map(({ name }) => name))],
    ["Carries", `${room.crew} crew, ${counted(room.passengers, "passenger")}`],
    ["Load", `${pounds(loadOf(battle, skimmer))} of ${pounds(room.cargo)}`],
    [`Wear ${state.wear}`, capitalised(allOf(WEAR_EFFECTS.slice(0, state.wear)))],
    [design.special ?? "Feature", feature || (design.special ? "Known only to its faction" : "")],
  ];
  return {
    kind: design.name,
    summary: `${design.summary} ${capitalised(design.size)} skimmer of tier ${design.tier}.`,
    breakPoints: [],
    vitals: [
      ["Actions", `${battle.active === skimmer.id ? actionsLeft(skimmer) : actionsOf(skimmer)}/${actionsOf(skimmer)}`],
      ["Move", `${speedOf(battle, skimmer)} ft`],
      ["AC", String(armour(skimmer))],
      ["Crew", `${crewOf(skimmer)}/${room.crew}`],
    ],
    statBlock: facts.filter(([, value]) => value),
  };
}
