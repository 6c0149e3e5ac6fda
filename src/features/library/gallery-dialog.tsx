import { Hammer, Waves } from "lucide-react";
import { type ComponentType, type ReactElement, useEffect, useRef, useState } from "react";
import icon from "../../../assets/icon.svg";
import { type ReadyBattle, useControls } from "../../controls/controls.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import { FileButton, JSON_FILES, MAP_FILES } from "../../ui/widgets/file-button.tsx";

interface CardProps {
  readonly battle: ReadyBattle;
  readonly teaches: boolean;
  readonly newcomer: boolean;
}

function ReadyBattleCard({ battle, teaches, newcomer }: CardProps): ReactElement {
  const frame = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const showing = new AbortController();
    battle.thumbnail(showing.signal).then(
      (picture) => frame.current?.replaceChildren(picture),
      // The card does as well without its picture.
      () => undefined,
    );
    return () => showing.abort();
  }, [battle]);
  return (
    <li>
      <button type="button" data-first={(teaches && newcomer) || undefined} onClick={() => battle.open()}>
        <span className="frame" ref={frame} aria-hidden />
        <b>{battle.name}</b>
        {teaches && <span className="badge">Start here</span>}
        <small>{battle.brief}</small>
      </button>
    </li>
  );
}

export function GalleryDialog({
  inBattle,
  notice,
}: {
  readonly inBattle: boolean;
  readonly notice: ReactElement | null;
}): ReactElement {
  const controls = useControls();
  const [newcomer] = useState(!inBattle);
  // The cards wait for the list above them, which would otherwise push another battle under the pointer.
  const [OwnBattles, setOwnBattles] = useState<ComponentType | null | undefined>(newcomer ? null : undefined);
  useEffect(() => {
    const subscription = controls.ownBattles$.subscribe((list) => setOwnBattles(() => list));
    return () => subscription.unsubscribe();
  }, [controls]);
  return (
    <Dialog
      className="gallery"
      onClose={inBattle ? () => controls.showDialog(null) : undefined}
      title={
        <>
          <img src={icon} alt="" /> Weathergage <small>The battle map that knows how ships fight</small>
        </>
      }
    >
      {notice}
      <div className="buttons">
        <Button icon={Waves} onClick={() => controls.openEmptySea()}>
          Start from an empty sea
        </Button>
        <FileButton
          label="Open a file"
          accept={`${JSON_FILES},${MAP_FILES}`}
          onPick={(file) => controls.openFile(file)}
        />
        <Button icon={Hammer} onClick={() => controls.showDialog("shipyard")}>
          Shipyard
        </Button>
      </div>
      {OwnBattles && <OwnBattles />}
      <ul className="cards">
        {OwnBattles !== undefined &&
          controls.readyBattles.map((battle, place) => (
            <ReadyBattleCard key={battle.name} battle={battle} teaches={place === 0} newcomer={newcomer} />
          ))}
      </ul>
    </Dialog>
  );
}
