import { type ReactElement, useEffect, useState } from "react";
import { counted } from "../../rules/words.ts";
import { WHEN } from "../bin.tsx";
import { Button } from "../button.tsx";
import { Dialog } from "../dialog.tsx";
import type { LibraryControls, StoredBattle, Version } from "./library-controls.ts";

interface VersionsProps {
  readonly battle: StoredBattle;
  readonly library: LibraryControls;
  onClose(this: void): void;
}

export function VersionsDialog({ battle: { id, name }, library, onClose }: VersionsProps): ReactElement {
  const [versions, setVersions] = useState<readonly Version[] | null>(null);
  const [failed, setFailed] = useState(false);
  useEffect(() => void library.versions(id).then(setVersions, () => setFailed(true)), [library, id]);
  const words =
    versions?.length === 0
      ? "It has not changed since it was opened."
      : "Going back loses nothing: the battle as it is now joins this list.";
  return (
    <Dialog className="versions" title={`Earlier versions of ${name}`} onClose={onClose}>
      <p className="muted">{failed ? "Its saves could not be read." : words}</p>
      <ul>
        {versions?.map((version) => (
          <li key={version.length}>
            <span>
              <b>{version.standing}</b> {version.length === 1 && <span className="badge">As opened</span>}{" "}
              {version.abandoned && <span className="badge">Played over</span>}
              <small>
                {WHEN.format(version.at)} · {counted(version.decisions, "decision")} · {counted(version.units, "unit")}
              </small>
            </span>
            <Button
              onClick={() => {
                library.goBack(id, version);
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
