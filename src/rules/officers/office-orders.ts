import type { Effect } from "../../battle/effect.ts";
import type { Office } from "../../battle/unit.ts";
import type { OfficerOrder, OfficeRules, OrderResult } from "./order-types.ts";

// Every office and its orders. An order that is added here has its card, odds, log line and computer player at once.
// A "#" is a number of dice that goes by the size of the ship.

export const ORDER_DC = 11;
/** By how much a check must beat the DC for more, or miss it for a price. */
export const ORDER_MARGIN = 5;

/** For what the ship does. */
const HER_TURN = { until: "target's turn ends" } as const satisfies Effect;
/** For what is done to her. It takes in her next turn and every enemy's, wherever the officer comes in the order. */
const A_ROUND = { until: "user's turn starts" } as const satisfies Effect;

const MUTTERING: OrderResult = {
  words: "the crew mutters, for −2 on morale tests",
  effect: { name: "Muttering", saveBonus: -2, ...A_ROUND },
};

const STEADY_COURSE = { name: "Steady course", acBonus: -2, ...A_ROUND } satisfies Effect;
const DRIVEN = { name: "Driven hard", saveBonus: -2, ...A_ROUND } satisfies Effect;
const SPIED = { name: "Weak spot spied", flags: ["finds weak spots"], ...HER_TURN } satisfies Effect;
const TONIC = { name: "Tonic", endsWhen: ["checks"], ...HER_TURN } satisfies Effect;
const LAID = { name: "Guns laid", advantage: ["attacks"], endsWhen: ["attacks"], ...HER_TURN } satisfies Effect;
const RAKING = { name: "Ready to rake", flags: ["rakes"], ...HER_TURN } satisfies Effect;
const HARD_OVER = { name: "Helm ready", flags: ["second turn"], ...HER_TURN } satisfies Effect;
const SPOTTED = { name: "Fall of shot called", flags: ["no long range"], ...HER_TURN } satisfies Effect;
const BACKED = { name: "Captain's backing", advantage: ["checks"], endsWhen: ["checks"], ...HER_TURN } satisfies Effect;

/** So many feet more of full speed, or twice as many. */
function moreSpeed(name: string, feet: number): Pick<OfficerOrder, "brief" | "success" | "great"> {
  const result = (speedBonus: number): OrderResult => ({
    words: `${speedBonus} ft more full speed`,
    effect: { name, speedBonus, ...HER_TURN },
  });
  return { brief: `+${feet} ft`, success: result(feet), great: result(2 * feet) };
}

