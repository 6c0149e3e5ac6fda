import { describe, expect, test } from "vitest";
import { buildEncounter } from "../../../src/ai/encounters/build-encounter.ts";
import { KIND_RULES } from "../../../src/ai/encounters/kinds.ts";
import { ENCOUNTER_KINDS } from "../../../src/ai/encounters/request.ts";
import { rosterChooser } from "../../../src/ai/encounters/roster.ts";
import { conditionsOf, setStage, usualGroundOf } from "../../../src/ai/encounters/set-stage.ts";
import { STRENGTH_LIMITS, withStrength } from "../../../src/ai/encounters/strength.ts";
import { unitIn } from "../../../src/battle/battle.ts";
import { timelineFrom } from "../../../src/battle/timeline.ts";
import { withSampleVoyage } from "../../../src/company/voyage/sample-voyage.ts";
import { openBattleFile } from "../../../src/formats/open-battle-file.ts";
import { saveTrimmedToFit } from "../../../src/formats/save/trim-to-fit.ts";
import { footprint } from "../../../src/grid/hull.ts";
import { distance } from "../../../src/grid/rect.ts";
import { FULL_BOOKS as books } from "../../../src/rulebooks/full-registry.ts";
import { obstaclesIn } from "../../../src/rules/movement/obstacles.ts";
import { designsIn } from "../../../src/rules/units/create-unit.ts";
import { accepted, companyOf, RULES, smallCompany } from "../../helpers/company.ts";
import { hero } from "../../helpers/party.ts";

const vehicle = (type, id = "Gull") => ({ id, name: id, type });
const PARTY = [hero("Ada", "red", 0), hero("Bram", "red", 0)];
const COMPANIES = {
  "a sloop with two aboard": ["sea", smallCompany()],
  "ten triremes": ["sea", companyOf(Array.from({ length: 10 }, (_, n) => vehicle("crewed/trireme", `Oar ${n}`)))],
  "a skimmer": ["desert", companyOf([vehicle("skimmers/seeker")])],
  "a wagon and its guards": ["land", companyOf([vehicle("vehicles/wagon"), ...PARTY])],
  "a party on foot": ["land", companyOf(PARTY)],
} as const;

function stageOf(company, asked = {}): any {
  const ground = usualGroundOf(company, books);
  return setStage(company, { kind: "pirates", ground, chance: 0.75, rounds: 6, seed: 1, ...asked }, books);
}

function built(company, asked = {}, danger = 0) {
  const stage = stageOf(company, asked);
  return buildEncounter(stage, rosterChooser(stage)({ danger, rounds: 5 }));
}

const enemyIn = ({ battle, enemySide }) => battle.units.filter(({ side }) => side === enemySide);

test("every type that a kind names is in a book", () => {
  const known = new Set(designsIn(books).map(({ type }) => type));
  const named = JSON.stringify(KIND_RULES).match(/[a-z]+\/[a-z-]+/g)!;
  expect(named.length).toBeGreaterThan(100);
  expect(named.filter((type) => !known.has(type))).toEqual([]);
});

describe.each(Object.entries(COMPANIES))("for %s", (_, [ground, company]) => {
  test("every kind is set on clear ground that suits, under the computer, with whole sentences", () => {
    expect(usualGroundOf(company, books)).toBe(ground);
    for (const [seed, kind] of ENCOUNTER_KINDS.entries()) {
      const encounter = built(company, { kind, seed });
      const { battle } = encounter;
      expect(battle.units.filter(({ memberId }) => memberId)).toHaveLength(company.units.length);
      expect(enemyIn(encounter).length).toBeGreaterThan(0);
      expect(battle.units.filter(({ memberId, stance }) => !memberId === !stance)).toEqual([]);
      for (const unit of battle.units.filter(({ aboard }) => !aboard))
        expect(obstaclesIn({ battle, books }, unit, footprint(unit)), `${kind}: ${unit.name}`).toEqual([]);
      expect(new Set(battle.units.map(({ name }) => name)).size).toBe(battle.units.length);
      expect([battle.name, battle.brief, ...battle.goals.map(({ text }) => text)].join()).not.toMatch(/undefined|[{}]/);
      for (const { defeat } of battle.goals) if (defeat) expect(unitIn(battle, defeat)).toBeDefined();
    }
  });
});

