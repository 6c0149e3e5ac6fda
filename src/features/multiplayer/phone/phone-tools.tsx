import { Flag, ScrollText } from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { Button } from "../../../ui/widgets/button.tsx";
import { HullBar } from "../../../ui/widgets/unit-graphics.tsx";
import { unitViewIn } from "../../../view/battle-view.ts";
import { ToolButton } from "../common/tool-button.tsx";
import type { PlayerScreenProps } from "../player/client-state.ts";
import { heldCharacter } from "../protocol/stations.ts";

const OwnSheet = lazy(() => import("./own-sheet.tsx"));

/** The ping, the ruler, and the ways to a character's own sheet and to the company. */
export function PhoneTools({
  onOpenCompany,
  ...props
}: PlayerScreenProps & { readonly onOpenCompany: (() => void) | null }): ReactElement {
  const { screen, client } = props;
  const [isOpen, setOpen] = useState(false);
  const unit = heldCharacter(screen.scene.battle, client.seat?.station ?? null);
  const view = unitViewIn(screen.battle, unit?.id ?? null);
  return (
    <div className="phone-tools">
      {unit && view && (
        <Button
          className="sheet-button panel"
          icon={ScrollText}
          aria-label={`${unit.name}'s sheet`}
          onClick={() => setOpen(true)}
        >
          <span>
            Sheet{" "}
            <small>
              {view.hp}/{view.maxHp}
              {unit.tempHp > 0 && ` +${unit.tempHp}`} HP
            </small>
            <HullBar unit={view} />
          </span>
        </Button>
      )}
      {/* A phone has room for only one of the two, so a character's sheet has this button instead. */}
      {onOpenCompany && !unit && (
        <Button className="sheet-button panel" icon={Flag} onClick={onOpenCompany}>
          Company
        </Button>
      )}
      <nav className="toolbar panel tips-right" aria-label="Point things out">
        <ToolButton name="ping" held={screen.tool} />
        <ToolButton name="ruler" held={screen.tool} />
      </nav>
      <Suspense>
        {isOpen && unit && client.seat && client.inBattle && (
          <OwnSheet
            {...props}
            unit={unit}
            seat={client.seat}
            onOpenCompany={onOpenCompany}
            onClose={() => setOpen(false)}
          />
        )}
      </Suspense>
    </div>
  );
}
