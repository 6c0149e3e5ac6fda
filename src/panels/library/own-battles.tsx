import { CircleAlert, DatabaseBackup, ShieldCheck, Trash2, Undo2 } from "lucide-react";
import { type ReactElement, useEffect, useState } from "react";
import { Bin } from "../bin.tsx";
import { Button } from "../button.tsx";
import { useControls } from "../controls.ts";
import { FileButton } from "../file-button.tsx";
import { useLatest } from "../use-latest.ts";
import { BattleCard } from "./battle-card.tsx";
import { DamagedSaves } from "./damaged-saves.tsx";
import type { Holdings, LibraryControls, StoredBattle } from "./library-controls.ts";
import { VersionsDialog } from "./versions-dialog.tsx";
import "../styles/library.css";

/** So many leave the ready battles in sight. */
const FIRST_FEW = 6;

function safekeeping({ copying, persistent, browserFault }: Holdings): {
  readonly safe: boolean;
  readonly words: string;
} {
  if (browserFault && copying?.state === "copied")
    return { safe: true, words: `${browserFault} Kept as files in ${copying.folder}` };
  if (browserFault && copying?.state === "unreachable")
    return { safe: false, words: "Not saved until the weathergage command is running again. Keep a backup" };
  switch (copying?.state) {
    case "copied":
      return { safe: true, words: `Also kept as files in ${copying.folder}` };
    case "copying":
      return { safe: true, words: "Checking the data folder…" };
    case "unreachable":
      return { safe: false, words: "In this browser only, until the weathergage command is running again" };
    case "refused":
      return { safe: false, words: `The data folder could not be written. ${copying.cause}` };
    default:
      return {
        safe: persistent,
        words: persistent
          ? "In this browser only, until you clear its data"
          : "In this browser only, which may clear them. Keep a backup",
      };
  }
}

export function OwnBattles({ library }: { readonly library: LibraryControls }): ReactElement {
  const controls = useControls();
  const holdings = useLatest(library.holdings$);
  useEffect(() => library.watch(), [library]);
  const [query, setQuery] = useState("");
  const [all, setAll] = useState(false);
  const [binOpen, setBinOpen] = useState(false);
  const [deleted, setDeleted] = useState<string | null>(null);
  const [history, setHistory] = useState<StoredBattle | null>(null);
  const kept = holdings.battles.filter(({ place }) => place === "kept");
  const binned = holdings.battles.filter(({ place }) => place === "bin");
  const found = kept.filter(({ name }) => name.toLowerCase().includes(query.trim().toLowerCase()));
  const regretted = binned.find(({ id }) => id === deleted);
  const { safe, words } = safekeeping(holdings);
  return (
    <section className="own-battles" aria-label="Your battles">
      <header>
        <h3>Your battles</h3>
        <p className={safe ? "muted" : "at-risk"}>
          {safe ? <ShieldCheck aria-hidden /> : <CircleAlert aria-hidden />}
          <span>{words}</span>
        </p>
        {regretted && (
          <Button icon={Undo2} className="primary" onClick={() => library.restore(regretted.id)}>
            Undo delete
          </Button>
        )}
        {(kept.length > FIRST_FEW || query) && (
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
        <Button icon={DatabaseBackup} tip="Battles, designs and pictures, as one file" onClick={() => library.backUp()}>
          Back up everything
        </Button>
        <FileButton label="Restore a backup" onPick={(file) => controls.openFile(file)} />
      </header>
      {binOpen && binned.length > 0 && (
        <Bin items={binned} onRestore={(id) => library.restore(id)} onEmpty={() => library.emptyBin()} />
      )}
      {holdings.unread && (
        <div className="unread" role="status">
          <p className="danger">Your battles could not be read. {holdings.unread} Nothing has been deleted.</p>
          <Button onClick={() => void library.takeStock()}>Try again</Button>
        </div>
      )}
      {holdings.losses.length > 0 && <DamagedSaves losses={holdings.losses} library={library} />}
      <ul className="stored">
        {(all ? found : found.slice(0, FIRST_FEW)).map((battle) => (
          <BattleCard
            key={battle.id}
            battle={battle}
            open={battle.id === holdings.open}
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
      {found.length > FIRST_FEW && (
        <Button onClick={() => setAll(!all)}>{all ? "Show fewer" : `Show all ${found.length}`}</Button>
      )}
      <h3>Ready battles</h3>
      {history && <VersionsDialog battle={history} library={library} onClose={() => setHistory(null)} />}
    </section>
  );
}
