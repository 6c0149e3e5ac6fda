import { describe, expect, test } from "vitest";
import { OFFICES } from "../../../src/battle/unit.ts";
import type { Company } from "../../../src/company/company.ts";
import { daysOfFood } from "../../../src/company/port/upkeep.ts";
import { companyScene } from "../../../src/company/scene.ts";
import { avoidSighting, meetHazard, skipEvent, startEvent } from "../../../src/company/voyage/events.ts";
import { hazardsOf } from "../../../src/company/voyage/hazards.ts";
import { dutyCheck } from "../../../src/company/voyage/officer-checks.ts";
import { forecastRoute } from "../../../src/company/voyage/route.ts";
import { travel } from "../../../src/company/voyage/travel.ts";
import { portOf, voyageSchema } from "../../../src/company/voyage/voyage.ts";
import { FAIR_WEATHER, nextWeather, seededD100 } from "../../../src/company/voyage/weather.ts";
import { MissingRoll, rngStateFromSeed } from "../../../src/dice/roller.ts";
import { accepted, companyOf, member, RULES, smallCompany } from "../../helpers/company.ts";
import { hero } from "../../helpers/party.ts";
import { boundEast, changed, paceOf, provisioned } from "../../helpers/voyage.ts";

const gulls = boundEast(provisioned(smallCompany()));
const sail = (company: Company, days = 1, dice = {}) => accepted(travel(company, RULES, days, dice));
const written = (before: Company, after: Company) => after.journal.slice(before.journal.length).map(({ text }) => text);
const fleet = (types: string[], region?) =>
  boundEast(provisioned(companyOf(types.map((type) => ({ name: type.split("/")[1], type })))), 1500, region);
const withUnit = (company: Company, name: string, changes): Company => ({
  ...company,
  units: company.units.map((unit) => (unit.name === name ? { ...unit, ...changes } : unit)),
});

describe("pace", () => {
  test.each([
    ["crewed/sailing-ship", "sea", 108],
    ["crewed/rowboat", "sea", 12],
    ["skimmers/corvette", "desert", 48],
  ])("%s makes its own book's miles", (type, region, miles) => {
    expect(paceOf(fleet([type], region)).miles.across).toBe(miles);
  });

  test("every stock vehicle can travel but the glider, which has no power of its own", () => {
    const vehicles = RULES.books.filter(({ ship }) => ship).flatMap(({ catalogue }) => catalogue);
    const stuck = vehicles.filter(({ type }) => {
      const company = companyOf([{ name: "It", type }]);
      return !(["sea", "country"] as const).some((region) =>
        paceOf({ ...company, voyage: { ...gulls.voyage!, chart: { ...gulls.voyage!.chart, region } } }).travellers.some(
          ({ unit, miles }) => unit && miles?.across,
        ),
      );
    });
    expect(stuck.map(({ type }) => type)).toEqual(["vehicles/glider"]);
  });

  test("the slowest sets it, a ship's boat is carried, and a ship with no crew is towed", () => {
    const three = fleet(["crewed/sailing-ship", "crewed/warship", "crewed/rowboat"]);
    expect(paceOf(three).miles.across).toBe(84);
    expect(paceOf(withUnit(three, "warship", { crew: 0 }))).toMatchObject({
      miles: { across: 54 },
      slowedBy: ["towing warship"],
    });
  });

  test("people walk on land, and are stuck at sea unless the GM sets a pace", () => {
    const walkers = provisioned(companyOf([hero("Ada", "red", 0)]));
    expect(sail(boundEast(walkers, 1500, "country")).voyage!.at.x).toBe(24);
    expect(travel(boundEast(walkers), RULES, 1)).toMatchObject({ refused: expect.stringContaining("has no ship") });
    expect(sail(changed(boundEast(walkers), { milesADay: 70 })).voyage!.at.x).toBe(70);
  });

  test("wind, weather and morale each count", () => {
    const ship = fleet(["crewed/sailing-ship"]);
    const run = (company, weather) =>
      sail(changed(company, { tomorrow: { ...FAIR_WEATHER, ...weather } })).voyage!.at.x;
    expect(run(ship, { wind: "north" })).toBe(108);
    expect(run(ship, { wind: "east" })).toBeGreaterThan(108);
    expect(run(ship, { wind: "west" })).toBeLessThan(108);
    expect(run(ship, { wind: null })).toBe(0);
    expect(run(ship, { wind: "north", sky: "storm" })).toBe(54);
    expect(run(withUnit(ship, "sailing-ship", { morale: "broken" }), { wind: "north" })).toBe(54);
  });

  test("a skimmer that redlines goes farther, stops for new wear, and is slower at two levels", () => {
    const pushed = changed(fleet(["skimmers/corvette"], "desert"), { extraHours: 2 });
    expect(sail(pushed, 1, { answers: [[20], [20]] }).voyage!.at.x).toBe(60);
    const worn = sail(pushed, 10, { answers: [[1], [1]] });
    expect([worn.day, worn.units[0].state]).toMatchObject([2, { wear: 2 }]);
    expect(paceOf(worn).miles.across).toBe(24);
  });

  test("the forecast is near what passages take", () => {
    const ship = changed(fleet(["crewed/sailing-ship"]), { route: [{ x: 800, y: 500 }] });
    const taken = Array.from(
      { length: 15 },
      (_, seed) => sail({ ...ship, rngState: rngStateFromSeed(seed) }, 50).day - 1,
    );
    const { days } = forecastRoute(ship.voyage!, paceOf(ship));
    expect(Math.abs(days! - taken.sort((a, b) => a - b)[7])).toBeLessThanOrEqual(1);
  });
});

