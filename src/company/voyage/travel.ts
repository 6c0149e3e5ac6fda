import { WEATHERS } from "../../battle/battle.ts";
import { isGone } from "../../battle/unit.ts";
import type { DiceSource } from "../../dice/roller.ts";
import { type Refusal, refuse } from "../../rules/refusal.ts";
import { Transaction } from "../../rules/transaction.ts";
import { capitalised, counted, joinWithAnd, onlyStrings } from "../../rules/words.ts";
import { type Company, type CompanyChange, MAX_DAY } from "../company.ts";
import { note } from "../journal.ts";
import { passDays } from "../port/pass-days.ts";
import { daysOfFood } from "../port/upkeep.ts";
import { type CompanyRules, companyScene, notesIn, withScene } from "../scene.ts";
import { NO_CHART } from "./chart-edits.ts";
import { type FleetPace, fleetMorale, fleetPace, travelRulesOf } from "./fleet-pace.ts";
import { hazardsOf, STORM } from "./hazards.ts";
import { JOURNEY_WORDS, type JourneyKind } from "./journey-words.ts";
import { type DaysRun, destinationOf, runAlong } from "./route.ts";
import { type DayReport, hasOpenSighting, portOf, SIGHTINGS, type Voyage } from "./voyage.ts";
import { type D100, nextWeather, rollOn, skyInWords, windInWords } from "./weather.ts";

/** The GM's choice that no hazard or sighting comes. */
export const NOTHING = "nothing";
/** In a hundred, on a day with no storm. */
const EVENT_CHANCES = { hazard: 7, sighting: 4 };
const SIGHTING_CHANCES = [35, 15, 15, 25, 10];
const MAX_TRACK_POINTS = 300;

export function travelRefusal(voyage: Voyage, { whyStuck }: FleetPace): Refusal | null {
  if (voyage.hazard) return refuse("Roll for the hazard first, or skip it.");
  if (hasOpenSighting(voyage)) return refuse("First fight what has been sighted, avoid it or ignore it.");
  if (voyage.route.length === 0) return refuse("Plot a route first: click where to go on the chart.");
  return whyStuck ? refuse(whyStuck) : null;
}

/** The keys that make a hazard or a sighting today's event. Anything else leaves the day with none. */
export function eventKeys(
  journey: JourneyKind,
  event: string | undefined,
): Pick<Voyage, "hazard" | "sighted" | "contact"> {
  return {
    hazard: hazardsOf(journey).find(({ id }) => id === event)?.id,
    sighted: SIGHTINGS.find((kind) => kind === event),
    contact: undefined,
  };
}

/** What the players are told of today's event. */
export function eventNews(journey: JourneyKind, { hazard, sighted }: Voyage): string[] {
  const met = hazardsOf(journey).find(({ id }) => id === hazard);
  return onlyStrings([met && `${met.name}. ${met.text}`, sighted && `${JOURNEY_WORDS[journey].sighting}.`]);
}

function rollEvent(d100: D100, journey: JourneyKind, { tomorrow }: Voyage): string | undefined {
  if (tomorrow.sky === "storm") return STORM;
  const hazards = hazardsOf(journey).filter(({ id }) => id !== STORM);
  const kind = rollOn(d100, [EVENT_CHANCES.hazard, EVENT_CHANCES.sighting]);
  if (kind === 0) return hazards[Math.ceil((d100() * hazards.length) / 100) - 1]?.id;
  return kind === 1 ? SIGHTINGS[rollOn(d100, SIGHTING_CHANCES)] : undefined;
}

/** How much longer the day's run is for its extra hours, and whether they wore anything. */
function pushOn(
  tx: Transaction,
  rules: CompanyRules,
  pace: FleetPace,
  hours: number,
): { share: number; worn: boolean } {
  const movers = pace.travellers.flatMap(({ unit, miles }) => (miles ? { unit, daily: miles.across } : []));
  const slowest = Math.min(...movers.map(({ daily }) => daily));
  let [farthest, worn] = [Infinity, false];
  for (const { unit, daily } of movers) {
    const wear = unit && hours > 0 && !isGone(tx.latest(unit)) ? travelRulesOf(rules, unit)?.wear : undefined;
    farthest = Math.min(farthest, daily + (unit && wear ? wear.push(tx, tx.latest(unit), hours) : 0));
    worn ||= !!unit && !!wear && wear.level(tx.latest(unit)) > wear.level(unit);
  }
  return { share: movers.length > 0 ? farthest / slowest : 1, worn };
}

