import { dice, formatDice, signed } from "../../dice/notation.ts";
import { chanceOfAtLeast, edgeOf } from "../../dice/odds.ts";
import { heal, repair } from "../../rules/blows.ts";
import { testAgainst } from "../../rules/d20.ts";
import { rollDamage } from "../../rules/damage-rolls.ts";
import { hpLeft, partsOf } from "../../rules/parts.ts";
import type { Play } from "../../rules/play.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import type { TraitValues } from "../../rules/traits.ts";
import { counted, gold, percent } from "../../rules/words.ts";
import { countField, type Quote, type Work } from "../../rules/yard.ts";
import { certain } from "../certain-work.ts";
import { maxHp } from "./craft.ts";
import type { Skimmer } from "./skimmer.ts";
import { setWear } from "./travel.ts";
import { bonusField, crafting, craftingFields } from "./work.ts";

/** Each of these that a tool roll reaches takes off one level of wear. */
const FIX_ROLLS = [15, 20, 25, 30];
const WEAR_SERVICE = { price: 50, levelsADay: 2 };
const HULL_SERVICE = { price: 5, pointsALevel: 10 };
const WORK_A_POINT = 3;
const PATCH_DC = 15;

function fixWear(skimmer: Skimmer, bonus: number, aided: boolean): Quote {
  const { id, name, state } = skimmer;
  const edge = edgeOf(aided, false);
  const odds = FIX_ROLLS.slice(0, state.wear).map(
    (dc, index) => `${percent(chanceOfAtLeast(dc - bonus, 20, edge))} for ${index + 1} or more`,
  );
  return {
    lines: ["Four hours, and one check with tinker's tools.", `Levels of wear fixed: ${odds.join(", ")}.`],
    chat: `Four hours of tinkering with ${name}'s engine: d20${signed(bonus)}${aided ? " with advantage" : ""}.`,
    perform(play) {
      const { faces, total } = play.roll({ purpose: `Fixing ${name}'s wear`, dice: dice(1, 20, bonus), edge });
      const wear = Math.max(0, state.wear - FIX_ROLLS.filter((dc) => total >= dc).length);
      const text = wear === state.wear ? `${name}'s wear stays at ${wear}.` : `${name}'s wear falls to ${wear}.`;
      play.note({ tone: "gm", id, text, working: [`Rolled ${faces.join(" and ")}, ${signed(bonus)}: ${total}.`] });
      setWear(play, skimmer, wear);
    },
  };
}

function serviceWear(skimmer: Skimmer, levels: number): Quote {
  const bill = `${gold(levels * WEAR_SERVICE.price)} and ${counted(Math.ceil(levels / WEAR_SERVICE.levelsADay), "day")}`;
  const lines = [`${bill}, with no downtime.`, "Hit points that wear took away must still be repaired."];
  return certain(skimmer, lines, `has ${counted(levels, "level")} of wear fixed, for ${bill}`, (play) =>
    setWear(play, skimmer, skimmer.state.wear - levels),
  );
}

/** The hit points that are missing: from the hull, which is mended first, and then from each part. */
function lossesOf(scene: Scene, skimmer: Skimmer): { part?: string; lost: number }[] {
  return [
    { lost: maxHp(skimmer, scene.battle.settings) - (skimmer.hp ?? 0) },
    ...partsOf(scene, skimmer).map((part) => ({ part: part.id, lost: part.hp - hpLeft(skimmer, part) })),
  ];
}

function restoring(skimmer: Skimmer, points: number, lines: string[], terms: string): Quote {
  return certain(skimmer, lines, `has ${counted(points, "hit point")} repaired, ${terms}`, (play: Play) => {
    let left = points;
    for (const { part, lost } of lossesOf(play, skimmer)) {
      const amount = Math.min(left, lost);
      left -= amount;
      if (amount <= 0) continue;
      if (part) repair(play, play.latest(skimmer), part, dice(0, 1, amount));
      else heal(play, play.latest(skimmer), dice(0, 1, amount));
    }
  });
}

function repairByHand(skimmer: Skimmer, values: TraitValues): Quote {
  const points = Number(values.points);
  const { materials, labour } = crafting(points * WORK_A_POINT, values);
  const terms = `${labour}, and ${gold(materials)} of materials`;
  const lines = [`${gold(points * WORK_A_POINT)} of work: ${terms}.`, "It needs a town's supplies, and downtime."];
  return restoring(skimmer, points, lines, `in ${terms}`);
}

function serviceHull(skimmer: Skimmer, points: number, level: number): Quote {
  const daily = level * HULL_SERVICE.pointsALevel;
  const bill = `${gold(points * HULL_SERVICE.price)} and ${counted(Math.ceil(points / daily), "day")}`;
  return restoring(skimmer, points, [`${daily} hit points a day: ${bill}, with no downtime.`], `for ${bill}`);
}

function patch(skimmer: Skimmer, bonus: number): Quote {
  const { id, name, design } = skimmer;
  const gain = dice(design.tier, 10);
  const check = testAgainst({ name: `Patching ${name}`, bonus, dc: PATCH_DC, aids: [], hindrances: [] });
  return {
    lines: [`${percent(check.chance)} to make DC ${PATCH_DC}, for ${formatDice(gain)} temporary hit points.`],
    chat: `Patching ${name}: d20${signed(bonus)} against DC ${PATCH_DC}, for ${formatDice(gain)} temporary hit points.`,
    perform(play) {
      const { passed, working } = check.roll(play);
      if (!passed) return play.note({ tone: "gm", id, text: `The patch on ${name} does not hold.`, working });
      const roll = rollDamage(play, gain, `Temporary hit points for ${name}`);
      const tempHp = Math.max(skimmer.tempHp, roll.total);
      play.change(skimmer, { tempHp });
      play.note({
        tone: "gm",
        id,
        text: `${name} is patched, and has ${tempHp} temporary hit points.`,
        working: [...working, `${roll.working}.`],
        ruling: skimmer.tempHp > 0 ? "Temporary hit points do not add up: the higher figure stands." : undefined,
      });
    },
  };
}

export function repairs(scene: Scene, skimmer: Skimmer): Work[] {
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
      fields: [tools, { key: "aided", label: "A second tinker helps", kind: "flag", value: false }],
      quote: ({ bonus, aided }) => unworn ?? fixWear(skimmer, Number(bonus), aided === true),
    },
    {
      id: "service-wear",
      title: "Have wear fixed in town",
      fields: [countField("levels", "Levels", state.wear, Math.min(1, state.wear), state.wear)],
      quote: ({ levels }) => unworn ?? serviceWear(skimmer, Number(levels)),
    },
    {
      id: "repair",
      title: "Repair by hand",
      fields: [hitPoints, ...craftingFields(skimmer)],
      quote: (values) => undamaged ?? repairByHand(skimmer, values),
    },
    {
      id: "service-hull",
      title: "Have it repaired in town",
      fields: [hitPoints, countField("level", "Owner's level", 1, 1, 20)],
      quote: ({ points, level }) => undamaged ?? serviceHull(skimmer, Number(points), Number(level)),
    },
    { id: "patch", title: "Patch it up", fields: [tools], quote: ({ bonus }) => patch(skimmer, Number(bonus)) },
  ];
}
