import { Flag } from "lucide-react";
import type { ReactElement } from "react";
import type { Unit } from "../../../battle/unit.ts";
import { PublicLog } from "../../../ui/sidebar/players-sidebar.tsx";
import { Button } from "../../../ui/widgets/button.tsx";
import { Dialog } from "../../../ui/widgets/dialog.tsx";
import type { PlayerScreenProps } from "../player/client-state.ts";
import { LineNotice } from "../player/line-notice.tsx";
import type { OwnSeat } from "../protocol/messages.ts";
import { isOwnQuestion } from "../protocol/stations.ts";
import { CharacterNews } from "./character-news.tsx";
import { QuestionCard } from "./question-card.tsx";
import { CharacterPages, Condition } from "./sheet-pages.tsx";

interface OwnSheetProps extends PlayerScreenProps {
  readonly unit: Unit;
  readonly seat: OwnSeat;
  /** `null` if there is no company. */
  readonly onOpenCompany: (() => void) | null;
  onClose(this: void): void;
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
        <CharacterPages scene={scene} unit={unit} seat={seat} controls={controls} onDone={onClose} />
      </div>
      <footer>
        <LineNotice client={client} controls={controls} />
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
