import { expect, test } from "vitest";
import { effectSchema } from "../../../src/battle/effect.ts";
import { OFFICES } from "../../../src/battle/unit.ts";
import { battleReport } from "../../../src/features/report/battle-report.ts";
import { reportMarkdown } from "../../../src/features/report/report-markdown.ts";
import { officerRows } from "../../../src/features/report/report-officers.ts";
import { writeScenario } from "../../../src/formats/scenario/write-scenario.ts";
import { decide } from "../../../src/rules/decide.ts";
import { moraleTest } from "../../../src/rules/officers/morale.ts";
import { OFFICE_RULES } from "../../../src/rules/officers/office-orders.ts";
import { officeCheck } from "../../../src/rules/officers/plan-duty.ts";
import { turnRulesOf } from "../../../src/rules/rulebook.ts";
import { officeView } from "../../../src/view/actions/office-view.ts";
import { actionPreview } from "../../../src/view/orders/action-preview.ts";
import { previewOf } from "../../../src/view/orders/preview.ts";
import { turnView } from "../../../src/view/panels/turn-view.ts";
import { skipToTurn } from "../../helpers/crew.ts";
import { reloaded } from "../../helpers/saves.ts";
import { command, duelWith, officer } from "./officers-table.ts";

const inForce = (table) => table.unit("Gull").effects?.map(({ name }) => name) ?? [];
const fullSpeed = (table) =>
  turnRulesOf(table.scene, table.unit("Gull")).fullSpeed(table.scene, table.unit("Gull"), "east");
const fire = (table, at, d20, d10 = 8) => table.do("fire", { at, weapon: "ballista" }, { d20, d10 });
const lost = (table, id, act) => table.unit(id).hp - act().unit(id).hp;
/** The d20 with which a ballista just hits a ship at rest. */
const needed = (table, id) => table.ac(id) - 6;

test("every effect of every order can be saved", () => {
  const results = Object.values(OFFICE_RULES).flatMap(({ orders, blunder }) => [
    blunder,
    ...orders.flatMap((each) => [each.success, each.great]),
  ]);
  for (const effect of results.flatMap((each) => [each.effect ?? {}, each.price ?? {}]))
    expect(effectSchema.safeParse(effect).error).toBeUndefined();
});

test.each([
  [16, 20, "Tam trims for speed, and does it well: 20 ft more full speed."],
  [15, 10, "Tam trims for speed: 10 ft more full speed."],
  [11, 10, "Tam trims for speed: 10 ft more full speed."],
  [10, 0, "Tam fails to trim for speed."],
  [7, 0, "Tam fails to trim for speed."],
  [6, -5, "Tam bungles the order to trim for speed: the ship loses 5 ft of speed."],
])("an order that totals %i changes full speed by %i ft", (total, feet, line) => {
  const table = duelWith([officer("Tam", "master", { skills: { acrobatics: 3 } })]);
  const before = fullSpeed(table);
  expect(command(table, "Trim for speed", total - 3).log.at(-1)).toBe(line);
  expect(fullSpeed(table) - before).toBe(feet);
});

test.each(["vehicles/sloop", "crewed/trireme", "skimmers/phantom", "boats/raiding-launch", "mounts/sailing-boat"])(
  "a %s is trimmed, and swings a second time, through her next turn and no longer",
  (type) => {
    const table = duelWith([officer("Tam", "master", { initiative: 1 })], { gull: { type }, skua: { y: 80 } });
    const before = fullSpeed(table);
    command(skipToTurn(table, "Tam"), "Put the helm over", 20);
    expect(fullSpeed(skipToTurn(table, "Gull"))).toBe(before + 10);
    expect(table.do("hard-over", { turn: "port" }).unit("Gull").facing).toBe("north");
    expect(table.log.at(-1)).toBe("Gull swings hard to port on Tam's order.");
    expect(table.refusal("hard-over", { turn: "port" })).toMatch(/no second turn/);
    expect(fullSpeed(table)).toBe(before + 10);
    expect(fullSpeed(table.end())).toBe(before);
  },
);

test("the second turn comes on top of the move's own, and keeps her speed", () => {
  const table = command(
    duelWith([officer("Tam", "master")], { gull: { speed: 20 }, skua: { y: 80 } }),
    "Put the helm over",
    12,
  ).end();
  table.do("steer", { turn: "port" }).do("hard-over", { turn: "port" });
  expect(table.unit("Gull")).toMatchObject({ facing: "west", speed: 20 });
});

