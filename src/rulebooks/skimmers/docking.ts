import { unitWithChanges } from "../../battle/apply.ts";
import { unitIn } from "../../battle/battle.ts";
import { carrierOf, ridersOf, unitsWithin } from "../../battle/spatial-queries.ts";
import {
  areEnemies,
  conditionsWith,
  hasCondition,
  isBeaten,
  isGone,
  sizesAbove,
  spanOf,
  type Unit,
} from "../../battle/unit.ts";
import { HULL_SIDES, outward, stepped } from "../../grid/facing.ts";
import { footprint, type Hull } from "../../grid/hull.ts";
import { centreOf, grown, overlaps } from "../../grid/rect.ts";
import { grapplesOf } from "../../rules/boarding/find-grapples.ts";
import { chainsOf } from "../../rules/combat/harpoons.ts";
import { berthAllocator } from "../../rules/crew/berths.ts";
import { obstaclesIn } from "../../rules/movement/obstacles.ts";
import type { OrderOf } from "../../rules/orders.ts";
import { isRefusal, type Refusal, refuse } from "../../rules/refusal.ts";
import type { OrderPlan, Scene } from "../../rules/rulebook.ts";
import type { Transaction } from "../../rules/transaction.ts";
import { instantChoice } from "../../rules/turns/helm-choices.ts";
import type { HelmChoice } from "../../rules/types/helm.ts";
import { sizeInCells } from "../../rules/units/hull-size.ts";
import { deckOf } from "../../rules/units/parts.ts";
import { seatRefusal } from "../shared/seats.ts";
import { slideClear } from "../shared/slide-clear.ts";
import { spendActions } from "./actions.ts";
import { dockedIn, ladenWeight, loadOf, PASSENGER_POUNDS, poundsInWords, seatingOf } from "./cargo.ts";
import { isSkimmer, type Skimmer } from "./schema.ts";
import { capacityOf, upgradeCount } from "./upgrades.ts";

// A docked skimmer rides below its carrier's deck, where it blocks nothing and nothing can reach it.

const BAY_SLOTS = 3;

function slotsFor({ size }: Unit): number {
  const excess = sizesAbove(size, "large");
  return excess > 1 ? Infinity : excess === 1 ? BAY_SLOTS : 1;
}

function baysBeside({ battle }: Scene, skimmer: Skimmer): Skimmer[] {
  return unitsWithin(battle, grown(footprint(skimmer), 1))
    .filter(isSkimmer)
    .filter((other) => other.id !== skimmer.id && upgradeCount(other, "skimmer-bay") && !isBeaten(other))
    .filter((other) => !areEnemies(skimmer, other));
}

function noBayRefusal(skimmer: Skimmer, named: Unit | undefined): Refusal {
  if (!named) return refuse("There is no friendly skimmer bay alongside.");
  if (!isSkimmer(named) || !upgradeCount(named, "skimmer-bay")) return refuse(`${named.name} has no skimmer bay.`);
  return refuse(`${skimmer.name} can dock only in a friend that is alongside and still fighting.`);
}

function dock(tx: Transaction, skimmer: Skimmer, carrier: Skimmer): void {
  const riders = ridersOf(tx.battle, skimmer);
  const berthFor = berthAllocator(tx, carrier);
  const berthsBeforeDocking = riders.flatMap(({ id, aboard }) =>
    aboard ? [{ id, x: aboard.x, y: aboard.y, role: aboard.role, captain: aboard.captain }] : [],
  );
  tx.changeUnits(riders.map((rider) => ({ id: rider.id, changes: { aboard: berthFor(rider) } })));
  const { width, height } = deckOf(carrier);
  const span = spanOf(skimmer);
  const taken = dockedIn(tx.battle, carrier).map(({ aboard }) => aboard?.x);
  const x = [0, span, 2 * span].map((each) => Math.min(each, width - span)).find((each) => !taken.includes(each)) ?? 0;
  const y = Math.max(0, Math.floor((height - span) / 2));
  tx.changeUnit(skimmer, {
    aboard: { ship: carrier.id, x: Math.max(0, x), y, below: true, role: "sheltering", captain: false, post: null },
    conditions: conditionsWith(skimmer, { docked: true }),
    banked: { way: 0, drift: 0 },
    contacts: [],
    state: { berthsBeforeDocking },
  });
}

export function planDock(scene: Scene, skimmer: Skimmer, { at }: OrderOf<"dock">): OrderPlan<Skimmer> | Refusal {
  const { battle } = scene;
  const changes = spendActions(skimmer, 1);
  if (isRefusal(changes)) return changes;
  const carrier = baysBeside(scene, skimmer).find(({ id }) => (at ?? id) === id);
  if (!carrier) return noBayRefusal(skimmer, unitIn(battle, at));
  if (grapplesOf(battle, skimmer).length + chainsOf(battle, skimmer).length > 0)
    return refuse(`${skimmer.name} must be rid of every grapple and chain first.`);
  if ([...dockedIn(battle, carrier), skimmer].reduce((sum, each) => sum + slotsFor(each), 0) > BAY_SLOTS)
    return refuse(`${carrier.name}'s bay holds three Large skimmers or one Huge.`);
  const crowded = seatRefusal(battle, carrier, ridersOf(battle, skimmer), seatingOf(carrier));
  if (crowded) return crowded;
  // The characters in its crew will be passengers, and so begin to count.
  const weight = ladenWeight(battle, skimmer) + skimmer.serving * PASSENGER_POUNDS;
  const spare = capacityOf(carrier).cargo - loadOf(battle, carrier);
  if (weight > spare)
    return refuse(
      `${skimmer.name} weighs ${poundsInWords(weight)}, and ${carrier.name} can take ${poundsInWords(Math.max(0, spare))}.`,
    );
  return {
    title: `Dock in ${carrier.name}`,
    report: `docks in ${carrier.name}`,
    others: [carrier.id],
    ruling: "Docking and launching each take an action.",
    changes,
    effect: { perform: (tx) => dock(tx, tx.latest(skimmer), carrier) },
  };
}

