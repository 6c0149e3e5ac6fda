import { lazy, type ReactElement, Suspense, useState } from "react";
import { useControls } from "../../controls/controls.ts";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import { useSide } from "../../ui/widgets/side-picker.tsx";
import type { Screen } from "../../view/screen.ts";
import UnitPalette from "./unit-palette.tsx";

const AddCompanyButton = lazy(() => import("../company/homecoming/add-company-button.tsx"));

export default function AddUnitDialog({
  screen,
  inBattle,
}: {
  readonly screen: Screen;
  readonly inBattle: boolean;
}): ReactElement {
  const controls = useControls();
  const sideChoice = useSide(screen.scene.battle);
  const [isNarrow] = useState(() => matchMedia("(max-width: 52em)").matches);
  return (
    <Dialog
      className="add"
      title="Add to the battle"
      tools={
        <Suspense>
          <AddCompanyButton screen={screen} />
        </Suspense>
      }
      onClose={() => controls.showDialog(inBattle ? null : "gallery")}
    >
      <UnitPalette screen={screen} sideChoice={sideChoice} isNarrow={isNarrow} />
    </Dialog>
  );
}
