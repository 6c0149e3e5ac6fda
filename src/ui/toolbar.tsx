import {
  Anchor,
  CircleHelp,
  Dices,
  Download,
  Flag,
  Flame,
  Hammer,
  History,
  Keyboard,
  LayoutGrid,
  PencilRuler,
  Percent,
  Plus,
  Redo2,
  Settings,
  SkipBack,
  SquareDashedMousePointer,
  Telescope,
  Tv,
  Undo2,
  UserPlus,
} from "lucide-react";
import { memo } from "react";
import { useControls } from "../controls/controls.ts";
import { preferredRealDice } from "../controls/order-controls.ts";
import type { RealDice } from "../view/screen.ts";
import { Button } from "./widgets/button.tsx";
import "./styles/toolbar.css";

interface ToolbarProps {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly canResetTurn: boolean;
  readonly realDice: RealDice;
  readonly boxing: boolean;
  readonly editing: boolean;
  readonly epic: boolean;
  readonly canEnd: boolean;
}

export const Toolbar = memo(
  ({ canUndo, canRedo, canResetTurn, realDice, boxing, editing, epic, canEnd }: ToolbarProps) => {
    const controls = useControls();
    return (
      <nav className="toolbar panel tips-right" aria-label="GM's tools">
        <Button
          className="wide"
          icon={UserPlus}
          tip="Get a link for your players"
          onClick={() => controls.showDialog("invite")}
        >
          Invite
        </Button>
        <Button
          icon={LayoutGrid}
          data-caption="Battles"
          tip="Battles"
          hotkey="B"
          onClick={() => controls.showDialog("gallery")}
        />
        <Button
          icon={Tv}
          data-caption="Players"
          tip="Players"
          hotkey="J"
          onClick={() => controls.showDialog("players")}
        />
        <Button
          icon={PencilRuler}
          data-caption="Editor"
          tip="Editor"
          hotkey="M"
          aria-pressed={editing}
          onClick={() => controls.showEditor(!editing)}
        />
        <Button
          icon={Hammer}
          data-caption="Shipyard"
          tip="Shipyard"
          hotkey="V"
          onClick={() => controls.showDialog("shipyard")}
        />
        <Button
          className="wide"
          icon={Flag}
          tip="Your party, fleet, purse and voyage"
          hotkey="L"
          onClick={() => controls.showDialog("company")}
        >
          Company
        </Button>
        {canEnd && (
          <Button
            className="wide"
            icon={Anchor}
            tip="See what comes home to the company"
            onClick={() => controls.showDialog("ending")}
          >
            End battle
          </Button>
        )}
        <hr />
        <Button
          repeatable
          icon={Undo2}
          data-caption="Undo"
          tip="Undo"
          hotkey="Ctrl+Z"
          disabledReason={canUndo ? null : "Nothing to undo"}
          onClick={() => controls.undo()}
        />
        <Button
          repeatable
          icon={Redo2}
          data-caption="Redo"
          tip="Redo"
          hotkey="Ctrl+Y"
          disabledReason={canRedo ? null : "Nothing to redo"}
          onClick={() => controls.redo()}
        />
        <Button
          icon={SkipBack}
          data-caption="Reset"
          tip="Reset this turn"
          disabledReason={canResetTurn ? null : "Nothing has happened this turn"}
          onClick={() => controls.resetTurn()}
        />
        <Button
          icon={History}
          data-caption="Replay"
          tip="Replay"
          hotkey="P"
          onClick={() => controls.showReplay(Infinity)}
        />
        <hr />
        <Button
          icon={Plus}
          data-caption="Add"
          tip="Add a ship, creature or object"
          hotkey="I"
          onClick={() => controls.showDialog("add")}
        />
        <Button
          icon={SquareDashedMousePointer}
          data-caption="Group"
          tip="Pick out a group"
          hotkey="Shift+drag"
          aria-pressed={boxing}
          onClick={() => (boxing ? controls.putDownTool() : controls.pickUpTool({ kind: "boxing" }))}
        />
        <Button
          icon={Flame}
          data-caption="Area"
          tip="Area effect"
          hotkey="X"
          onClick={() => controls.showDialog("area")}
        />
        <Button icon={Percent} data-caption="Odds" tip="Odds" hotkey="O" onClick={() => controls.showDialog("odds")} />
        <Button
          icon={Dices}
          data-caption="Dice"
          tip="Dice and checks"
          hotkey="K"
          onClick={() => controls.showDialog("dice")}
        />
        <Button
          icon={Keyboard}
          data-caption="Real dice"
          tip="Type in real dice"
          aria-pressed={!!realDice}
          onClick={() => controls.setRealDice(!realDice && preferredRealDice())}
        />
        <Button
          icon={Telescope}
          data-caption="Epic"
          tip="Epic scale: 60 ft tiles"
          aria-pressed={epic}
          onClick={() => controls.give({ do: "scale", scale: epic ? 5 : 60 })}
        />
        <hr />
        <Button icon={Download} tip="Export this battle" onClick={() => controls.exportFile()} />
        <Button icon={Settings} tip="Settings" onClick={() => controls.showDialog("settings")} />
        <Button icon={CircleHelp} tip="Help and keys" hotkey="?" onClick={() => controls.showDialog("help")} />
      </nav>
    );
  },
);
