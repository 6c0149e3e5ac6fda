import {
  CircleHelp,
  Dices,
  Download,
  Flame,
  Hammer,
  History,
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
} from "lucide-react";
import { memo } from "react";
import { Button } from "./button.tsx";
import { useControls } from "./controls.ts";

interface ToolbarProps {
  readonly canUndo: boolean;
  readonly canRedo: boolean;
  readonly canResetTurn: boolean;
  readonly realDice: boolean;
  readonly boxing: boolean;
  readonly editing: boolean;
  readonly epic: boolean;
}

export const Toolbar = memo(({ canUndo, canRedo, canResetTurn, realDice, boxing, editing, epic }: ToolbarProps) => {
  const controls = useControls();
  return (
    <nav className="toolbar panel tips-right" aria-label="GM's tools">
      <Button icon={LayoutGrid} tip="Battles" hotkey="B" onClick={() => controls.showDialog("gallery")} />
      <Button icon={Hammer} tip="Shipyard" hotkey="V" onClick={() => controls.showDialog("shipyard")} />
      <Button icon={Tv} tip="Players" hotkey="J" onClick={() => controls.showDialog("players")} />
      <hr />
      <Button
        icon={Undo2}
        tip="Undo"
        hotkey="Ctrl+Z"
        barred={canUndo ? null : "Nothing to undo"}
        onClick={() => controls.undo()}
      />
      <Button
        icon={Redo2}
        tip="Redo"
        hotkey="Ctrl+Y"
        barred={canRedo ? null : "Nothing to redo"}
        onClick={() => controls.redo()}
      />
      <Button
        icon={SkipBack}
        tip="Reset this turn"
        barred={canResetTurn ? null : "Nothing has happened this turn"}
        onClick={() => controls.resetTurn()}
      />
      <Button icon={History} tip="Replay" hotkey="P" onClick={() => controls.review(Infinity)} />
      <hr />
      <Button
        icon={PencilRuler}
        tip="Editor"
        hotkey="M"
        aria-pressed={editing}
        onClick={() => controls.showEditor(!editing)}
      />
      <Button icon={Plus} tip="Add a ship, creature or object" hotkey="I" onClick={() => controls.showDialog("add")} />
      <Button
        icon={SquareDashedMousePointer}
        tip="Pick out a group"
        hotkey="Shift+drag"
        aria-pressed={boxing}
        onClick={() => controls.take({ boxing: !boxing })}
      />
      <Button icon={Percent} tip="Odds" hotkey="O" onClick={() => controls.showDialog("odds")} />
      <Button icon={Flame} tip="Area effect" hotkey="X" onClick={() => controls.showDialog("area")} />
      <Button
        icon={Telescope}
        tip="Epic scale: 60 ft tiles"
        aria-pressed={epic}
        onClick={() => controls.give({ do: "scale", scale: epic ? 5 : 60 })}
      />
      <Button
        icon={Dices}
        tip="Type in real dice"
        aria-pressed={realDice}
        onClick={() => controls.useRealDice(!realDice)}
      />
      <Button icon={Download} tip="Export this battle" onClick={() => controls.exportFile()} />
      <Button icon={Settings} tip="Settings" onClick={() => controls.showDialog("settings")} />
      <Button icon={CircleHelp} tip="Help and keys" hotkey="?" onClick={() => controls.showDialog("help")} />
    </nav>
  );
});
