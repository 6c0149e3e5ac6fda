import { isGone, type Morale, MORALE_STATES, type Unit } from "../../battle/unit.ts";
import { type Facing, opposite } from "../../grid/facing.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { bookOf, turnRulesOf } from "../../rules/rulebook.ts";
import type { ShipyardScene } from "../../rules/shipyard/refit.ts";
import { type DailyPace, paceAt, type RelativeWind, type TravelRules } from "../../rules/shipyard/travel-rules.ts";
import type { TravelElement } from "../../rules/units/ship-stat-block.ts";
import { joinWithAnd, onlyStrings } from "../../rules/words.ts";
import type { Company } from "../company.ts";
import { holdCapacity, holdWeight } from "../hold.ts";
import { daysOfFood } from "../port/upkeep.ts";
import { type CompanyRules, companyScene, isVehicle } from "../scene.ts";
import type { Surface } from "./find-way.ts";
import type { JourneyKind } from "./journey-words.ts";
import type { DayWeather, Voyage } from "./voyage.ts";
import { WEATHER_PACE } from "./weather.ts";

const WALKING_FEET = 30;
/** A boat is hoisted aboard a ship that is this many times its length. */
const HOIST_RATIO = 3;
/** What a ship that cannot sail into the wind makes good by tacking, of its speed across the wind. */
const TACKING_SHARE = 1 / 3;
const MORALE_PACE: Readonly<Record<Morale, number>> = { steady: 1, shaken: 0.9, broken: 0.5 };
const BURDENED_PACE = 0.5;
/** The wind for a vehicle that heads north. */
const WIND_FOR = { with: "north", across: "east", into: "south", calm: null } as const;

type MilesByWind = Readonly<Record<keyof typeof WIND_FOR, number>>;

/** A vehicle, or those on foot. It has `miles` if it moves by itself. */
export interface Traveller {
  readonly name: string;
  /** "under sail", or why it does not set the pace. */
  readonly how: string;
  readonly unit?: Unit;
  readonly element?: TravelElement;
  readonly miles?: MilesByWind;
  readonly isTowed?: boolean;
}

export interface FleetPace {
  readonly journey: JourneyKind;
  /** What it must keep to, unless it can cross anything. */
  readonly surface: Surface | null;
  readonly travellers: readonly Traveller[];
  /** In clear weather, with all that slows it. */
  readonly miles: MilesByWind;
  readonly slowedBy: readonly string[];
  readonly whyStuck: string | null;
}

export function travelRulesOf(scene: Pick<ShipyardScene, "books" | "yards">, unit: Unit): TravelRules | undefined {
  return scene.yards.find(({ book }) => book === bookOf(scene, unit).id)?.travel;
}

/** That of its unhappiest crew, if it has any hirelings. */
export function fleetMorale({ units }: Pick<Company, "units">): Morale | null {
  const crews = units.filter((unit) => unit.crew > 0 && !isGone(unit));
  return MORALE_STATES.findLast((state) => crews.some(({ morale = "steady" }) => morale === state)) ?? null;
}

/** In days, or `null` if nobody eats. */
export function foodLeft(company: Company, rules: CompanyRules): number | null {
  const days = daysOfFood(company, rules);
  return Number.isFinite(days) ? days : null;
}

function byWind(miles: (wind: keyof MilesByWind) => number): MilesByWind {
  return { with: miles("with"), across: miles("across"), into: miles("into"), calm: miles("calm") };
}

function asTraveller(scene: ShipyardScene, unit: Unit, surface: Surface): Traveller {
  const { name } = unit;
  const rules = travelRulesOf(scene, unit);
  const element = (["air", surface] as const).find((each) => rules?.elements(unit).includes(each));
  if (!rules || !element) return { name, how: surface === "water" ? "carried aboard" : "stays at its moorings" };
  const paceIn = (wind: RelativeWind): ReturnType<TravelRules["pace"]> => rules.pace(scene, unit, element, wind);
  const usual = paceIn(WIND_FOR.across);
  if (isRefusal(usual)) return { name, unit, how: usual.refused, isTowed: true };
  const miles = byWind((wind) => {
    const pace = paceIn(WIND_FOR[wind]);
    return isRefusal(pace) ? (wind === "into" ? usual.miles * TACKING_SHARE : 0) : pace.miles;
  });
  return { name, unit, element, miles, how: usual.by };
}

