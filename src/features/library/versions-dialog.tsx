import { type ReactElement, useEffect, useState } from "react";
import { counted } from "../../rules/words.ts";
import { describeStorageError } from "../../storage/indexed-db.ts";
import { DATE_AND_TIME } from "../../ui/widgets/bin-list.tsx";
import { Button } from "../../ui/widgets/button.tsx";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import type { BattleVersion, LibraryActions, StoredBattle } from "./library-state.ts";

interface VersionsProps {
  readonly battle: StoredBattle;
  readonly library: LibraryActions;
  onClose(this: void): void;
}

export function VersionsDialog({ battle: { id, name }, library, onClose }: VersionsProps): ReactElement {
  const [versions, setVersions] = useState<readonly BattleVersion[] | null>(null);
  const [failure, setFailure] = useState<string | null>(null);
  useEffect(
    () => void library.versions(id).then(setVersions, (error: unknown) => setFailure(describeStorageError(error))),
    [library, id],
  );
  const words =
    versions?.length === 0
      ? "It has not changed since it was opened."
      : "Going back loses nothing: the battle as it is now joins this list.";
  return (
    <Dialog className="versions" title={`Earlier versions of ${name}`} onClose={onClose}>
      <p className="muted">{failure ? `Its saves could not be read. ${failure}` : words}</p>
      <ul>
        {versions?.map((version) => (
          <li key={version.length}>
            <span>
              <b>{version.standing}</b> {version.length === 1 && <span className="badge">As opened</span>}{" "}
              {version.abandoned && <span className="badge">Played over</span>}
              <small>
                {DATE_AND_TIME.format(version.at)} · {counted(version.decisions, "decision")} ·{" "}
                {counted(version.units, "unit")}
              </small>
            </span>
            <Button
              onClick={() => {
                library.restoreVersion(id, version);
                onClose();
              }}
            >
              Go back
            </Button>
          </li>
        ))}
      </ul>
    </Dialog>
  );
}
