import { DECK_SCALE } from "../../grid/deck.ts";
import type { PortRules } from "../../rules/shipyard/port-rules.ts";
import type { ShipStatBlock } from "../../rules/units/ship-stat-block.ts";
import { YARD_GANG } from "../common/shipyard-jobs.ts";
import { batteriesPrice, extraWeaponsPrice, RAM_GOLD } from "../common/weapon-prices.ts";
import { CATALOGUE } from "./catalogue.ts";
import type { CrewedShip } from "./schema.ts";
import { batteriesFor, defaultWeapons } from "./weapons.ts";

// The book has no prices. The standard ships have fifth edition's, and any other is estimated to match them.

const STANDARD_GOLD: Readonly<Record<string, number>> = {
  "crewed/rowboat": 50,
  "crewed/keelboat": 3000,
  "crewed/longship": 10_000,
  "crewed/sailing-ship": 10_000,
  "crewed/warship": 25_000,
  "crewed/galley": 30_000,
};
/** For each hit point, times each square of deck. */
const HULL_GOLD = 1 / 2;

function estimate({ length, beam, hull, batteries }: ShipStatBlock, weapons: readonly string[]): number {
  const hullPrice = (HULL_GOLD * hull.hp * length * beam) / DECK_SCALE ** 2;
  return Math.round(hullPrice + batteriesPrice(batteries) + (weapons.includes("ram") ? RAM_GOLD : 0));
}

/** An imported ship keeps its file's price as a note. */
function notedPrice({ notes }: ShipStatBlock): number | undefined {
  const figure = /^([\d,.]+) gp/.exec(notes.find(({ label }) => label === "Cost")?.text ?? "")?.[1];
  return Number(figure?.replaceAll(",", "")) || undefined;
}

function price({ design, state }: CrewedShip): number {
  const noted = notedPrice(design);
  if (noted) return noted + extraWeaponsPrice(design);
  const [built, printed] = [estimate(design, state.weapons), STANDARD_GOLD[design.type]];
  const standard = CATALOGUE.find(({ type }) => type === design.type);
  if (!standard || !printed) return built;
  const weapons = defaultWeapons(standard);
  const change = built - estimate({ ...standard, batteries: batteriesFor(standard, weapons) }, weapons);
  return Math.max(Math.round(built / 2), printed + change);
}

export const port: PortRules<CrewedShip> = {
  price,
  refit: (before, after) => ({
    gold: estimate(after.design, after.state.weapons) - estimate(before.design, before.state.weapons),
  }),
  repairs: () => [
    { job: "hull", values: YARD_GANG },
    { job: "parts", values: YARD_GANG },
  ],
};
