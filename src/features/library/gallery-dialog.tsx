import { Flag, Hammer, Swords, Waves } from "lucide-react";
import { type ComponentType, type ReactElement, useEffect, useRef, useState } from "react";
import icon from "../../../assets/icon.svg";
import { type ReadyBattle, useControls } from "../../controls/controls.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import { FileButton, JSON_FILES, MAP_FILES } from "../../ui/widgets/file-button.tsx";
import { SampleCompanyButton } from "../company/port/sample-button.tsx";
import { shownPage$ } from "../company/shown-page.ts";
// The gallery's rules refine the common ones, so those come first.
import "../../ui/styles.ts";
import "./gallery.css";

interface CardProps {
  readonly battle: ReadyBattle;
  readonly isTutorial: boolean;
  readonly newcomer: boolean;
}

function ReadyBattleCard({ battle, isTutorial, newcomer }: CardProps): ReactElement {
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
      <button type="button" data-first={(isTutorial && newcomer) || undefined} onClick={() => battle.open()}>
        <span className="frame" ref={frame} aria-hidden />
        <b>{battle.name}</b>
        {isTutorial && <span className="badge">Start here</span>}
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
  const [SavedBattles, setSavedBattles] = useState<ComponentType | null | undefined>(newcomer ? null : undefined);
  useEffect(() => {
    const subscription = controls.ownBattles$.subscribe((list) => setSavedBattles(() => list));
    return () => subscription.unsubscribe();
  }, [controls]);
  const showNextFight = (): void => {
    shownPage$.next("fight");
    controls.showDialog("company");
  };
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
        <Button icon={Flag} tip="Your party, fleet, purse and voyage" onClick={() => controls.showDialog("company")}>
          Company
        </Button>
        <SampleCompanyButton />
        <Button icon={Swords} tip="Have a fight built for your company" onClick={showNextFight}>
          Next fight
        </Button>
        <Button icon={Hammer} onClick={() => controls.showDialog("shipyard")}>
          Shipyard
        </Button>
      </div>
      {SavedBattles && <SavedBattles />}
      <ul className="cards">
        {SavedBattles !== undefined &&
          controls.readyBattles.map((battle, index) => (
            <ReadyBattleCard key={battle.name} battle={battle} isTutorial={index === 0} newcomer={newcomer} />
          ))}
      </ul>
    </Dialog>
  );
}