function afterRun(voyage: Voyage, run: DaysRun, d100: D100, journey: JourneyKind): Voyage {
  const { chart, places, track, tomorrow, coming } = voyage;
  const event = run.port ? undefined : (coming ?? rollEvent(d100, journey, voyage));
  return {
    ...voyage,
    ...eventKeys(journey, event),
    at: run.at,
    route: run.route,
    track: [...track, ...run.path.slice(0, -1)].slice(-MAX_TRACK_POINTS),
    places: run.port ? places.map((place) => (place.id === run.port ? { ...place, shown: true } : place)) : places,
    weather: tomorrow,
    tomorrow: nextWeather(d100, chart.region, tomorrow),
    coming: coming === NOTHING || run.port ? coming : undefined,
  };
}

function weatherSummary({ chart }: Voyage, days: readonly DayReport[]): string {
  const spells = WEATHERS.slice(1).flatMap((sky) => {
    const count = days.filter(({ weather }) => weather.sky === sky).length;
    const name = skyInWords(chart.region, sky);
    return count === 0
      ? []
      : days.length === 1
        ? `${sky === "storm" ? "a " : ""}${name}`
        : `${counted(count, "day")} of ${name}`;
  });
  return spells.length > 0 ? `through ${joinWithAnd(spells)}` : "under clear skies";
}

function passageInWords(before: Voyage, journey: JourneyKind, days: readonly DayReport[], arrived?: string): string {
  const [from, to] = [portOf(before), destinationOf(before)];
  const miles = Math.round(days.reduce((sum, day) => sum + day.miles, 0));
  const way = onlyStrings([
    from?.shown && ` from ${from.name}`,
    to && (arrived === to.id || to.shown) && ` ${arrived === to.id ? "to" : "toward"} ${to.name}`,
  ]).join("");
  const run = miles > 0 ? `${JOURNEY_WORDS[journey].goes} ${counted(miles, "mile")}` : "makes no headway";
  return `${days.length > 1 ? `In ${days.length} days the` : "The"} company ${run}${way}, ${weatherSummary(before, days)}.`;
}

function dayInWords({ chart }: Voyage, { day, miles, weather }: DayReport): string {
  const sky = capitalised(skyInWords(chart.region, weather.sky));
  return `Day ${day}: ${counted(Math.round(miles), "mile")}. ${sky}, ${windInWords(weather.wind)}.`;
}

/**
 * Travels for up to so many days, as one change. It stops early at a port, at the end of the route, at a hazard or a
 * sighting, at new wear, and on the day that the food runs out.
 */
export function travel(company: Company, rules: CompanyRules, most: number, dice: DiceSource = {}): CompanyChange {
  const start = company.voyage;
  if (!start) return NO_CHART;
  const pace = fleetPace(company, rules, start);
  const refusal = travelRefusal(start, pace);
  if (refusal) return refusal;
  if (company.day + most > MAX_DAY) return refuse(`The calendar ends at day ${MAX_DAY.toLocaleString("en")}.`);
  const { journey } = pace;
  const tx = new Transaction(companyScene(company, rules), dice);
  const d100 = (): number => tx.throwDice({ count: 1, sides: 100, bonus: 0 })[0] ?? 1;
  const food = daysOfFood(company, rules);
  const days: DayReport[] = [];
  let voyage = start;
  for (let isQuiet = true; isQuiet && days.length < most;) {
    const { delay = 0, extraHours = 0, tomorrow } = voyage;
    const lost = Math.min(1, delay);
    const pushed = pushOn(tx, rules, pace, extraHours);
    const run = runAlong(voyage, pace, tomorrow, (1 - lost) * pushed.share);
    voyage = { ...afterRun(voyage, run, d100, journey), delay: delay - lost || undefined };
    const port = run.port && portOf(voyage);
    const news = onlyStrings([
      port && `The company ${JOURNEY_WORDS[journey].arrives} ${port.name}.`,
      !port && run.route.length === 0 && "The company has come to the end of its route.",
      pushed.worn && "The long hours have worn an engine.",
      food === days.length + 1 && "The last of the food is eaten.",
      ...eventNews(journey, voyage),
    ]);
    days.push({
      day: company.day + days.length + 1,
      weather: tomorrow,
      path: run.path,
      miles: Math.round(run.miles * 10) / 10,
      stores: Number.isFinite(food) ? Math.max(0, food - days.length - 1) : null,
      morale: fleetMorale(company),
      news,
    });
    // A hungry crew may slow or desert from one day to the next.
    isQuiet = news.length === 0 && food > 0;
  }
  tx.saveRngState();
  const details = [
    ...days.map((day) => dayInWords(start, day)),
    ...notesIn(tx.events).flatMap(({ text, working }) => [text, ...working]),
  ];
  const summary = { kind: "voyage", text: passageInWords(start, journey, days, portOf(voyage)?.id), details } as const;
  const moved = withScene({ ...company, voyage: { ...voyage, days } }, tx.battle);
  const dated = note({ ...moved, day: company.day + days.length }, summary);
  const fed = passDays({ ...dated, day: company.day }, rules, days.length, "under way");
  return (days.at(-1)?.news ?? []).reduce((noted, text) => note(noted, { kind: "voyage", text }), fed);
}
