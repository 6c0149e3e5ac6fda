import type { Unit } from "../../battle/unit.ts";
import { creatures } from "../../rulebooks/creatures/book.ts";
import { CHARACTER_TYPE } from "../../rulebooks/creatures/schema.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";
import { memoizeLast } from "../../view/memoize-last.ts";
import { type PaletteItem, paletteItem, paletteOf } from "../../view/panels/palette.ts";
import { BESTIARY_LISTINGS, type CreatureListing, savedListing } from "../creature-library/creature-listings.ts";
import type { SavedCreature } from "../creature-library/saved-creature.ts";
import { search, type Searchable, searchTerms } from "../creature-library/search.ts";
import { SPELL_LISTINGS, type SpellListing } from "../creature-library/spell-listings.ts";

/** A vehicle, an object or the plain character, as its book lists it. */
export interface UnitListing extends Searchable {
  readonly key: string;
  readonly item: PaletteItem;
  /** It is one of the shipyard's. */
  readonly isKept: boolean;
}

export type Listing = UnitListing | CreatureListing | SpellListing;

export const SHELVES = ["Creatures", "Vehicles", "Spells"] as const;
export type Shelf = (typeof SHELVES)[number];

export interface ListingSection {
  readonly heading: string;
  readonly shelf: Shelf;
  readonly listings: readonly Listing[];
  /** How many are listed among all the other sections, if that is fewer than usual. */
  readonly few?: number;
}

export const PARTY = "The party";

export function nameOf(listing: Listing): string {
  if ("item" in listing) return listing.item.unit.name;
  return "spell" in listing ? listing.spell.name : listing.creature.block.name;
}

function unitListing(item: PaletteItem, key: string, isKept: boolean): UnitListing {
  return { key, item, isKept, terms: searchTerms(item.unit.name, [], item.words) };
}

function hasTag({ creature }: CreatureListing, tag: string): boolean {
  return !!creature.block.tags?.includes(tag);
}

/** The weakest first, but the harmless last. */
function byThreat(listings: readonly CreatureListing[], harmless: number): CreatureListing[] {
  const rank = ({ terms: { challenge = 0 } }: CreatureListing): number =>
    challenge <= harmless ? 100 - challenge : challenge;
  return listings.toSorted((a, b) => rank(a) - rank(b));
}

const PIRATES = byThreat(
  BESTIARY_LISTINGS.filter((each) => hasTag(each, "pirate")),
  0,
);
const SEA_CREATURES = byThreat(
  BESTIARY_LISTINGS.filter((each) => hasTag(each, "sea") && !hasTag(each, "pirate")),
  0.25,
);
const OTHERS = BESTIARY_LISTINGS.filter((each) => !hasTag(each, "sea") && !hasTag(each, "pirate"));

function isPerson({ creature }: CreatureListing): boolean {
  return creature.block.kind === "humanoid";
}

/** Until there are two ships, a GM who is setting up has most likely come for one. */
export function needsShips(scene: Scene): boolean {
  const { phase, units } = scene.battle;
  return phase === "set-up" && units.filter((unit) => bookOf(scene, unit).ship).length < 2;
}

/** The sections that are the same for every GM. */
export function stockSections(scene: Scene, shipsFirst: boolean = false): ListingSection[] {
  const books = paletteOf(scene).map(({ heading, items }) => ({
    heading,
    listings: items.map((item) => unitListing(item, item.unit.design.type, false)),
  }));
  const vehicles = books
    .filter(({ heading }) => heading !== creatures.name)
    .map((book): ListingSection => ({ ...book, shelf: "Vehicles" }));
  const character = books.flatMap(({ listings }) => listings).filter(({ key }) => key === CHARACTER_TYPE);
  const leading = Number(shipsFirst);
  return [
    ...vehicles.slice(0, leading),
    { heading: "Pirates and crew", shelf: "Creatures", listings: [...PIRATES, ...character] },
    { heading: "Sea creatures", shelf: "Creatures", listings: SEA_CREATURES },
    { heading: "Other people", shelf: "Creatures", listings: OTHERS.filter(isPerson), few: 4 },
    ...vehicles.slice(leading),
    { heading: "Other monsters", shelf: "Creatures", listings: OTHERS.filter((each) => !isPerson(each)) },
    { heading: "Spells", shelf: "Spells", listings: SPELL_LISTINGS },
  ];
}

export function ownSections(
  scene: Scene,
  saved: readonly SavedCreature[],
  vehicles: readonly Unit[],
): ListingSection[] {
  const own = saved.map(savedListing);
  const characters = own.filter(({ creature }) => creature.block.level);
  return [
    { heading: PARTY, shelf: "Creatures", listings: characters.filter(({ creature }) => !creature.absent) },
    {
      heading: "Your other characters",
      shelf: "Creatures",
      listings: characters.filter(({ creature }) => creature.absent),
    },
    { heading: "Your monsters", shelf: "Creatures", listings: own.filter(({ creature }) => !creature.block.level) },
    {
      heading: "Your designs",
      shelf: "Vehicles",
      listings: vehicles.map((unit, place) => unitListing(paletteItem(scene, unit), `kept ${place}`, true)),
    },
  ];
}

const homesOf = memoizeLast(
  (sections: readonly ListingSection[]) =>
    new Map(sections.flatMap((section) => section.listings.map((listing) => [listing, section] as const))),
);

/** The sections with only what the query finds. The section of the best match comes first, and empty ones are left out. */
export function searchSections(sections: readonly ListingSection[], query: string): ListingSection[] {
  const homes = homesOf(sections);
  const found = new Map<ListingSection | undefined, Listing[]>();
  for (const listing of search([...homes.keys()], query))
    if (!found.get(homes.get(listing))?.push(listing)) found.set(homes.get(listing), [listing]);
  return [...found].flatMap(([section, listings]) => (section ? { ...section, listings } : []));
}
