import { spotAt } from "../../board/spot.ts";
import { isPictureName, isUniversalVttName } from "../../files/maps/map-names.ts";
import type { Workplace } from "../workplace.ts";

export function isMapFile({ name, type }: File): boolean {
  return isUniversalVttName(name) || isPictureName(name) || type.startsWith("image/");
}

/** The unit that a drop has landed on, on the map or by its sheet. */
export function unitUnder({ table: { screen }, board }: Workplace, { target, x, y }: DragEvent): string | undefined {
  if (!(target instanceof Element)) return undefined;
  if (target.closest(".sheet")) return screen.subject?.id;
  return target.id === "board"
    ? spotAt({ ...screen, marks: [] }, board.camera.lens, { x, y }, undefined).unit?.id
    : undefined;
}

/** A picture is for the unit, if one is named, and otherwise it is a map. */
export async function openPicture(page: Workplace, file: File, unit?: string): Promise<void> {
  if (unit && !isUniversalVttName(file.name)) await (await import("./portraying.ts")).portray(page, file, unit);
  else await (await import("./importing.tsx")).importMap(page, file, page.table.screen.editing);
}
