import { Hammer, Waves } from "lucide-react";
import { type ComponentType, type ReactElement, useEffect, useRef, useState } from "react";
import icon from "../../assets/icon.svg";
import { Button } from "./button.tsx";
import { type ReadyBattle, useControls } from "./controls.ts";
import { Dialog } from "./dialog.tsx";
import { FileButton, JSON_FILES, MAP_FILES } from "./file-button.tsx";

function Card({ battle, first }: { readonly battle: ReadyBattle; readonly first: boolean }): ReactElement {
  const frame = useRef<HTMLSpanElement>(null);
  // The cards come after the dialog has opened, which is too late for `autoFocus`.
  useEffect(() => {
    if (first) frame.current?.parentElement?.focus({ preventScroll: true });
  }, [first]);
  useEffect(() => {
    const showing = new AbortController();
    battle.portrait(showing.signal).then(
      (picture) => frame.current?.replaceChildren(picture),
      // The card does as well without its picture.
      () => undefined,
    );
    return () => showing.abort();
  }, [battle]);
  return (
    <li>
      <button type="button" onClick={() => battle.open()}>
        <span className="frame" ref={frame} aria-hidden />
        <b>{battle.name}</b>
        {battle.teaches && <span className="badge">Start here</span>}
        <small>{battle.brief}</small>
      </button>
    </li>
  );
}

export function Gallery({
  inBattle,
  notice,
}: {
  readonly inBattle: boolean;
  readonly notice: ReactElement | null;
}): ReactElement {
  const controls = useControls();
  const [newcomer] = useState(!inBattle);
  const [ready, setReady] = useState<ReadyBattle[]>([]);
  useEffect(() => void controls.readyBattles().then(setReady), [controls]);
  const [OwnBattles, setOwnBattles] = useState<ComponentType | null>(null);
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
        {ready.map((battle) => (
          <Card key={battle.name} battle={battle} first={newcomer && battle.teaches} />
        ))}
      </ul>
    </Dialog>
  );
}
