import { Flag } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Unit } from "../../../battle/unit.ts";
import { useOrderControls } from "../../../controls/controls.ts";
import { concentrationOf } from "../../../rules/effects/bearing.ts";
import { bookOf, type Scene } from "../../../rules/rulebook.ts";
import { capitalised } from "../../../rules/words.ts";
import { EffectList } from "../../../ui/actions/effect-list.tsx";
import { DeathSaves } from "../../../ui/actions/pips.tsx";
import { DiceRollerForm } from "../../../ui/dice/dice-roller.tsx";
import { PublicLog } from "../../../ui/sidebar/players-sidebar.tsx";
import { Button } from "../../../ui/widgets/button.tsx";
import { Dialog } from "../../../ui/widgets/dialog.tsx";
import { FactList } from "../../../ui/widgets/fact-list.tsx";
import type { PlayerScreenProps } from "../player/client-state.ts";
import type { OwnSeat } from "../protocol/messages.ts";
import { isOwnQuestion } from "../protocol/stations.ts";
import "./own-sheet.css";
import { CharacterNews } from "./character-news.tsx";
import { QuestionCard } from "./question-card.tsx";
import { SheetActions } from "./sheet-actions.tsx";
import { SheetOptions } from "./sheet-options.tsx";
import { SheetRolls } from "./sheet-rolls.tsx";

const PAGES = ["Actions", "Rolls", "Dice", "Options"] as const;

interface OwnSheetProps extends PlayerScreenProps {
  readonly unit: Unit;
  readonly seat: OwnSeat;
  /** `null` if there is no company. */
  readonly onOpenCompany: (() => void) | null;
  onClose(this: void): void;
}

function Condition({ scene, unit }: { readonly scene: Scene; readonly unit: Unit }): ReactElement {
  const orders = useOrderControls();
  const book = bookOf(scene, unit);
  const concentration = concentrationOf(unit);
  const speed = book.sheet(scene, unit).statBlock.find(([label]) => label === "Speed")?.[1] ?? "";
  return (
    <>
      <FactList
        className="vitals"
        facts={[
          ["HP", `${unit.hp} / ${book.maxHp(unit, scene.battle.settings)}`],
          ["Temp HP", String(unit.tempHp)],
          ["AC", String(book.armour(unit))],
          ["Speed", speed.replace(/;.*/, "")],
        ]}
      />
      {unit.deathSaves && <DeathSaves {...unit.deathSaves} />}
      {unit.conditions.length > 0 && (
        <p className="segments">
          {unit.conditions.map((condition) => (
            <span key={condition} className="badge">
              {capitalised(condition)}
            </span>
          ))}
        </p>
      )}
      <EffectList scene={scene} unit={unit} />
      {concentration && (
        <Button onClick={() => orders.give({ do: "end-effect", unit: unit.id, name: concentration.name })}>
          <span className="name">Stop concentrating on {concentration.name}</span>
        </Button>
      )}
    </>
  );
}

/** A player's own character. The log, and any question for the player, stay in view under it. */
export default function OwnSheet({
  screen,
  client,
  controls,
  unit,
  seat,
  onOpenCompany,
  onClose,
}: OwnSheetProps): ReactElement {
  const orders = useOrderControls();
  const [page, setPage] = useState<(typeof PAGES)[number]>("Actions");
  const { scene, refusal } = screen;
  const { question, news } = client;
  const companyButton = onOpenCompany && (
    <Button
      icon={Flag}
      className="to-company"
      onClick={() => {
        onClose();
        onOpenCompany();
      }}
    >
      Company
    </Button>
  );
  return (
    <Dialog className="own-sheet" title={unit.name} tools={companyButton} onClose={onClose}>
      <div className="own-sheet-body">
        <Condition scene={scene} unit={unit} />
        <div className="own-sheet-pages quiet" role="group" aria-label="Pages">
          {PAGES.map((each) => (
            <Button key={each} aria-pressed={each === page} onClick={() => setPage(each)}>
              {each}
            </Button>
          ))}
        </div>
        {page === "Actions" && <SheetActions scene={scene} unit={unit} onTake={onClose} />}
        {page === "Rolls" && <SheetRolls scene={scene} unit={unit} />}
        {page === "Dice" && <DiceRollerForm who={unit.id} canHide onRoll={(order) => orders.give(order)} />}
        {page === "Options" && (
          <SheetOptions scene={scene} unit={unit} seat={seat} controls={controls} onLeave={onClose} />
        )}
      </div>
      <footer>
        {refusal && (
          <p className="danger" role="alert">
            {refusal.refused}
          </p>
        )}
        {question && isOwnQuestion(question, seat.station) ? (
          <QuestionCard key={question.id} scene={scene} question={question} seat={seat} controls={controls} />
        ) : news.length > 0 ? (
          <CharacterNews news={news} />
        ) : (
          <PublicLog lines={screen.publicLog} own={unit.id} />
        )}
      </footer>
    </Dialog>
  );
}