test("an order takes the action and counts as crew until the officer's next turn, and crew can give one", () => {
  const table = duelWith([officer("Tam", "master"), officer("Bo", "gunner", { role: "crew" })], { gull: { crew: 5 } });
  expect(command(table, "Weave", 8).unit("Gull").serving).toBe(2);
  expect(table.refusal("use", { action: "Weave" })).toBe("Tam has no action left.");
  expect(inForce(command(table.end(), "Lay the guns", 12))).toEqual(["Guns laid", "Steady course"]);
  expect(table.nextRound().unit("Gull").serving).toBe(1);
});

test("laid guns have advantage for one broadside, and the log says when that told", () => {
  const table = command(duelWith([officer("Bo", "gunner")]), "Lay the guns", 12).end();
  expect(fire(table, "Skua", [2, 19]).log.at(-1)).toBe("Bo's order to lay the guns turns a miss into a hit.");
  expect(fire(table.undo(), "Skua", [18, 19]).log.at(-1)).toMatch(/^Gull fires 1 ballista at Skua: 1 hit/);
  expect(fire(table, "Skua", [2, 19]).log.at(-1)).toMatch(/no hits/);
});

test("laying the guns costs 2 AC until the gunner's next turn", () => {
  const table = skipToTurn(command(duelWith([officer("Bo", "gunner")]), "Lay the guns", 12), "Skua");
  expect(lost(table, "Gull", () => fire(table, "Gull", needed(table, "Gull") - 2))).toBe(24);
  expect(lost(table, "Gull", () => fire(table, "Gull", needed(table, "Gull") - 3))).toBe(0);
});

test("a driven crew hits more often and sails faster, and is easier to shake", () => {
  const table = skipToTurn(duelWith([officer("Ada", "captain")]), "Ada");
  const before = fullSpeed(table);
  skipToTurn(command(table, "Drive the crew", 17), "Gull");
  expect([fullSpeed(table) - before, moraleTest(table.scene, table.unit("Gull")).d20.bonus]).toEqual([10, -2]);
  expect(fire(table, "Skua", needed(table, "Skua") - 2).log.at(-1)).toBe(
    "Ada's order to drive the crew turns a miss into a hit.",
  );
});

test.each([
  [751, 24],
  [750, 48],
])("a spied weak spot makes an 18 critical only from half hit points: at %i it deals %i", (hp, damage) => {
  const table = command(duelWith([officer("Pip", "lookout")], { skua: { hp } }), "Spy a weak spot", 12).end();
  expect(lost(table, "Skua", () => fire(table, "Skua", 18))).toBe(damage);
  expect(table.log.includes("Pip's order to spy a weak spot makes 1 hit critical.")).toBe(damage > 24);
});

test("splinters wound a crew as its hull is lost, which spoils its aim until a surgeon has treated it", () => {
  const struck = (officers) => duelWith([officer("Doc", "surgeon")], { settings: { officers } }).damage("Gull", 510);
  expect(struck(false).unit("Gull").injured).toBeUndefined();
  const table = struck(true);
  expect([table.unit("Gull").injured, table.log.at(-1)]).toEqual([
    7,
    "So many of Gull's hands are wounded that it has −2 to hit.",
  ]);
  expect(fire(table.end(), "Skua", 10).lastLog).toContain("10 + 4 against");
  expect(command(table.undo().undo(), "Treat the wounded", 12).log.at(-1)).toBe(
    "Doc treats the wounded: 4 hirelings fit for duty again, which gives back 2 to hit.",
  );
  expect(fire(table.end(), "Skua", 10).lastLog).toContain("10 + 6 against");
});

test.each(OFFICES)("a %s has two orders to choose from, alongside or out of range, with nothing amiss", (office) => {
  for (const y of [16, 60, 200]) {
    const mate = officer("Mate", office === "master" ? "gunner" : "master");
    const table = duelWith([officer("Ann", office), mate], { skua: { y }, settings: { armament: true } });
    skipToTurn(table, "Ann");
    const open = OFFICE_RULES[office].orders.filter(({ name }) => !table.refusal("use", { action: name }));
    expect(open.length).toBeGreaterThanOrEqual(2);
  }
});