function undocked(scene: Scene, skimmer: Skimmer): Skimmer {
  const conditions = conditionsWith(skimmer, { docked: false });
  return unitWithChanges(skimmer, {
    ...sizeInCells(scene, skimmer, scene.battle.chart.scale),
    aboard: null,
    conditions,
  });
}

/** The first clear place against the carrier's side, bow or stern. */
function launchPlace(scene: Scene, docked: Skimmer, carrier: Unit): Hull | undefined {
  const skimmer = { ...undocked(scene, docked), facing: carrier.facing };
  const [middle, { width, height }] = [centreOf(footprint(carrier)), footprint(skimmer)];
  const inside = { ...skimmer, x: Math.floor(middle.x - width / 2), y: Math.floor(middle.y - height / 2) };
  return HULL_SIDES.toSorted((a, b) => b.localeCompare(a))
    .map((side) => {
      let place = inside;
      while (overlaps(footprint(place), footprint(carrier))) place = stepped(place, outward(carrier.facing, side), 1);
      return place;
    })
    .find((place) => obstaclesIn(scene, skimmer, footprint(place)).length === 0);
}

/** Its people come back aboard, if they are still in the carrier. */
function launch(tx: Transaction, docked: Skimmer, place: Hull): void {
  const { length, beam, conditions } = undocked(tx, docked);
  const { x, y, facing } = place;
  tx.changeUnit(docked, {
    x,
    y,
    facing,
    length,
    beam,
    conditions,
    aboard: null,
    poseBeforeRescale: null,
    state: { berthsBeforeDocking: [] },
  });
  const returning = docked.state.berthsBeforeDocking.filter(({ id }) => {
    const rider = unitIn(tx.battle, id);
    return rider?.aboard && rider.aboard.ship === docked.aboard?.ship && !isGone(rider);
  });
  tx.changeUnits(
    returning.map(({ id, ...berth }) => ({
      id,
      changes: { aboard: { ...berth, ship: docked.id, below: false, post: null } },
    })),
  );
  slideClear(tx, tx.latest(docked));
}

/** The carrier gives the order, or the docked skimmer if the carrier cannot. */
export function planLaunch(scene: Scene, skimmer: Skimmer, { at }: OrderOf<"launch">): OrderPlan<Skimmer> | Refusal {
  const carrier = carrierOf(scene.battle, skimmer);
  const docked = carrier ? skimmer : dockedIn(scene.battle, skimmer).find(({ id }) => (at ?? id) === id);
  if (!docked) return refuse(`${skimmer.name} has no ${at ? "such " : ""}skimmer in its bay.`);
  const changes = carrier ? {} : spendActions(skimmer, 1);
  if (isRefusal(changes)) return changes;
  const place = launchPlace(scene, docked, carrier ?? skimmer);
  if (!place) return refuse(`There is no clear ground alongside for ${docked.name}.`);
  return {
    title: `Launch ${docked.name}`,
    report: carrier ? `leaves ${carrier.name}` : `launches ${docked.name}`,
    others: [(carrier ?? docked).id],
    changes,
    effect: { perform: (tx) => launch(tx, docked, place) },
  };
}

/** A carrier that is destroyed, or has lost its bay, leaves what it held beside it. */
export function emptyBay(tx: Transaction, carrier: Skimmer): void {
  if (!isGone(carrier) && upgradeCount(carrier, "skimmer-bay")) return;
  for (const docked of dockedIn(tx.battle, carrier)) {
    launch(tx, docked, launchPlace(tx, docked, carrier) ?? carrier);
    tx.log({
      tone: "fate",
      id: docked.id,
      others: [carrier.id],
      text: `${docked.name} is left outside ${carrier.name}.`,
    });
  }
}

/** For a skimmer whose carrier has been taken off the map. */
export function undockIfCarrierGone(tx: Transaction, skimmer: Skimmer): void {
  if (hasCondition(skimmer, "docked") && !skimmer.aboard) launch(tx, skimmer, skimmer);
}

export function bayChoices(scene: Scene, skimmer: Skimmer): HelmChoice[] {
  const unit = skimmer.id;
  const docked = skimmer.aboard ? [skimmer] : dockedIn(scene.battle, skimmer);
  const bays = skimmer.aboard || slotsFor(skimmer) > BAY_SLOTS ? [] : baysBeside(scene, skimmer);
  return [
    ...docked.map(({ id: at, name }) =>
      instantChoice(`Launch ${name}`, "Put it down alongside.", { do: "launch", unit, at }),
    ),
    ...bays.map(({ id: at, name }) =>
      instantChoice(`Dock in ${name}`, "One action: ride in its bay.", { do: "dock", unit, at }),
    ),
  ];
}