export const OFFICE_RULES: Readonly<Record<Office, OfficeRules>> = {
  captain: {
    title: "Captain",
    brief: "the crew",
    skills: ["persuasion", "intimidation"],
    blunder: MUTTERING,
    orders: [
      {
        name: "Drive the crew",
        brief: "+1 to hit",
        report: "drives the crew",
        success: {
          words: "+1 to hit and 5 ft more full speed, but −2 on morale tests",
          effect: { ...DRIVEN, attackBonus: 1, speedBonus: 5 },
        },
        great: {
          words: "+2 to hit and 10 ft more full speed, but −2 on morale tests",
          effect: { ...DRIVEN, attackBonus: 2, speedBonus: 10 },
        },
      },
      {
        name: "Rally the crew",
        brief: "morale",
        report: "rallies the crew",
        success: {
          words: "+2 on morale tests, and a step of any lost morale back",
          job: "rally",
          amount: "1",
          effect: { name: "Heartened", saveBonus: 2, ...A_ROUND },
        },
        great: {
          words: "+4 on morale tests, and all lost morale back",
          job: "rally",
          amount: "2",
          effect: { name: "Heartened", saveBonus: 4, ...A_ROUND },
        },
      },
      {
        name: "Demand surrender",
        brief: "shaken foe",
        report: "demands the surrender of",
        target: "enemy ship",
        range: 150,
        success: {
          words: "a shaken enemy within 150 ft tests its morale, and strikes if it fails",
          job: "summon to strike",
          amount: "0",
        },
        great: {
          words: "a shaken enemy tests its morale at −2, and strikes if it fails",
          job: "summon to strike",
          amount: "2",
        },
      },
      {
        name: "Back an officer",
        brief: "advantage",
        report: "backs",
        target: "officer",
        success: { words: "advantage on that officer's next order", effect: BACKED },
        great: { words: "advantage and +3 on that officer's next order", effect: { ...BACKED, checkBonus: 3 } },
      },
    ],
  },
  master: {
    title: "Sailing master",
    brief: "the helm",
    skills: ["survival", "acrobatics"],
    blunder: { words: "the ship loses 5 ft of speed", effect: { name: "Badly trimmed", speedBonus: -5, ...HER_TURN } },
    orders: [
      {
        name: "Trim for speed",
        report: "trims for speed",
        ...moreSpeed("Well trimmed", 10),
      },
      {
        name: "Put the helm over",
        brief: "second turn",
        report: "puts the helm hard over",
        success: { words: "a second 90° turn, before or after the move", effect: HARD_OVER },
        great: { words: "a second 90° turn, and 10 ft more full speed", effect: { ...HARD_OVER, speedBonus: 10 } },
      },
      {
        name: "Weave",
        brief: "+2 AC",
        report: "weaves",
        success: { words: "+2 AC for a round", effect: { name: "Weaving", acBonus: 2, ...A_ROUND } },
        great: { words: "+3 AC for a round", effect: { name: "Weaving", acBonus: 3, ...A_ROUND } },
      },
    ],
  },
  gunner: {
    title: "Gunner",
    brief: "the guns",
    skills: ["investigation", "sleight of hand"],
    blunder: { words: "−1 to hit", effect: { name: "Guns flustered", attackBonus: -1, ...HER_TURN } },
    orders: [
      {
        name: "Lay the guns",
        brief: "advantage",
        report: "lays the guns",
        success: {
          words: "advantage on the next broadside, but −2 AC for a round",
          effect: LAID,
          price: STEADY_COURSE,
        },
        great: {
          words: "advantage and +1 on the next broadside, but −2 AC for a round",
          effect: { ...LAID, attackBonus: 1 },
          price: STEADY_COURSE,
        },
      },
      {
        name: "Prepare to rake",
        brief: "+25% damage",
        report: "prepares to rake",
        success: { words: "a quarter more damage from ahead or astern of the target", effect: RAKING },
        great: {
          words: "a quarter more damage from ahead or astern of the target, and +1 to hit",
          effect: { ...RAKING, attackBonus: 1 },
        },
      },
      {
        name: "Load special shot",
        brief: "and still fire",
        report: "loads special shot",
        success: { words: "it is loaded without losing a round's fire", job: "load shot" },
        great: {
          words: "it is loaded, and has +2 to hit",
          job: "load shot",
          effect: { name: "Well loaded", attackBonus: 2, endsWhen: ["attacks"], ...HER_TURN },
        },
      },
    ],
  },
  bosun: {
    title: "Bosun",
    brief: "repairs",
    skills: ["athletics", "sleight of hand"],
    blunder: { words: "the bosun takes 1d4 damage", job: "hurt officer", amount: "1d4" },
    orders: [
      {
        name: "Patch the hull",
        brief: "#d10 HP",
        report: "patches the hull",
        uses: 3,
        success: { words: "#d10 hit points back", job: "repair", amount: "#d10" },
        great: { words: "#d12 hit points back", job: "repair", amount: "#d12" },
      },
      {
        name: "Shore the timbers",
        brief: "#d6 temp HP",
        report: "shores the timbers",
        success: { words: "#d6 temporary hit points", job: "shore up", amount: "#d6" },
        great: { words: "#d10 temporary hit points", job: "shore up", amount: "#d10" },
      },
      { name: "Man the braces", report: "mans the braces", ...moreSpeed("Braces manned", 5) },
      {
        name: "Jury-rig a part",
        brief: "a broken part",
        report: "makes a jury rig",
        success: { words: "the worst-damaged part works again", job: "jury-rig", amount: "1" },
        great: { words: "the two worst-damaged parts work again", job: "jury-rig", amount: "2" },
      },
      {
        name: "Fight the fire",
        brief: "2 squares",
        report: "leads the fire party",
        success: { words: "two burning squares go out", job: "put out fires", amount: "2" },
        great: { words: "four burning squares go out", job: "put out fires", amount: "4" },
      },
      {
        name: "Plug the leak",
        brief: "flooding",
        report: "leads the work in the hold",
        success: { words: "one leak is plugged, and the water falls a stage", job: "plug leak", amount: "1" },
        great: { words: "one leak is plugged, and the water falls two stages", job: "plug leak", amount: "2" },
      },
      {
        name: "Throw a line",
        brief: "a swimmer",
        report: "throws a line",
        success: { words: "one swimmer is hauled aboard", job: "throw line", amount: "1" },
        great: { words: "three swimmers are hauled aboard", job: "throw line", amount: "3" },
      },
    ],
  },
  surgeon: {
    title: "Surgeon",
    brief: "healing",
    skills: ["medicine"],
    blunder: MUTTERING,
    orders: [
      {
        name: "Treat the wounded",
        brief: "back to duty",
        report: "treats the wounded",
        success: { words: "up to a tenth of the crew is fit again", job: "return wounded", amount: "1" },
        great: { words: "up to a fifth of the crew is fit again", job: "return wounded", amount: "2" },
      },
      {
        name: "Steady the dying",
        brief: "stable",
        report: "tends",
        target: "shipmate",
        success: { words: "a dying shipmate is stable", job: "steady dying", amount: "0" },
        great: { words: "a dying shipmate wakes with 1d4 hit points", job: "steady dying", amount: "1d4" },
      },
      {
        name: "Give a tonic",
        brief: "+3 to an order",
        report: "gives a tonic to",
        target: "officer",
        success: { words: "+3 on that officer's next order", effect: { ...TONIC, checkBonus: 3 } },
        great: { words: "+5 on that officer's next order", effect: { ...TONIC, checkBonus: 5 } },
      },
      {
        name: "Make the rounds",
        brief: "morale",
        report: "makes the rounds",
        success: { words: "+5 on morale tests for a round", effect: { name: "Well tended", saveBonus: 5, ...A_ROUND } },
        great: {
          words: "+5 on morale tests for a round, and a step of any lost morale back",
          job: "rally",
          amount: "1",
          effect: { name: "Well tended", saveBonus: 5, ...A_ROUND },
        },
      },
    ],
  },
  lookout: {
    title: "Lookout",
    brief: "spotting",
    skills: ["perception"],
    blunder: { words: "a false alarm, for −1 AC", effect: { name: "False alarm", acBonus: -1, ...A_ROUND } },
    orders: [
      {
        name: "Call the fall of shot",
        brief: "long range",
        report: "calls the fall of shot",
        success: { words: "no disadvantage at long range", effect: SPOTTED },
        great: { words: "no disadvantage at long range, and +1 to hit", effect: { ...SPOTTED, attackBonus: 1 } },
      },
      {
        name: "Warn the crew",
        brief: "−3 damage",
        report: "warns the crew to brace",
        success: {
          words: "3 less damage from each blow for a round",
          effect: { name: "Braced", soaks: 3, ...A_ROUND },
        },
        great: { words: "5 less damage from each blow for a round", effect: { name: "Braced", soaks: 5, ...A_ROUND } },
      },
      {
        name: "Spy a weak spot",
        brief: "crits at half HP",
        report: "spies a weak spot",
        success: { words: "critical hits on 18 or more, against an enemy at half its hit points", effect: SPIED },
        great: {
          words: "critical hits on 18 or more against an enemy at half its hit points, and +1 to hit",
          effect: { ...SPIED, attackBonus: 1 },
        },
      },
      { name: "Read the wind", report: "reads the wind", ...moreSpeed("Wind read", 5) },
      {
        name: "Keep a lookout",
        brief: "300 ft",
        report: "keeps a sharp lookout",
        success: { words: "finds hidden enemies within 300 ft", job: "search", amount: "300" },
        great: { words: "finds hidden enemies within 600 ft", job: "search", amount: "600" },
      },
    ],
  },
};
