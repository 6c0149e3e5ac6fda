import type { ChartChanges } from "../../battle/events.ts";
import { battleExtent } from "../../board/camera/extents.ts";
import { placeOfBackdrop } from "../../board/terrain/backdrop/backdrop.ts";
import type { AppContext } from "../../controls/app-context.ts";
import { FileError } from "../../formats/file-error.ts";
import { handPaintedTerrain } from "../../formats/maps/hand-painted-terrain.ts";
import { centreOf, grown } from "../../grid/rect.ts";
import { MAX_NAME_LENGTH, MAX_PATCHES } from "../../rules/limits.ts";
import { emptySeaBattle } from "../../storage/read-battle.ts";
import type { MapDestination } from "./import-map-dialog.tsx";
import { alignmentOf } from "./map-placement.ts";
import { replaceMap } from "./replace-map.ts";

/** Feet to a tile at epic scale. */
const TILE_FEET = 60;
/** Pixels to a cell at which the smallest map is first shown. */
const MAX_ZOOM = 50;

/** Puts the picture where the board will find it. */
type StorePicture = () => Promise<void>;

function checkPatches({ terrain = [] }: ChartChanges): void {
  if (terrain.length > MAX_PATCHES)
    throw new FileError("This terrain is too ragged to keep. Ignore the specks, or let the colours differ more.");
}

function showMap({ controller, board, controls }: AppContext): void {
  if (!controller.screen.forPlayers) controls.showEditor(true);
  const place = placeOfBackdrop(controller.screen.battle.chart);
  if (place) board.camera.centre(grown(place, place.width / 20), false, MAX_ZOOM);
}

export function newBattleDestination(app: AppContext, title: string, storePicture: StorePicture): MapDestination {
  const { controls } = app;
  return {
    name: "New battle",
    chart: emptySeaBattle().battle.chart,
    touchUps: [],
    corner: () => ({ x: 0, y: 0 }),
    async place({ changes }, { feet, dry }) {
      checkPatches(changes);
      await storePicture();
      controls.openEmptySea();
      controls.give({ do: "rename", name: title.slice(0, MAX_NAME_LENGTH) });
      if (feet % TILE_FEET === 0) controls.give({ do: "scale", scale: TILE_FEET });
      controls.give({ do: "chart", changes: { ...changes, ...(dry && { ground: "land" }) } });
      showMap(app);
    },
  };
}

/** The map takes the place of an earlier picture, or else lies under the middle of the fight. */
export function currentBattleDestination(app: AppContext, picture: string, storePicture: StorePicture): MapDestination {
  const { battle, timeline } = app.controller.screen;
  const { chart } = timeline.battle;
  const { marked, touchUps } =
    chart.backdrop?.picture === picture ? handPaintedTerrain(timeline) : { marked: chart, touchUps: [] };
  const middle = centreOf(battleExtent(battle));
  // Its corner is that of a tile, so that its squares are true at either scale.
  const tile = TILE_FEET / chart.drawnAt;
  const asDrawn = (place: number, size: number): number =>
    tile * Math.round(((place * chart.scale) / chart.drawnAt - size / 2) / tile);
  return {
    name: "Under this battle",
    chart: marked,
    touchUps,
    corner: ({ width, height }) =>
      chart.backdrop
        ? alignmentOf(chart.backdrop, chart.drawnAt).corner
        : { x: asDrawn(middle.x, width), y: asDrawn(middle.y, height) },
    async place(edit) {
      checkPatches(edit.changes);
      await storePicture();
      app.updatePage({ dialog: null });
      replaceMap(app, { do: "chart", ...edit, unbury: true });
      showMap(app);
    },
  };
}
