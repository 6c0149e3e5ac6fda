import { dice, formatDice, signed } from "../../dice/notation.ts";
import { chanceOfAtLeast, rollModeOf } from "../../dice/probability.ts";
import { d20Check } from "../../rules/combat/d20.ts";
import { rollAmount } from "../../rules/combat/damage-rolls.ts";
import { healUnit, repairPart } from "../../rules/gm/damage-and-saves.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import type { WorkTerms } from "../../rules/shipyard/port-rules.ts";
import { countField, type DowntimeJob, type DowntimeQuote } from "../../rules/shipyard/shipyard-rules.ts";
import type { Transaction } from "../../rules/transaction.ts";
import type { TraitValues } from "../../rules/types/trait.ts";
import { hpLeft, partsOf } from "../../rules/units/parts.ts";
import { counted, formatGold, percent } from "../../rules/words.ts";
import { noRollQuote } from "../common/no-roll-quote.ts";
import type { Skimmer } from "./schema.ts";
import { bonusField, craftingCost, craftingFields } from "./shipyard-crafting.ts";
import { setWear } from "./shipyard-travel.ts";
import { maxHp } from "./stats.ts";

/** Each of these that a tool roll reaches takes off one level of wear. */
const FIX_WEAR_DCS = [15, 20, 25, 30];
const WEAR_SERVICE = { price: 50, levelsADay: 2 };
const HULL_SERVICE = { price: 5, pointsALevel: 10 };
const GOLD_OF_WORK_PER_HP = 3;
const PATCH_DC = 15;

function quoteFixWear(skimmer: Skimmer, bonus: number, aided: boolean): DowntimeQuote {
  const { id, name, state } = skimmer;
  const edge = rollModeOf(aided, false);
  const odds = FIX_WEAR_DCS.slice(0, state.wear).map(
    (dc, index) => `${percent(chanceOfAtLeast(dc - bonus, 20, edge))} for ${index + 1} or more`,
  );
  return {
    lines: ["Four hours, and one check with tinker's tools.", `Levels of wear fixed: ${odds.join(", ")}.`],
    chat: `Four hours of tinkering with ${name}'s engine: d20${signed(bonus)}${aided ? " with advantage" : ""}.`,
    perform(tx) {
      const { faces, total } = tx.roll({ purpose: `Fixing ${name}'s wear`, dice: dice(1, 20, bonus), edge });
      const wear = Math.max(0, state.wear - FIX_WEAR_DCS.filter((dc) => total >= dc).length);
      const text = wear === state.wear ? `${name}'s wear stays at ${wear}.` : `${name}'s wear falls to ${wear}.`;
      tx.log({ tone: "gm", id, text, working: [`Rolled ${faces.join(" and ")}, ${signed(bonus)}: ${total}.`] });
      setWear(tx, skimmer, wear);
    },
  };
}

function termsInWords({ gold, days }: WorkTerms): string {
  return `${formatGold(gold)} and ${counted(days, "day")}`;
}

function quoteWearService(skimmer: Skimmer, levels: number): DowntimeQuote {
  const terms = { gold: levels * WEAR_SERVICE.price, days: Math.ceil(levels / WEAR_SERVICE.levelsADay) };
  const bill = termsInWords(terms);
  const lines = [`${bill}, with no downtime.`, "Hit points that wear took away must still be repaired."];
  return noRollQuote(skimmer, lines, terms, `has ${counted(levels, "level")} of wear fixed, for ${bill}`, (tx) =>
    setWear(tx, skimmer, skimmer.state.wear - levels),
  );
}

/** The hit points that are missing: from the hull, which is mended first, and then from each part. */
function lossesOf(scene: Scene, skimmer: Skimmer): { part?: string; lost: number }[] {
  return [
    { lost: maxHp(skimmer, scene.battle.settings) - (skimmer.hp ?? 0) },
    ...partsOf(scene, skimmer).map((part) => ({ part: part.id, lost: part.hp - hpLeft(skimmer, part) })),
  ];
}

function quoteRestoreHp(
  skimmer: Skimmer,
  points: number,
  lines: string[],
  terms: WorkTerms,
  how: string,
): DowntimeQuote {
  return noRollQuote(
    skimmer,
    lines,
    terms,
    `has ${counted(points, "hit point")} repaired, ${how}`,
    (tx: Transaction) => {
      let left = points;
      for (const { part, lost } of lossesOf(tx, skimmer)) {
        const amount = Math.min(left, lost);
        left -= amount;
        if (amount <= 0) continue;
        if (part) repairPart(tx, tx.latest(skimmer), part, dice(0, 1, amount));
        else healUnit(tx, tx.latest(skimmer), dice(0, 1, amount));
      }
    },
  );
}

