import type { Workplace } from "../workplace.ts";

let started: Promise<void> | undefined;

/** Opens or closes the editor, which is loaded at first need. */
export function showEditor(page: Workplace, editing: boolean): void {
  const { table, board, controls, chrome$, show } = page;
  if (editing && table.screen.forPlayers)
    return show({ notice: "The editor would show your secrets. Leave player-safe mode first." });
  if (editing) {
    if (!chrome$.value.inBattle) controls.openEmptySea();
    started ??= import("./entry.tsx").then(({ startEditor }) => startEditor(page));
    table.send({ type: "pause" });
  }
  controls.backOut();
  table.take({ editing, page: editing ? "Edit" : null });
  board.redraw();
}
