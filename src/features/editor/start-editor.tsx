import type { ReactElement } from "react";
import { BehaviorSubject, combineLatest, distinctUntilChanged, map } from "rxjs";
import { BATTLE_AREA, generateTerrain, type Landscape } from "../../battle/map-generator.ts";
import { chartPicture } from "../../board/terrain/chart-picture.ts";
import type { AppContext } from "../../controls/app-context.ts";
import { randomSeed } from "../../storage/read-battle.ts";
import { useLatest } from "../../ui/use-latest.ts";
import type { Screen } from "../../view/screen.ts";
import { replaceMap } from "../maps/replace-map.ts";
import type { EditorActions } from "./editor-actions.ts";
import { EditorPanel } from "./editor-panel.tsx";
import { exportScenario } from "./export-scenario.ts";
import { connectDrawingTools } from "./painting/drawing-tools.ts";
import { newMapOrder } from "./painting/stroke-orders.ts";
import { DEFAULT_EDITOR_SETTINGS, EDITOR_TOOLS } from "./painting/tool-settings.ts";
import { dragFromPalette } from "./palette-drag.ts";

const PREVIEW_PIXELS = 130;
/** Seeds are short enough to note down. */
const SEED_RANGE = 10_000;
/** On these pages the terrain shows over the GM's picture. */
const TINTED_PAGES = ["Map", "Paint"];

function landscapePreview(landscape: Landscape): HTMLCanvasElement {
  const chart = { scale: 5, drawnAt: 5, ...generateTerrain(landscape, DEFAULT_EDITOR_SETTINGS.seed) } as const;
  return chartPicture(chart, BATTLE_AREA, PREVIEW_PIXELS / BATTLE_AREA.width, 1);
}

/** Docks the editor, which shows for as long as the screen is `editing`. */
export function startEditor(app: AppContext): void {
  const { controller, board, controls } = app;
  const settings$ = new BehaviorSubject(DEFAULT_EDITOR_SETTINGS);
  const previews = new Map<Landscape, HTMLCanvasElement>();
  const actions: EditorActions = {
    changeSettings: (changes) => settings$.next({ ...settings$.value, ...changes }),
    generateMap(landscape, seed = randomSeed() % SEED_RANGE) {
      const { order, field } = newMapOrder(controller.screen.scene.battle, landscape, seed);
      actions.changeSettings({ landscape, seed });
      board.camera.frame(field, false);
      replaceMap(app, order);
    },
    drawGoalArea(goal) {
      actions.changeSettings({ goal });
      controls.pickUpTool(EDITOR_TOOLS.reach);
    },
    dragFromPalette: (press, pickUp) => dragFromPalette(app, press, pickUp),
    exportScenario: () => void exportScenario(app),
    landscapePreview(landscape) {
      const preview = previews.get(landscape) ?? landscapePreview(landscape);
      previews.set(landscape, preview);
      return preview;
    },
    editMapPicture: (step) =>
      void import("../maps/import-map.tsx").then(({ editMapPicture }) => editMapPicture(app, step)),
    exportPicture: () => void import("../maps/export-map-dialog.tsx").then(({ exportMap }) => exportMap(app)),
  };
  connectDrawingTools(app, settings$);
  combineLatest([controller.screen$, settings$])
    .pipe(
      map(
        ([screen, settings]) =>
          screen.editing && !!screen.battle.chart.backdrop && TINTED_PAGES.includes(settings.page),
      ),
      distinctUntilChanged(),
    )
    .subscribe((tinted) => board.tintTerrain(tinted));
  const Docked = ({ screen }: { readonly screen: Screen }): ReactElement | null => {
    const settings = useLatest(settings$);
    return screen.editing ? <EditorPanel screen={screen} settings={settings} actions={actions} /> : null;
  };
  app.updatePage({ docked: { ...app.pageState$.value.docked, editor: Docked } });
}