test("a seed gives one fight, and another seed another", () => {
  const [, company] = COMPANIES["a party on foot"];
  expect(built(company)).toEqual(built(company));
  expect(built(company, { seed: 2 }).battle.chart).not.toEqual(built(company).battle.chart);
});

test("ambushers start on both sides, within sight in the dark, and act first", () => {
  const encounter = built(COMPANIES["a party on foot"][1], { kind: "ambush", light: "dark" });
  const ada = encounter.battle.units.find(({ name }) => name === "Ada")!;
  const enemy = enemyIn(encounter);
  expect(new Set(enemy.map(({ y }) => Math.sign(y - ada.y)))).toEqual(new Set([-1, 1]));
  expect(5 * Math.min(...enemy.map((each) => distance(footprint(each), footprint(ada))))).toBeLessThanOrEqual(30);
  expect(enemy.every(({ initiative }) => initiative > 25)).toBe(true);
});

test("a convoy is lost on time, and its merchant does not fight for position", () => {
  const encounter = built(smallCompany(), { kind: "convoy" });
  expect(encounter.battle.goals).toMatchObject([
    { side: encounter.side, defeat: enemyIn(encounter)[0].id },
    { side: encounter.enemySide, survive: 7 },
    { side: encounter.enemySide, text: expect.stringMatching(/ is lost\.$/) },
  ]);
  expect(enemyIn(encounter)[0].stance).toEqual({ kind: "hold" });
});

test("ashore a ship stays behind and its people walk, and nobody walks at sea", () => {
  const { battle } = built(smallCompany(), { ground: "land" });
  expect(battle.units.filter(({ memberId }) => memberId).map(({ name, aboard }) => [name, aboard])).toEqual([
    ["Ada", null],
    ["Bram", null],
  ]);
  expect(stageOf(companyOf(PARTY), { ground: "sea" }).refused).toMatch(/no vessel that is fit to fight/);
  expect(stageOf(companyOf([])).refused).toMatch(/nobody fit to fight/);
});

test("a sail in sight is fought in the day's weather", () => {
  const weather = { sky: "storm", seas: "heavy", wind: "south" } as const;
  const atSea = accepted(withSampleVoyage(smallCompany(), RULES));
  const company = { ...atSea, voyage: { ...atSea.voyage!, weather, sighted: "navy" as const } };
  const { battle, enemySide } = built(company, conditionsOf(company, books));
  expect(battle).toMatchObject({ wind: "south", settings: { weather: "storm", seas: "heavy" } });
  expect(enemySide).toBe("navy");
});

test("strength raises only the enemy's hit points, and at either limit the battle saves and opens whole", () => {
  const encounter = built(smallCompany(), { kind: "navy" });
  const { battle: usual, enemySide } = encounter;
  const battles = [STRENGTH_LIMITS.least, -0.1, 0, 0.1, STRENGTH_LIMITS.most].map((strength) =>
    withStrength({ battle: usual, books }, enemySide, strength),
  );
  const totals = battles.map((battle) =>
    enemyIn({ battle, enemySide }).reduce((sum, { hp, tempHp }) => sum + hp + tempHp, 0),
  );
  expect(totals.slice(1).every((total, place) => total > totals[place])).toBe(true);
  for (const battle of [battles[0]!, battles[4]!]) {
    expect(battle.units.filter(({ memberId }) => memberId)).toEqual(usual.units.filter(({ memberId }) => memberId));
    const { text } = saveTrimmedToFit(timelineFrom(battle));
    expect(openBattleFile(text, { books, name: "", seed: 1 }).timeline.battle).toEqual(battle);
  }
});
