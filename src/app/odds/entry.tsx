import type { ReactElement } from "react";
import { useControls } from "../../panels/controls.ts";
import { Dialog } from "../../panels/dialog.tsx";
import type { Screen } from "../../view/screen.ts";

export default function OpenOdds({ screen }: { readonly screen: Screen; readonly inBattle: boolean }): ReactElement {
  const controls = useControls();
  return (
    <Dialog title="Odds" onClose={() => controls.showDialog(null)}>
      <p>{screen.battle.name}</p>
    </Dialog>
  );
}
