import type { ReactElement } from "react";
import type { Scene } from "../rules/rulebook.ts";
import { useControls } from "./controls.ts";
import { Dialog } from "./dialog.tsx";
import { Palette } from "./palette.tsx";

export function AddDialog({ scene }: { readonly scene: Scene }): ReactElement {
  const controls = useControls();
  return (
    <Dialog className="add" title="Add to the battle" onClose={() => controls.showDialog(null)}>
      <Palette scene={scene} />
    </Dialog>
  );
}
