import { Redo2, Undo2 } from "lucide-react";
import type { ReactElement } from "react";
import { useLatest } from "../../ui/use-latest.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { companyStore } from "./company-store.ts";

export function UndoButtons(): ReactElement {
  const { undo, redo } = useLatest(companyStore.state$);
  return (
    <>
      <Button
        repeatable
        icon={Undo2}
        aria-label="Undo"
        tip={`Undo: ${undo}`}
        hotkey="Ctrl+Z"
        disabledReason={undo === null ? "Nothing to undo" : null}
        onClick={() => void companyStore.step(-1)}
      />
      <Button
        repeatable
        icon={Redo2}
        aria-label="Redo"
        tip={`Redo: ${redo}`}
        hotkey="Ctrl+Y"
        disabledReason={redo === null ? "Nothing to redo" : null}
        onClick={() => void companyStore.step(1)}
      />
    </>
  );
}
