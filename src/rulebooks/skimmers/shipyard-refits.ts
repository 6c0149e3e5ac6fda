import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { countField, type DowntimeJob, type DowntimeQuote } from "../../rules/shipyard/shipyard-rules.ts";
import type { TraitValues } from "../../rules/types/trait.ts";
import { withTraits } from "../../rules/units/traits.ts";
import { counted, formatGold, unhyphenated } from "../../rules/words.ts";
import { noRollQuote } from "../common/no-roll-quote.ts";
import { loadOf, poundsInWords } from "./cargo.ts";
import { AMMO_KINDS, type AmmoKind, type Skimmer, UPGRADE_KINDS, type UpgradeKind } from "./schema.ts";
import { craftingCost, craftingFields } from "./shipyard-crafting.ts";
import { CORE_PRICE, GOLD_PER_POINT, upgradePrice } from "./shipyard-price.ts";
import { hasSpecial } from "./stats.ts";
import { capacityOf, pointsUsed, UPGRADES } from "./upgrades.ts";
import { AMMUNITION, stockOf } from "./weapons.ts";

const REFIT_PRICE_FACTOR = 1.5;

export function refitFactor(skimmer: Skimmer): number {
  return hasSpecial(skimmer, "modular") ? 1 : REFIT_PRICE_FACTOR;
}

function quoteBuild(skimmer: Skimmer, values: TraitValues): DowntimeQuote {
  const { name, design } = skimmer;
  const value = design.price + pointsUsed(skimmer) * GOLD_PER_POINT;
  const { materials, labour } = craftingCost(value, values);
  const cores = design.cores - Number(values.cores);
  const total = formatGold(materials + cores * CORE_PRICE);
  return {
    lines: [
      `Hull and upgrades worth ${formatGold(value)}: ${labour}, and ${formatGold(materials)} of materials.`,
      `${counted(cores, "core")} to buy: ${formatGold(cores * CORE_PRICE)}.`,
      `${total} in all, without weapons or a faction's blueprint.`,
    ],
    chat: `Building ${name} takes ${labour}, and ${total}.`,
  };
}

function quoteRefit(scene: Scene, skimmer: Skimmer, upgrade: UpgradeKind): DowntimeQuote | Refusal {
  const { design, state } = skimmer;
  if (pointsUsed(skimmer) + UPGRADES[upgrade].points > design.points)
    return refuse(`${skimmer.name} has ${counted(design.points - pointsUsed(skimmer), "upgrade point")} to spare.`);
  const after = withTraits(scene, skimmer, { upgrades: [...state.upgrades, upgrade] });
  if (isRefusal(after)) return after;
  const modular = hasSpecial(skimmer, "modular");
  const gold = upgradePrice(upgrade) * refitFactor(skimmer);
  const price = formatGold(gold);
  const lines = [
    `${UPGRADES[upgrade].effect}.`,
    `${price}: ${modular ? "a Modular hull pays no more" : "half as much again, on a finished hull"}.`,
  ];
  return noRollQuote(skimmer, lines, { gold, days: 0 }, `gains the ${unhyphenated(upgrade)}, for ${price}`, (tx) =>
    tx.changeUnit(skimmer, { state: after.state, hp: after.hp, crew: after.crew }),
  );
}

function quoteRestock({ battle }: Scene, skimmer: Skimmer, ammo: AmmoKind, count: number): DowntimeQuote {
  const { name, price, weight } = AMMUNITION[ammo];
  const added = Math.round(count * weight);
  const lines = [
    `${formatGold(count * price)} and ${poundsInWords(added)}.`,
    `The load becomes ${poundsInWords(loadOf(battle, skimmer) + added)} of ${poundsInWords(capacityOf(skimmer).cargo)}.`,
  ];
  return noRollQuote(
    skimmer,
    lines,
    { gold: count * price, days: 0 },
    `takes on ${counted(count, name)}, for ${formatGold(count * price)}`,
    (tx) => tx.changeUnit(skimmer, { state: { [ammo]: stockOf(skimmer, ammo) + count } }),
  );
}

export function refitJobs(scene: Scene, skimmer: Skimmer): DowntimeJob[] {
  return [
    {
      id: "build",
      title: "Build it",
      fields: [...craftingFields(skimmer), countField("cores", "Cores already owned", 0, 0, skimmer.design.cores)],
      quote: (values) => quoteBuild(skimmer, values),
    },
    {
      id: "refit",
      title: "Add an upgrade to the finished hull",
      fields: [{ key: "upgrade", label: "Upgrade", kind: "choice", choices: UPGRADE_KINDS, value: UPGRADE_KINDS[0] }],
      quote: ({ upgrade }) =>
        quoteRefit(scene, skimmer, UPGRADE_KINDS.find((each) => each === upgrade) ?? UPGRADE_KINDS[0]),
    },
    {
      id: "restock",
      title: "Buy ammunition",
      place: "port",
      fields: [
        { key: "ammo", label: "Kind", kind: "choice", choices: AMMO_KINDS, value: "bolts" },
        countField("count", "How many", 10, 1, 1000),
      ],
      quote: ({ ammo, count }) =>
        quoteRestock(scene, skimmer, AMMO_KINDS.find((each) => each === ammo) ?? "bolts", Number(count)),
    },
  ];
}
