import { CircleAlert, DatabaseBackup, ShieldCheck, Trash2, Undo2 } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { useControls } from "../../controls/controls.ts";
import { useLatest } from "../../ui/use-latest.ts";
import { BinList } from "../../ui/widgets/bin-list.tsx";
import { Button } from "../../ui/widgets/button.tsx";
import { FileButton } from "../../ui/widgets/file-button.tsx";
import { DamagedSavesList } from "./damaged-saves-list.tsx";
import type { LibraryActions, LibraryState, StoredBattle } from "./library-state.ts";
import { SavedBattleCard } from "./saved-battle-card.tsx";
import { VersionsDialog } from "./versions-dialog.tsx";
import "./library.css";

/** Few enough to leave the ready battles in sight. */
const INITIAL_CARDS = 6;

function storageStatus({ mirrorStatus, persistent, browserFailure }: LibraryState): {
  readonly safe: boolean;
  readonly words: string;
} {
  if (browserFailure && mirrorStatus?.state === "copied")
    return { safe: true, words: `${browserFailure} Kept as files in ${mirrorStatus.folder}` };
  if (browserFailure && mirrorStatus?.state === "unreachable")
    return { safe: false, words: "Not saved until the weathergage command is running again. Keep a backup" };
  switch (mirrorStatus?.state) {
    case "copied":
      return { safe: true, words: `Also kept as files in ${mirrorStatus.folder}` };
    case "copying":
      return { safe: true, words: "Checking the data folder…" };
    case "unreachable":
      return { safe: false, words: "In this browser only, until the weathergage command is running again" };
    case "refused":
      return { safe: false, words: `The data folder could not be written. ${mirrorStatus.cause}` };
    default:
      return {
        safe: persistent,
        words: persistent
          ? "In this browser only, until you clear its data"
          : "In this browser only, which may clear them. Keep a backup",
      };
  }
}

export function SavedBattlesPanel({ library }: { readonly library: LibraryActions }): ReactElement {
  const controls = useControls();
  const state = useLatest(library.state$);
  useEffect(() => library.watch(), [library]);
  const [query, setQuery] = useState("");
  const [all, setAll] = useState(false);
  const [binOpen, setBinOpen] = useState(false);
  const [deleted, setDeleted] = useState<string | null>(null);
  const [history, setHistory] = useState<StoredBattle | null>(null);
  const kept = state.battles.filter(({ place }) => place === "kept");
  const binned = state.battles.filter(({ place }) => place === "bin");
  const found = kept.filter(({ name }) => name.toLowerCase().includes(query.trim().toLowerCase()));
  const justDeleted = binned.find(({ id }) => id === deleted);
  const { safe, words } = storageStatus(state);
  return (
    <section className="own-battles" aria-label="Your battles">
      <header>
        <h3>Your battles</h3>
        <p className={safe ? "muted" : "at-risk"}>
          {safe ? <ShieldCheck aria-hidden /> : <CircleAlert aria-hidden />}
          <span>{words}</span>
        </p>
        {justDeleted && (
          <Button icon={Undo2} className="primary" onClick={() => library.restore(justDeleted.id)}>
            Undo delete
          </Button>
        )}
        {(kept.length > INITIAL_CARDS || query) && (
          <input
            type="search"
            aria-label="Search your battles"
            placeholder="Search"
            value={query}
            onChange={({ target }) => setQuery(target.value)}
          />
        )}
        {binned.length > 0 && (
          <Button icon={Trash2} aria-expanded={binOpen} onClick={() => setBinOpen(!binOpen)}>
            Bin ({binned.length})
          </Button>
        )}
        <Button
          icon={DatabaseBackup}
          tip="Battles, companies, vehicles, creatures and pictures, as one file"
          onClick={() => library.backUp()}
        >
          Back up everything
        </Button>
        <FileButton label="Restore a backup" onPick={(file) => controls.openFile(file)} />
      </header>
      {binOpen && binned.length > 0 && (
        <BinList items={binned} onRestore={(id) => library.restore(id)} onEmpty={() => library.emptyBin()} />
      )}
      {(state.readError ?? state.damageReadError) && (
        <div className="read-error" role="status">
          <p className="danger">
            {state.readError ? "Your battles" : "The list of damaged saves"} could not be read.{" "}
            {state.readError ?? state.damageReadError} Nothing has been deleted.
          </p>
          <Button onClick={() => void library.refresh()}>Try again</Button>
        </div>
      )}
      {state.damagedSaves.length > 0 && <DamagedSavesList damagedSaves={state.damagedSaves} library={library} />}
      <ul className="stored">
        {(all ? found : found.slice(0, INITIAL_CARDS)).map((battle) => (
          <SavedBattleCard
            key={battle.id}
            battle={battle}
            open={battle.id === state.open}
            library={library}
            onVersions={() => setHistory(battle)}
            onDelete={() => {
              library.remove(battle.id);
              setDeleted(battle.id);
            }}
          />
        ))}
      </ul>
      {query && found.length === 0 && <p className="muted">None of your battles has that in its name.</p>}
      {found.length > INITIAL_CARDS && (
        <Button onClick={() => setAll(!all)}>{all ? "Show fewer" : `Show all ${found.length}`}</Button>
      )}
      <h3>Ready battles</h3>
      {history && <VersionsDialog battle={history} library={library} onClose={() => setHistory(null)} />}
    </section>
  );
}
