import { distinctUntilChanged, map, merge } from "rxjs";
import { unitIn } from "../../../battle/battle.ts";
import type { AppContext } from "../../../controls/app-context.ts";
import type { Rect } from "../../../grid/rect.ts";
import { inFeet } from "../../../view/ruler.ts";
import { throttlePointer } from "../common/ping-and-ruler.ts";
import type { Broadcaster } from "./broadcaster.ts";

/** The part of the map that the GM sees, in feet. */
export function gmView({ controller, board }: AppContext): Rect {
  return inFeet(controller.screen.battle.chart, board.camera.visibleArea());
}

export function shareCamera(app: AppContext, broadcaster: Broadcaster): void {
  const { selected, timeline } = app.controller.screen;
  if (broadcaster.settings.camera === "mirror")
    broadcaster.shareCamera(gmView(app), unitIn(timeline.battle, selected)?.id ?? null);
}

/** Keeps the displays told of the move that the GM is previewing, and of where the GM's camera is. */
export function shareGmView(app: AppContext, broadcaster: Broadcaster): void {
  const { controller, board } = app;
  controller.screen$
    .pipe(
      distinctUntilChanged((a, b) => a.choice?.id === b.choice?.id && a.preview?.order === b.preview?.order),
      throttlePointer(),
    )
    .subscribe(() => {
      const { choice, preview } = controller.screen;
      broadcaster.sharePreview(choice?.id ?? null, preview?.order ?? null);
    });
  const timeline$ = controller.screen$.pipe(
    map(({ timeline }) => timeline),
    distinctUntilChanged(),
  );
  merge(board.camera.viewport$, timeline$)
    .pipe(throttlePointer())
    .subscribe(() => shareCamera(app, broadcaster));
}