test("an officer is shown the facts that its choice turns on", () => {
  const facts = (office, setUp) => {
    const table = duelWith([officer("Ann", office)], setUp);
    return officeView(table.scene, table.unit("Ann")).facts;
  };
  expect(facts("gunner", { skua: { facing: "south", x: 6 } })).toEqual(["Skua: 65 ft, in range, open to raking"]);
  expect(facts("master", { skua: { y: 60 } })).toEqual(["Skua: 285 ft, long range"]);
  expect(facts("master", { skua: { hidden: true } })).toEqual(["No enemy in sight"]);
  expect(facts("surgeon", { gull: { injured: 4 } })).toEqual([
    "Hull 1500/1500",
    "4 wounded",
    "Wounded hands: −1 to hit",
  ]);
});

test("a ship's officers go to the computer and come back with her, unless they are the players'", () => {
  const table = duelWith([officer("Bo", "gunner"), officer("Rex", "master", { side: "red", aboard: "Skua" })], {
    secrets: { players: ["blue"] },
  });
  const played = () => table.battle.units.filter(({ stance }) => stance).map(({ id }) => id);
  table.give({ do: "hand-over", units: ["Gull", "Skua"], stance: { kind: "engage" } });
  expect(played()).toEqual(["Rex", "Gull", "Skua"]);
  table.give({ do: "hand-over", units: ["Skua"], stance: null });
  expect(played()).toEqual(["Gull"]);
});

test.each([
  ["south", 30],
  ["north", 30],
  ["east", 24],
])("raking a ship that heads %s deals %i", (facing, damage) => {
  const table = command(duelWith([officer("Bo", "gunner")], { skua: { facing, x: 6 } }), "Prepare to rake", 12).end();
  expect(lost(table, "Skua", () => fire(table, "Skua", 19))).toBe(damage);
  expect(table.log.includes("Bo's order to prepare to rake adds 6 damage.")).toBe(damage > 24);
});

test("weaving and bracing outlast the ship's turn, to meet the enemy's fire", () => {
  const table = duelWith([officer("Tam", "master"), officer("Pip", "lookout")]);
  skipToTurn(command(command(table, "Weave", 12).end(), "Warn the crew", 12), "Skua");
  expect(fire(table, "Gull", needed(table, "Gull") + 1).log.at(-1)).toBe("Tam's order to weave makes 1 shot miss.");
  expect(lost(table, "Gull", () => fire(table, "Gull", needed(table, "Gull") + 2))).toBe(21);
  expect(table.log.at(-1)).toBe("Pip's order to warn the crew saves 3 damage.");
  expect(inForce(table.end().end())).toEqual([]);
});

test("calling the fall of shot takes away the disadvantage of long range", () => {
  const shot = (d20) =>
    fire(
      command(duelWith([officer("Pip", "lookout")], { skua: { y: 50 } }), "Call the fall of shot", d20).end(),
      "Skua",
      [19, 2],
    ).log.at(-1);
  expect(shot(8)).toMatch(/no hits/);
  expect(shot(9)).toBe("Pip's order to call the fall of shot guides 1 hit at long range.");
});

test("a lookout finds what is hidden, farther off for a better check", () => {
  const isHidden = (d20) =>
    command(duelWith([officer("Pip", "lookout")], { skua: { y: 100, hidden: true } }), "Keep a lookout", d20).unit(
      "Skua",
    ).hidden;
  expect([12, 17].map(isHidden)).toEqual([true, false]);
});

test("a captain's backing gives another officer advantage, once", () => {
  const table = duelWith([officer("Ada", "captain"), officer("Bo", "gunner")]);
  expect(skipToTurn(table, "Ada").refusal("use", { action: "Back an officer", targets: ["Skua"] })).toBe(
    "Back an officer does not apply to Skua.",
  );
  command(table, "Back an officer", 12, { targets: ["Bo"] }).end();
  expect(inForce(command(table, "Lay the guns", [2, 12]))).toEqual(["Guns laid", "Steady course"]);
  expect(table.unit("Bo").effects).toEqual([]);
});

test("a bosun patches a damaged hull, and is hurt by a blunder", () => {
  const table = duelWith([officer("Mo", "bosun")]);
  expect(table.refusal("use", { action: "Patch the hull" })).toBe("Gull's hull is whole.");
  table.damage("Gull", 50);
  expect(lost(table, "Gull", () => command(table, "Patch the hull", 12, {}, { d10: 4 }))).toBe(-8);
  expect(command(table.undo(), "Patch the hull", 2, {}, { d4: 3 }).unit("Mo").hp).toBe(17);
});

