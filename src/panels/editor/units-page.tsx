import { ClipboardPaste, Copy } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "../button.tsx";
import { useControls } from "../controls.ts";
import { Palette } from "../palette.tsx";
import type { PageProps } from "./editing.ts";

export function UnitsPage({ screen: { scene }, editing }: PageProps): ReactElement {
  const controls = useControls();
  return (
    <Palette scene={scene} onPress={(press, pickUp) => editing.drag(press, pickUp)}>
      <Button icon={Copy} tip="Copy" hotkey="Ctrl+C" onClick={() => controls.copy()} />
      <Button icon={ClipboardPaste} tip="Paste" hotkey="Ctrl+V" onClick={() => controls.paste()} />
    </Palette>
  );
}
