import { createRoot } from "react-dom/client";
import { delayWhen } from "rxjs";
import { seek } from "../battle/timeline.ts";
import { uncaught$ } from "../browser/uncaught.ts";
import { updateChecked } from "../browser/update-check.ts";
import type { AppContext } from "../controls/app-context.ts";
import { CrashDialog } from "./crash-dialog.tsx";

function causeIn(error: unknown): string {
  const stack = (error instanceof Error && error.stack) || "";
  // Only some browsers begin the stack with the message.
  return stack.startsWith(String(error)) ? stack : `${String(error)}\n${stack}`;
}

/**
 * Shows a dialog for any error that nothing else has caught. The dialog has a root of its own, since the panels may be what broke,
 * and is not loaded on demand, since loading may be. `clearPanels` throws away whatever they hold.
 */
export function handleCrashes(
  { controller, board, controls, pageState$, updatePage }: AppContext,
  clearPanels: () => void,
): void {
  const root = createRoot(document.body.appendChild(document.createElement("div")));
  let [showing, hasCrashedBefore] = [false, false];

  const carryOn = (undone: number): void => {
    const { timeline } = controller.screen;
    [showing, hasCrashedBefore] = [false, true];
    root.render(null);
    clearPanels();
    updatePage({ dialog: pageState$.value.inBattle ? null : "gallery" });
    controller.restart(seek(timeline, timeline.cursor - undone));
    board.redraw();
  };

  uncaught$.pipe(delayWhen(updateChecked)).subscribe((error) => {
    if (showing) return;
    showing = true;
    const { inBattle, saving } = pageState$.value;
    root.render(
      <CrashDialog
        cause={causeIn(error)}
        onCarryOn={() => carryOn(0)}
        onExport={inBattle ? () => controls.exportFile() : undefined}
        onUndo={controller.screen.timeline.cursor > 0 ? () => carryOn(1) : undefined}
        onReload={hasCrashedBefore && saving === "saved" ? () => location.reload() : undefined}
      />,
    );
  });
}
