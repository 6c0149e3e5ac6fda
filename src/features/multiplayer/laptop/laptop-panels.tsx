import { Flag, Keyboard } from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { LogInput } from "../../../ui/sidebar/log-input.tsx";
import { Button } from "../../../ui/widgets/button.tsx";
import { Dialog } from "../../../ui/widgets/dialog.tsx";
import { FactList } from "../../../ui/widgets/fact-list.tsx";
import { ToolButton } from "../common/tool-button.tsx";
import type { PlayerScreenProps } from "../player/client-state.ts";
import { stationUnit } from "../protocol/stations.ts";
import { PLAYERS_KEY_HELP } from "./players-keys.ts";

const DockedSheet = lazy(() => import("./docked-sheet.tsx"));

/** The tools and the player's own sheet, beside the map. */
export function LaptopPanels({
  onOpenCompany,
  ...props
}: PlayerScreenProps & { readonly onOpenCompany: (() => void) | null }): ReactElement {
  const { screen, client } = props;
  const [showsKeys, setShowsKeys] = useState(false);
  const unit = stationUnit(screen.scene.battle, client.seat?.station ?? null);
  return (
    <div className="own-column">
      <nav className="toolbar panel" aria-label="Tools">
        <ToolButton name="ping" held={screen.tool} />
        <ToolButton name="ruler" held={screen.tool} />
        <Button icon={Keyboard} tip="Keys" hotkey="?" onClick={() => setShowsKeys(true)} />
        {onOpenCompany && (
          <Button icon={Flag} hotkey="L" onClick={onOpenCompany}>
            Company
          </Button>
        )}
      </nav>
      <Suspense>
        {unit && client.seat && <DockedSheet key={unit.id} {...props} unit={unit} seat={client.seat} />}
      </Suspense>
      {showsKeys && (
        <Dialog className="help" title="Keys" onClose={() => setShowsKeys(false)}>
          <FactList className="keys" facts={PLAYERS_KEY_HELP} />
        </Dialog>
      )}
    </div>
  );
}

/** A player's words and dice go into the log in the name of their character or ship. */
export function OwnLogInput({ screen, client }: PlayerScreenProps): ReactElement | null {
  const unit = stationUnit(screen.scene.battle, client.seat?.station ?? null);
  return unit ? <LogInput isWaiting={client.question !== null} who={unit.id} /> : null;
}