test.each([
  ["sloop", 4],
  ["galleon", 20],
])("a %s is shored by dice that go by her size, for %i", (type, tempHp) => {
  const table = duelWith([officer("Mo", "bosun")], { gull: { type: `vehicles/${type}` } });
  expect(command(table, "Shore the timbers", 12, {}, { d6: 4 }).unit("Gull").tempHp).toBe(tempHp);
  expect(inForce(table)).toEqual(["Shored up"]);
  expect(inForce(table.damage("Gull", 50))).toEqual([]);
});

test("a surgeon returns only the wounded that there are, and steadies the dying", () => {
  const table = duelWith([officer("Doc", "surgeon"), officer("Bo", "gunner")]);
  const { crew } = table.unit("Gull");
  expect(table.refusal("use", { action: "Treat the wounded" })).toBe("Gull has no wounded.");
  expect(table.refusal("use", { action: "Steady the dying" })).toBe("Nobody aboard is dying.");
  table.damage("Gull", 20, { part: "crew" }).damage("Bo", 20);
  expect(command(table, "Treat the wounded", 12).unit("Gull")).toMatchObject({ crew, wounded: 0 });
  expect(command(table.undo(), "Steady the dying", 12).unit("Bo")).toMatchObject({
    hp: 0,
    deathSaves: { successes: 3 },
  });
  expect(command(table.undo(), "Steady the dying", 17, {}, { d4: 2 }).unit("Bo").hp).toBe(2);
});

test("a gunner loads special shot, and the ship still fires in that round", () => {
  const table = duelWith([officer("Bo", "gunner")], { settings: { armament: true } });
  command(table, "Load special shot", 12, { option: "Chain" }).end();
  expect(table.log.join()).not.toMatch(/chain/i);
  expect(fire(table, "Skua", 19).unit("Skua").partDamage).toEqual({ sails: 24 });
});

test("an officer has a turn at epic scale, and none with the setting off", () => {
  const turns = (officers) => {
    const table = duelWith([officer("Bo", "gunner")], { settings: { officers } })
      .give({ do: "scale", scale: 60 })
      .nextRound();
    return [table.battle.active, table.end().battle.active];
  };
  expect(turns(true)).toEqual(["Gull", "Bo"]);
  expect(turns(false)).toEqual(["Gull", "Skua"]);
  expect(
    duelWith([officer("Bo", "gunner")], { settings: { officers: false } }).refusal("use", { action: "Lay the guns" }),
  ).toMatch(/^Officers are off/);
});

test("an office has one holder, and the captain's goes with command", () => {
  const table = duelWith([officer("Bo", "gunner"), officer("Ada", "captain")]);
  expect(table.give({ do: "appoint", unit: "Ada", office: "gunner" }).log).toContain(
    "Ada is now Gull's gunner, in place of Bo.",
  );
  expect([table.unit("Ada").aboard.captain, table.unit("Bo").office]).toEqual([false, null]);
  expect(table.give({ do: "appoint", unit: "Bo", office: "captain" }).unit("Bo").aboard.captain).toBe(true);
  expect(() => duelWith([officer("Bo", "gunner"), officer("Cy", " Gunner")])).toThrow(/Gull already has a gunner/);
});

test.each([
  [{}, 2],
  [{ wisdom: 16 }, 5],
  [{ wisdom: 16, skills: { perception: 7 } }, 7],
])("a lookout with %j is proficient, for +%i", (sheet, bonus) => {
  const table = duelWith([officer("Pip", "lookout", sheet)]);
  expect(officeCheck(table.scene, table.unit("Pip"), OFFICE_RULES.lookout).bonus).toBe(bonus);
});

test("the preview gives the chance of each degree", () => {
  const table = duelWith([officer("Tam", "master", { skills: { survival: 3 } })]);
  const { remarks } = actionPreview(table.scene, table.unit("Tam"), { do: "use", unit: "Tam", action: "Weave" });
  expect(remarks.map(({ text }) => text)).toEqual([
    "65% to succeed: +2 AC for a round",
    "40% to beat it by 5: +3 AC for a round",
    "15% to miss by 5: the ship loses 5 ft of speed",
  ]);
});

