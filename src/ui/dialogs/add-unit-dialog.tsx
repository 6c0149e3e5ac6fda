import type { ReactElement } from "react";
import { useControls } from "../../controls/controls.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { Dialog } from "../widgets/dialog.tsx";
import { useSide } from "../widgets/side-picker.tsx";
import { UnitPalette } from "../widgets/unit-palette.tsx";

export function AddUnitDialog({ scene }: { readonly scene: Scene }): ReactElement {
  const controls = useControls();
  const sideChoice = useSide(scene.battle);
  return (
    <Dialog className="add" title="Add to the battle" onClose={() => controls.showDialog(null)}>
      <UnitPalette scene={scene} sideChoice={sideChoice} />
    </Dialog>
  );
}