function quoteRepairByHand(skimmer: Skimmer, values: TraitValues): DowntimeQuote {
  const points = Number(values.points);
  const { materials, days, labour } = craftingCost(points * GOLD_OF_WORK_PER_HP, values);
  const needs = `${labour}, and ${formatGold(materials)} of materials`;
  const lines = [
    `${formatGold(points * GOLD_OF_WORK_PER_HP)} of work: ${needs}.`,
    "It needs a town's supplies, and downtime.",
  ];
  return quoteRestoreHp(skimmer, points, lines, { gold: materials, days }, `in ${needs}`);
}

function quoteHullService(skimmer: Skimmer, points: number, level: number): DowntimeQuote {
  const daily = level * HULL_SERVICE.pointsALevel;
  const terms = { gold: points * HULL_SERVICE.price, days: Math.ceil(points / daily) };
  const bill = termsInWords(terms);
  return quoteRestoreHp(
    skimmer,
    points,
    [`${daily} hit points a day: ${bill}, with no downtime.`],
    terms,
    `for ${bill}`,
  );
}

function quotePatch(skimmer: Skimmer, bonus: number): DowntimeQuote {
  const { id, name, design } = skimmer;
  const gain = dice(design.tier, 10);
  const check = d20Check({ name: `Patching ${name}`, bonus, dc: PATCH_DC, advantages: [], disadvantages: [] });
  return {
    lines: [`${percent(check.chance)} to make DC ${PATCH_DC}, for ${formatDice(gain)} temporary hit points.`],
    chat: `Patching ${name}: d20${signed(bonus)} against DC ${PATCH_DC}, for ${formatDice(gain)} temporary hit points.`,
    perform(tx) {
      const { passed, working } = check.roll(tx);
      if (!passed) return tx.log({ tone: "gm", id, text: `The patch on ${name} does not hold.`, working });
      const roll = rollAmount(tx, gain, `Temporary hit points for ${name}`);
      const tempHp = Math.max(skimmer.tempHp, roll.total);
      tx.changeUnit(skimmer, { tempHp });
      tx.log({
        tone: "gm",
        id,
        text: `${name} is patched, and has ${tempHp} temporary hit points.`,
        working: [...working, `${roll.working}.`],
        ruling: skimmer.tempHp > 0 ? "Temporary hit points do not add up: the higher figure stands." : undefined,
      });
    },
  };
}

export function repairJobs(scene: Scene, skimmer: Skimmer): DowntimeJob[] {
  const { name, state } = skimmer;
  const lost = lossesOf(scene, skimmer).reduce((sum, each) => sum + each.lost, 0);
  const unworn: Refusal | null = state.wear === 0 ? refuse(`${name} has no wear.`) : null;
  const undamaged: Refusal | null = lost <= 0 ? refuse(`${name} is undamaged.`) : null;
  const hitPoints = countField("points", "Hit points", lost, Math.min(1, lost), lost);
  const tools = bonusField("Tool bonus", 2);
  return [
    {
      id: "fix-wear",
      title: "Fix wear by hand",
      place: "anywhere",
      fields: [tools, { key: "aided", label: "A second tinker helps", kind: "flag", value: false }],
      quote: ({ bonus, aided }) => unworn ?? quoteFixWear(skimmer, Number(bonus), aided === true),
    },
    {
      id: "service-wear",
      title: "Have wear fixed in town",
      place: "port",
      fields: [countField("levels", "Levels", state.wear, Math.min(1, state.wear), state.wear)],
      quote: ({ levels }) => unworn ?? quoteWearService(skimmer, Number(levels)),
    },
    {
      id: "repair",
      title: "Repair by hand",
      place: "port",
      fields: [hitPoints, ...craftingFields(skimmer)],
      quote: (values) => undamaged ?? quoteRepairByHand(skimmer, values),
    },
    {
      id: "service-hull",
      title: "Have it repaired in town",
      place: "port",
      fields: [hitPoints, countField("level", "Owner's level", 1, 1, 20)],
      quote: ({ points, level }) => undamaged ?? quoteHullService(skimmer, Number(points), Number(level)),
    },
    {
      id: "patch",
      title: "Patch it up",
      place: "anywhere",
      fields: [tools],
      quote: ({ bonus }) => quotePatch(skimmer, Number(bonus)),
    },
  ];
}
