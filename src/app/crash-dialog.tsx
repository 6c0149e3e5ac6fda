import { Download, Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "../ui/widgets/button.tsx";
import { Dialog } from "../ui/widgets/dialog.tsx";
import "../ui/styles/crash-dialog.css";

/** Each way out but the first is left out if there is nothing for it to do. */
interface MishapProps {
  readonly cause: string;
  onCarryOn(this: void): void;
  onExport?(this: void): void;
  onUndo?(this: void): void;
  onReload?(this: void): void;
}

export function CrashDialog({ cause, onCarryOn, onExport, onUndo, onReload }: MishapProps): ReactElement {
  return (
    <Dialog ignoresOutsideClicks className="crash" title="Something went wrong" onClose={onCarryOn}>
      <p>
        Weathergage met an error that it did not expect.
        {onExport && " Your battle is kept as it last stood, and you can export its file."}
        {onUndo && " If this keeps happening, undo the last step."}
      </p>
      <details>
        <summary className="muted">Details for a bug report</summary>
        <pre tabIndex={0}>{cause}</pre>
      </details>
      <div className="buttons">
        {onExport && (
          <Button icon={Download} onClick={onExport}>
            Export the battle
          </Button>
        )}
        {onUndo && (
          <Button icon={Undo2} onClick={onUndo}>
            Undo the last step
          </Button>
        )}
        {onReload && <Button onClick={onReload}>Reload</Button>}
        <Button data-first className="primary" onClick={onCarryOn}>
          Carry on
        </Button>
      </div>
    </Dialog>
  );
}
