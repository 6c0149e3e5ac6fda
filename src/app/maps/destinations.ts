import type { ChartChanges } from "../../battle/events.ts";
import { battleExtent } from "../../board/extent.ts";
import { placeOfBackdrop } from "../../board/sea/backdrop.ts";
import { FileFault } from "../../files/json-text.ts";
import { touchUpsIn } from "../../files/maps/touch-ups.ts";
import { centreOf, grown } from "../../grid/rect.ts";
import { MOST_PATCHES } from "../../rules/charting.ts";
import { LONGEST_NAME } from "../../rules/traits.ts";
import { layNewMap } from "../editor/new-map.ts";
import { emptySea } from "../opening.ts";
import type { Workplace } from "../workplace.ts";
import { alignmentOf } from "./draft.ts";
import type { Destination } from "./map-dialog.tsx";

/** Feet to a tile at epic scale. */
const TILE = 60;
/** Pixels to a cell at which the smallest map is first shown. */
const NEAREST = 50;

/** Puts the picture where the board will find it. */
type Keep = () => Promise<void>;

function checkPatches({ terrain = [] }: ChartChanges): void {
  if (terrain.length > MOST_PATCHES)
    throw new FileFault("This terrain is too ragged to keep. Ignore the specks, or let the colours differ more.");
}

function showMap({ table, board, controls }: Workplace): void {
  if (!table.screen.forPlayers) controls.showEditor(true);
  const place = placeOfBackdrop(table.screen.battle.chart);
  if (place) board.camera.centre(grown(place, place.width / 20), false, NEAREST);
}

export function newBattle(page: Workplace, title: string, keep: Keep): Destination {
  const { controls } = page;
  return {
    name: "New battle",
    chart: emptySea().battle.chart,
    touchUps: [],
    corner: () => ({ x: 0, y: 0 }),
    async lay({ changes }, { feet, dry }) {
      checkPatches(changes);
      await keep();
      controls.openEmptySea();
      controls.give({ do: "rename", name: title.slice(0, LONGEST_NAME) });
      if (feet % TILE === 0) controls.give({ do: "scale", scale: TILE });
      controls.give({ do: "chart", changes: { ...changes, ...(dry && { ground: "land" }) } });
      showMap(page);
    },
  };
}

/** It takes the place of an earlier picture, or else lies under the middle of the fight. */
export function openBattle(page: Workplace, picture: string, keep: Keep): Destination {
  const { battle, timeline } = page.table.screen;
  const { chart } = timeline.battle;
  const { marked, touchUps } =
    chart.backdrop?.picture === picture ? touchUpsIn(timeline) : { marked: chart, touchUps: [] };
  const middle = centreOf(battleExtent(battle));
  // Its corner is that of a tile, so that its squares are true at either scale.
  const tile = TILE / chart.drawnAt;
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
    async lay(charting) {
      checkPatches(charting.changes);
      await keep();
      page.show({ dialog: null });
      layNewMap(page, { do: "chart", ...charting, unbury: true });
      showMap(page);
    },
  };
}
