import { hitTest } from "../../board/input/hit-test.ts";
import type { AppContext } from "../../controls/app-context.ts";
import { isPictureName, isUniversalVttName } from "../../formats/maps/file-extensions.ts";

export function isMapFile({ name, type }: File): boolean {
  return isUniversalVttName(name) || isPictureName(name) || type.startsWith("image/");
}

/** The unit that a drop has landed on, on the map or by its sheet. */
export function unitUnderDrop(
  { controller: { screen }, board }: AppContext,
  { target, x, y }: DragEvent,
): string | undefined {
  if (!(target instanceof Element)) return undefined;
  if (target.closest(".sheet")) return screen.sheetUnit?.id;
  return target.id === "board"
    ? hitTest({ ...screen, marks: [] }, board.camera.viewport, { x, y }, undefined).unit?.id
    : undefined;
}

/** A picture is for the unit, if one is named, and otherwise it is a map. */
export async function openPicture(app: AppContext, file: File, unit?: string): Promise<void> {
  if (unit && !isUniversalVttName(file.name))
    await (await import("./import-portrait.ts")).importPortrait(app, file, unit);
  else await (await import("./import-map.tsx")).importMap(app, file, app.controller.screen.editing);
}