describe("days", () => {
  test("ten days at once end as ten single days do, in two lines of the journal", () => {
    const slow = changed(gulls, { milesADay: 100 });
    const atOnce = sail(slow, 10);
    const singly = Array.from({ length: 10 }).reduce<Company>((company) => sail(company), slow);
    const outcome = ({ day, purse, hold, rngState, voyage }: Company) => [day, purse, hold, rngState, voyage!.at];
    expect(outcome(atOnce)).toEqual(outcome(singly));
    expect(written(slow, atOnce)).toEqual([
      expect.stringMatching(/^In 10 days the company sails [\d,]+ miles toward Farhaven, /),
      expect.stringContaining("in wages"),
    ]);
    expect(atOnce.purse).toBe(atOnce.journal.reduce((sum, { amount = 0 }) => sum + amount, 0));
    expect(voyageSchema.safeParse(atOnce.voyage).success).toBe(true);
  });

  test("they stop at a port, and on the day that the food runs out", () => {
    const arrived = sail(changed(boundEast(provisioned(smallCompany()), 50), { milesADay: 100 }), 10);
    expect([arrived.day, portOf(arrived.voyage)?.name]).toEqual([2, "Farhaven"]);
    const short = changed(boundEast({ ...smallCompany(), hold: [] }), { milesADay: 10 });
    const stocked = provisioned(short, 3 * (member(short, "Gull").crew + 2));
    expect([sail(stocked, 10).day, sail(short, 10).day]).toEqual([4, 2]);
  });

  test("weather holds from day to day, and a storm never comes out of a mist at sea", () => {
    const d100 = seededD100(1);
    const days = [FAIR_WEATHER];
    while (days.length < 3000) days.push(nextWeather(d100, "sea", days.at(-1)!));
    const share = (holds) => days.slice(1).filter((day, index) => holds(day, days[index])).length / days.length;
    expect(share((day, before) => day.wind === before.wind)).toBeGreaterThan(0.55);
    expect(share((day) => day.sky === "storm")).toBeCloseTo(0.05, 1);
    expect(share((day, before) => day.sky === "storm" && (before.sky === "mist" || !day.wind))).toBe(0);
  });
});

describe("events", () => {
  const storm = sail(
    changed(gulls, { coming: undefined, tomorrow: { sky: "storm", seas: "heavy", wind: "east" } }),
    10,
  );

  test("a storm stops the days until its check is made or skipped", () => {
    expect([storm.day, storm.voyage!.hazard]).toEqual([2, "storm"]);
    expect(travel(storm, RULES, 1)).toHaveProperty("refused");
    expect(() => meetHazard(storm, RULES, { ask: true })).toThrow(MissingRoll);
    expect(sail(accepted(skipEvent(storm, RULES))).day).toBe(3);
    expect(accepted(meetHazard(storm, RULES, { answers: [[14]] })).units).toEqual(storm.units);
  });

  test("a failed check costs hit points and time, and the journal has both", () => {
    const battered = accepted(meetHazard(storm, RULES, { answers: [[13], [20]] }));
    const [before, after] = [member(storm, "Gull").hp!, member(battered, "Gull").hp!];
    expect(before - after).toBe(before / 5);
    expect(written(storm, battered)).toEqual([
      "A hireling lets her fall off, and the seas batter her (13 against DC 14): half a day lost.",
      `Gull takes ${before - after} damage, and has ${after} of ${before} HP.`,
    ]);
    const next = sail(changed(battered, { milesADay: 100, tomorrow: FAIR_WEATHER }));
    expect(next.voyage!.days[0].miles).toBe(50);
  });

  test.each([
    ["sickness", (company) => member(company, "Gull").crew, -2],
    ["spoilage", (company) => daysOfFood(company, RULES), -3],
    ["unrest", (company) => Number(member(company, "Gull").morale === "shaken"), 1],
  ])("failing against %s is felt", (id, figure, change) => {
    const failed = accepted(meetHazard(accepted(startEvent(gulls, RULES, id)), RULES, { answers: [[1], [2]] }));
    expect(figure(failed) - figure(gulls)).toBe(change);
  });

  test("each office has a hazard on every kind of journey, which falls to its holder or to the hirelings", () => {
    for (const journey of ["sea", "country", "desert", "air"] as const)
      expect(new Set(hazardsOf(journey).map(({ office }) => office))).toEqual(new Set(OFFICES));
    const who = (company, office) =>
      dutyCheck(companyScene(company, RULES), { office, skill: "athletics", dc: 12 }).who;
    expect(["captain", "bosun", "surgeon"].map((office) => who(gulls, office))).toEqual(["Ada", "Bram", "A hireling"]);
    expect(who(withUnit(gulls, "Bram", { hp: 0 }), "bosun")).toBe("A hireling");
  });

  test("a sighting allows one try at slipping away", () => {
    const sighted = sail(changed(gulls, { coming: "pirates" }), 10);
    expect(accepted(avoidSighting(sighted, RULES, { answers: [[13]] })).voyage!.sighted).toBeUndefined();
    const closing = accepted(avoidSighting(sighted, RULES, { answers: [[12]] }));
    expect(closing.voyage).toMatchObject({ sighted: "pirates", contact: "closing" });
    expect(avoidSighting(closing, RULES)).toHaveProperty("refused");
  });
});
