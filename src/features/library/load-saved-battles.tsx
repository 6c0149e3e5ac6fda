import type { ComponentType } from "react";
import type { DataFolderMirror } from "../../storage/data-folder-mirror.ts";
import { BattleLibrary } from "./battle-library.ts";
import type { OpenBattleHandle } from "./open-battle-handle.ts";
import { SavedBattlesPanel } from "./saved-battles-panel.tsx";

export async function loadSavedBattles(
  openBattle: OpenBattleHandle,
  mirror: DataFolderMirror | null,
): Promise<ComponentType> {
  const library = new BattleLibrary(openBattle, mirror);
  await library.refresh();
  return () => <SavedBattlesPanel library={library} />;
}