function withBoatsHoisted(travellers: readonly Traveller[]): Traveller[] {
  const longest = Math.max(0, ...travellers.map(({ unit, miles }) => (unit && miles ? unit.design.length : 0)));
  return travellers.map((each) =>
    each.unit && each.unit.design.length * HOIST_RATIO <= longest ? { name: each.name, how: "carried aboard" } : each,
  );
}

function walkersBeside(scene: ShipyardScene, vehicles: readonly Traveller[]): Traveller[] {
  const moving = vehicles.flatMap(({ unit, miles }) => (unit && miles ? unit.id : []));
  const walkers = scene.battle.units.filter(
    (unit) => !isVehicle(scene, unit) && !isGone(unit) && !moving.includes(unit.aboard?.ship ?? ""),
  );
  if (walkers.length === 0 && moving.length > 0) return [];
  const speeds = walkers.map((unit) => turnRulesOf(scene, unit).fullSpeed(scene, unit, "north") || WALKING_FEET);
  const { miles, by }: DailyPace = paceAt(speeds.length > 0 ? Math.min(...speeds) : WALKING_FEET, false, "on foot");
  const name = moving.length > 0 ? walkers.map((unit) => unit.name).join(", ") : "The company";
  return [{ name, how: by, element: "land", miles: byWind(() => miles) }];
}

/** The fleet goes at the pace of its slowest, by each book's own figures. */
export function fleetPace(company: Company, rules: CompanyRules, voyage: Voyage): FleetPace {
  const scene = companyScene(company, rules);
  const { chart, milesADay } = voyage;
  const surface = chart.region === "sea" ? "water" : "land";
  const vehicles = scene.battle.units
    .filter((unit) => isVehicle(rules, unit) && !isGone(unit))
    .map((unit) => asTraveller(scene, unit, surface));
  const travellers =
    surface === "water" ? withBoatsHoisted(vehicles) : [...vehicles, ...walkersBeside(scene, vehicles)];
  const movers = travellers.filter(({ miles }) => miles);
  const inTow = travellers.filter(({ isTowed }) => isTowed);
  const [towed] = inTow;
  const morale = fleetMorale(company) ?? "steady";
  const isOverloaded = vehicles.length > 0 && holdWeight(company) > holdCapacity(company, rules);
  const share = MORALE_PACE[morale] * (towed || isOverloaded ? BURDENED_PACE : 1);
  const flies = movers.length > 0 && movers.every(({ element }) => element === "air");
  const isAmphibious = ({ unit, element }: Traveller): boolean =>
    element === "air" || (!!unit && (travelRulesOf(scene, unit)?.elements(unit).length ?? 0) > 1);
  const isStuck = movers.length === 0 && !milesADay;
  return {
    journey: flies ? "air" : chart.region,
    surface: movers.length > 0 && movers.every(isAmphibious) ? null : surface,
    travellers,
    miles: byWind(
      (wind) => milesADay ?? (isStuck ? 0 : share * Math.min(...movers.map(({ miles }) => miles?.[wind] ?? 0))),
    ),
    slowedBy: onlyStrings(
      milesADay || isStuck
        ? []
        : [
            morale !== "steady" && `a ${morale} crew`,
            towed && `towing ${joinWithAnd(inTow.map(({ name }) => name))}`,
            isOverloaded && "an overloaded hold",
          ],
    ),
    whyStuck: isStuck
      ? `${towed?.how ?? "The company has no ship."} You can type your own miles a day under Pace.`
      : null,
  };
}

/** What a whole day on one heading would make. */
export function milesOn({ miles }: FleetPace, { sky, wind }: DayWeather, heading: Facing): number {
  const point = !wind ? "calm" : wind === heading ? "with" : wind === opposite(heading) ? "into" : "across";
  return miles[point] * WEATHER_PACE[sky];
}
