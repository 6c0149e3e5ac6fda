import type { Look } from "../../art/look.ts";
import type { Unit } from "../../battle/unit.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";
import { bareUnit } from "../../rules/units/create-unit.ts";
import { lookOf } from "../units/look.ts";

/** A longer section is cut short until a search narrows it. */
const MAX_LISTED = 100;

export interface PaletteItem {
  readonly unit: Unit;
  readonly summary: string;
  /** Whether it belongs to a side. */
  readonly actor: boolean;
  readonly look: Look;
  /** All that a search looks through, in lower case. */
  readonly words: string;
}

export interface PaletteSection<Item = PaletteItem> {
  readonly heading: string;
  readonly items: readonly Item[];
}

/** How a unit looks away from the map. */
export function thumbnailLook(scene: Scene, unit: Unit): Look {
  const look = lookOf(scene, unit, null);
  return { ...look, windFrom: "port", dry: true, token: look.token && { ...look.token, posture: "standing" } };
}

export function paletteItem(scene: Scene, unit: Unit): PaletteItem {
  const book = bookOf(scene, unit);
  const { kind, summary, statBlock } = book.sheet(scene, unit);
  const words = [unit.name, kind, book.name, summary, ...statBlock.flat()].join(" ").toLowerCase();
  return { unit, summary, actor: book.turns !== null, look: thumbnailLook(scene, unit), words };
}

/** Every stat block, book by book. */
export function paletteOf(scene: Scene): PaletteSection[] {
  return scene.books.map((book) => ({
    heading: book.name,
    items: book.catalogue.map((design) =>
      paletteItem(scene, bareUnit(scene, design, { id: design.type, x: 0, y: 0, facing: "east" })),
    ),
  }));
}

/** The sections with only the items that have every word of the query. Empty sections are left out. */
export function searchPalette<Item extends PaletteItem>(
  sections: readonly PaletteSection<Item>[],
  query: string,
): (PaletteSection<Item> & { readonly unlisted: number })[] {
  const wanted = query.toLowerCase().split(/\s+/);
  return sections
    .map(({ heading, items }) => {
      const matches = items.filter(({ words }) => wanted.every((word) => words.includes(word)));
      return { heading, items: matches.slice(0, MAX_LISTED), unlisted: Math.max(0, matches.length - MAX_LISTED) };
    })
    .filter(({ items }) => items.length > 0);
}
