import { ClipboardPaste, Copy } from "lucide-react";
import type { ReactElement } from "react";
import { useControls } from "../../controls/controls.ts";
import { Button } from "../../ui/widgets/button.tsx";
import type { SideChoice } from "../../ui/widgets/side-picker.tsx";
import { UnitPalette } from "../../ui/widgets/unit-palette.tsx";
import type { EditorPageProps } from "./editor-actions.ts";

export interface UnitsPageProps extends EditorPageProps {
  readonly sideChoice: SideChoice;
}

export function UnitsPage({ screen: { scene }, actions, sideChoice }: UnitsPageProps): ReactElement {
  const controls = useControls();
  return (
    <UnitPalette
      scene={scene}
      sideChoice={sideChoice}
      onPress={(press, pickUp) => actions.dragFromPalette(press, pickUp)}
    >
      <Button icon={Copy} tip="Copy" hotkey="Ctrl+C" onClick={() => controls.copy()} />
      <Button icon={ClipboardPaste} tip="Paste" hotkey="Ctrl+V" onClick={() => controls.paste()} />
    </UnitPalette>
  );
}
