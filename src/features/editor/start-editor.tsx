import type { ReactElement } from "react";
import { BehaviorSubject, combineLatest, distinctUntilChanged, map } from "rxjs";
import { BATTLE_AREA, generateTerrain, type Landscape } from "../../battle/map-generator.ts";
import { chartPicture } from "../../board/terrain/chart-picture.ts";
import type { AppContext } from "../../controls/app-context.ts";
import { randomSeed } from "../../storage/read-battle.ts";
import { useLatest } from "../../ui/use-latest.ts";
import type { Screen } from "../../view/screen.ts";
import { connectDrawingTools } from "./drawing-tools.ts";
import type { EditorActions } from "./editor-actions.ts";
import { EditorPanel } from "./editor-panel.tsx";
import { exportScenario } from "./export-scenario.ts";
import { newMapOrder } from "./painting/stroke-orders.ts";
import { DEFAULT_EDITOR_SETTINGS, EDITOR_TOOLS } from "./painting/tool-settings.ts";
import { dragFromPalette } from "./palette-drag.ts";
import { replaceMap } from "./replace-map.ts";

const PREVIEW_PIXELS = 130;
/** Few enough to note down. */
const SEED_RANGE = 10_000;
/** On these the terrain shows over the GM's picture. */
const TINTED_PAGES = ["Map", "Paint"];

function landscapePreview(landscape: Landscape): HTMLCanvasElement {
  const chart = { scale: 5, drawnAt: 5, ...generateTerrain(landscape, DEFAULT_EDITOR_SETTINGS.seed) } as const;
  return chartPicture(chart, BATTLE_AREA, PREVIEW_PIXELS / BATTLE_AREA.width, 1);
}

/** Docks the editor, which shows for as long as the desk is `editing`. */
export function startEditor(page: AppContext): void {
  const { controller, board, controls } = page;
  const kit$ = new BehaviorSubject(DEFAULT_EDITOR_SETTINGS);
  const samples = new Map<Landscape, HTMLCanvasElement>();
  const editing: EditorActions = {
    setOptions: (changes) => kit$.next({ ...kit$.value, ...changes }),
    generateMap(landscape, seed = randomSeed() % SEED_RANGE) {
      const { order, field } = newMapOrder(controller.screen.scene.battle, landscape, seed);
      editing.setOptions({ landscape, seed });
      board.camera.frame(field, false);
      replaceMap(page, order);
    },
    drawGoalArea(goal) {
      editing.setOptions({ goal });
      controls.pickUpTool(EDITOR_TOOLS.reach);
    },
    dragFromPalette: (press, pickUp) => dragFromPalette(page, press, pickUp),
    exportScenario: () => void exportScenario(page),
    landscapePreview(landscape) {
      const sample = samples.get(landscape) ?? landscapePreview(landscape);
      samples.set(landscape, sample);
      return sample;
    },
    editMapPicture: (step) =>
      void import("../maps/import-map.tsx").then(({ editMapPicture: reviseMap }) => reviseMap(page, step)),
    exportPicture: () => void import("../maps/export-map-dialog.tsx").then(({ exportMap }) => exportMap(page)),
  };
  connectDrawingTools(page, kit$);
  combineLatest([controller.screen$, kit$])
    .pipe(
      map(([screen, kit]) => screen.editing && !!screen.battle.chart.backdrop && TINTED_PAGES.includes(kit.page)),
      distinctUntilChanged(),
    )
    .subscribe((tinted) => board.tintTerrain(tinted));
  const Docked = ({ screen }: { readonly screen: Screen }): ReactElement | null => {
    const kit = useLatest(kit$);
    return screen.editing ? <EditorPanel screen={screen} kit={kit} editing={editing} /> : null;
  };
  page.updatePage({ docked: { ...page.pageState$.value.docked, editor: Docked } });
}
