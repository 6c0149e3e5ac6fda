import type { Look } from "../art/look.ts";
import { launched } from "../rules/muster.ts";
import { bookOf, type Scene } from "../rules/rulebook.ts";
import { lookOf } from "./look.ts";

export interface PaletteItem {
  readonly type: string;
  readonly name: string;
  readonly summary: string;
  /** Whether it belongs to a side. */
  readonly actor: boolean;
  readonly look: Look;
}

/** Everything that the GM can add, book by book. */
export function paletteOf(scene: Scene): { readonly book: string; readonly items: readonly PaletteItem[] }[] {
  return scene.books.map((book) => ({
    book: book.name,
    items: book.catalogue.map((design) => {
      const unit = launched(scene, design, { id: design.type, x: 0, y: 0, facing: "east" });
      const drawn = lookOf(scene, unit, null);
      const look: Look = { ...drawn, windFrom: "port", token: drawn.token && { ...drawn.token, posture: "standing" } };
      const { summary } = bookOf(scene, unit).sheet(scene, unit);
      return { type: design.type, name: design.name, summary, actor: book.turns !== null, look };
    }),
  }));
}
