import type { ReactElement } from "react";
import { BehaviorSubject, combineLatest, distinctUntilChanged, map } from "rxjs";
import { FIELD, type Landscape, lieOf } from "../../battle/landscapes.ts";
import { chartPicture } from "../../board/sea/chart-picture.ts";
import type { Editing } from "../../panels/editor/editing.ts";
import { Editor } from "../../panels/editor/editor.tsx";
import { useLatest } from "../../panels/use-latest.ts";
import { remade } from "../../view/drawing.ts";
import { EDITOR_TOOLS, USUAL_KIT } from "../../view/editor-kit.ts";
import type { Screen } from "../../view/screen.ts";
import { freshSeed } from "../opening.ts";
import type { Workplace } from "../workplace.ts";
import { dragFrom } from "./dragging.ts";
import { heedStrokes } from "./drawing.ts";
import { exportScenario } from "./exporting.ts";
import { layNewMap } from "./new-map.ts";

const SAMPLE_PIXELS = 130;
/** Few enough to note down. */
const SEEDS = 10_000;
/** On these the terrain shows over the GM's picture. */
const TINTED_PAGES = ["Map", "Paint"];

function sampleOf(landscape: Landscape): HTMLCanvasElement {
  const chart = { scale: 5, drawnAt: 5, ...lieOf(landscape, USUAL_KIT.seed) } as const;
  return chartPicture(chart, FIELD, SAMPLE_PIXELS / FIELD.width, 1);
}

/** Docks the editor, which shows for as long as the desk is `editing`. */
export function startEditor(page: Workplace): void {
  const { table, board, controls } = page;
  const kit$ = new BehaviorSubject(USUAL_KIT);
  const samples = new Map<Landscape, HTMLCanvasElement>();
  const editing: Editing = {
    set: (changes) => kit$.next({ ...kit$.value, ...changes }),
    generate(landscape, seed = freshSeed() % SEEDS) {
      const { order, field } = remade(table.screen.scene.battle, landscape, seed);
      editing.set({ landscape, seed });
      board.camera.frame(field, false);
      layNewMap(page, order);
    },
    drawReach(goal) {
      editing.set({ goal });
      controls.take({ tool: EDITOR_TOOLS.reach, placing: null });
    },
    drag: (press, pickUp) => dragFrom(page, press, pickUp),
    exportScenario: () => void exportScenario(page),
    sample(landscape) {
      const sample = samples.get(landscape) ?? sampleOf(landscape);
      samples.set(landscape, sample);
      return sample;
    },
    revisePicture: (step) => void import("../maps/importing.tsx").then(({ reviseMap }) => reviseMap(page, step)),
    exportPicture: () => void import("../maps/exporting.tsx").then(({ exportMap }) => exportMap(page)),
  };
  heedStrokes(page, kit$);
  combineLatest([table.screen$, kit$])
    .pipe(
      map(([screen, kit]) => screen.editing && !!screen.battle.chart.backdrop && TINTED_PAGES.includes(kit.page)),
      distinctUntilChanged(),
    )
    .subscribe((tinted) => board.tintTerrain(tinted));
  const Docked = ({ screen }: { readonly screen: Screen }): ReactElement | null => {
    const kit = useLatest(kit$);
    return screen.editing ? <Editor screen={screen} kit={kit} editing={editing} /> : null;
  };
  page.show({ docked: { ...page.chrome$.value.docked, editor: Docked } });
}