test("a bosun fights a fire, plugs a leak and rigs a lost helm", () => {
  const stricken = (changes) => {
    const table = duelWith([officer("Mo", "bosun")], { settings: { disasters: true } });
    const units = table.battle.units.map((unit) => (unit.id === "Gull" ? { ...unit, ...changes } : unit));
    table.timeline = { ...table.timeline, battle: { ...table.battle, units } };
    return table;
  };
  const fires = [1, 2, 3].map((x) => ({ x, y: 0 }));
  expect(command(stricken({ fires }), "Fight the fire", 12).unit("Gull").fires).toEqual([{ x: 3, y: 0 }]);
  expect(command(stricken({ leaks: 2, flooding: 2 }), "Plug the leak", 12).unit("Gull")).toMatchObject({
    leaks: 1,
    flooding: 1,
  });
  expect(command(stricken({ partDamage: { helm: 999 } }), "Jury-rig a part", 12).log.at(-1)).toMatch(/steers again/);
  expect(stricken({}).refusal("use", { action: "Throw a line" })).toMatch(/^Nobody is in the water/);
});

test("a script appoints and gives orders, a save keeps them, and an exported scenario keeps the offices", () => {
  const table = duelWith([officer("Tam", undefined), officer("Ada", "captain")], {
    gull: { morale: "shaken" },
    script: [
      { do: "appoint", office: "Master" },
      { do: "use", action: "put the helm over", dice: { d20: 17 } },
      { do: "end" },
      { do: "hard-over", turn: "port" },
    ],
  });
  expect([table.unit("Gull").facing, ...inForce(table)]).toEqual(["north", "Well trimmed"]);
  expect(reloaded(table.timeline).battle).toEqual(table.battle);
  const { units, settings } = JSON.parse(writeScenario(table.scene).text);
  expect(settings).toMatchObject({ officers: true, morale: true });
  expect(units).toMatchObject([{ office: "master" }, { captain: true }, { morale: "shaken" }, { id: "Skua" }]);
});

test("with real dice, the table is asked for the officer's check and then for its amount", () => {
  const { scene } = duelWith([officer("Mo", "bosun")]);
  const asked = (answers) =>
    decide(scene, { do: "use", unit: "Mo", action: "Shore the timbers" }, { answers, ask: true }).needs;
  expect(asked([])).toMatchObject({ purpose: "Mo's Athletics check, DC 11", by: "Mo" });
  expect(asked([[12]])).toMatchObject({ purpose: "Shore the timbers", dice: { count: 2, sides: 6, bonus: 0 } });
});

test("the report adds up what each officer's orders did, and the damage stays the ship's", () => {
  const table = duelWith([officer("Bo", "gunner"), officer("Mo", "bosun")], { gull: { hp: 1495 } });
  command(command(table, "Lay the guns", 12).end(), "Patch the hull", 12, {}, { d10: 9 }).end();
  command(fire(table, "Skua", [2, 19]).nextRound(), "Lay the guns", 8);
  const report = battleReport(table.timeline);
  const rows = officerRows(table.timeline, report);
  expect(rows.map(({ name, text }) => `${name}: ${text}`)).toEqual([
    "Bo: Gunner, 1 of 2 orders carried out. Turned a miss into a hit.",
    "Mo: Bosun, 1 of 1 order carried out. Repaired 5 hit points.",
  ]);
  expect(report.records.filter(({ dealt }) => dealt > 0).map(({ unit }) => unit.id)).toEqual(["Gull"]);
  expect(reportMarkdown(report, [], rows)).toContain(`| Bo | ${rows[0].text} |`);
});

test("two officers' blunders of one name do not add up", () => {
  const table = duelWith([officer("Doc", "surgeon"), officer("Ada", "captain")]);
  command(skipToTurn(command(table, "Make the rounds", 1), "Ada"), "Rally the crew", 1);
  expect(moraleTest(table.scene, table.unit("Gull")).d20.bonus).toBe(-2);
});

test.each([5, 60])("at %i ft a cell, the helm offers the second turn and previews where it ends", (scale) => {
  const table = duelWith([officer("Tam", "master")], { skua: { y: 80 } });
  if (scale === 60) table.give({ do: "scale", scale });
  skipToTurn(command(skipToTurn(table, "Tam"), "Put the helm over", 12), "Gull");
  const { orders, refusal } = turnView(table.scene).choices.find(({ label }) => label === "Hard to starboard");
  expect(refusal).toBeNull();
  expect(previewOf(table.scene, orders[0].order)).toMatchObject({ kind: "move", ghost: { facing: "south" } });
  expect(table.give(orders[0].order).unit("Gull").facing).toBe("south");
});
