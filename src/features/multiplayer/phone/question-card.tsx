import { Dices } from "lucide-react";
import { lazy, type ReactElement, Suspense, useState } from "react";
import { readPreference, writePreference } from "../../../browser/preferences.ts";
import { formatDice } from "../../../dice/notation.ts";
import type { RollAnswer } from "../../../dice/roller.ts";
import type { Scene } from "../../../rules/rulebook.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { bonusesInWords } from "../../../view/panels/typed-roll.ts";
import type { PublicRoll } from "../../../view/players/public-question.ts";
import type { ClientControls } from "../player/client-state.ts";
import type { OpenQuestion, OwnSeat } from "../protocol/messages.ts";
import { withStandingAnswer } from "./standing-answers.ts";

const RollAnswerForm = lazy(async () => ({
  default: (await import("../../../ui/dice/roll-answer-form.tsx")).RollAnswerForm,
}));

const QuestionNote = lazy(() => import("./question-note.tsx"));

interface Props {
  readonly scene: Scene;
  readonly question: OpenQuestion;
  readonly seat: OwnSeat;
  readonly controls: ClientControls;
}

/** A player who typed the last roll has dice in hand, so the form is open for the next. */
function RollChoice({
  roll,
  onAnswer,
}: {
  readonly roll: PublicRoll;
  readonly onAnswer: (answer: RollAnswer) => void;
}): ReactElement {
  const [isTyping, setTyping] = useState(readPreference("typesRolls") === "true");
  const answer = (given: RollAnswer): void => {
    writePreference("typesRolls", !!given.faces || given.total !== undefined);
    onAnswer(given);
  };
  if (isTyping)
    return (
      <Suspense>
        <RollAnswerForm request={roll} onAnswer={answer} />
      </Suspense>
    );
  return (
    <>
      {roll.after && <p className="muted">{roll.after}</p>}
      <div className="answers">
        <Button onClick={() => setTyping(true)}>Type it in</Button>
        <Button className="primary" icon={Dices} onClick={() => answer({})}>
          Roll {formatDice(roll.dice)} {bonusesInWords({ ...roll, dice: { ...roll.dice, bonus: 0 } })}{" "}
          {roll.edge && `with ${roll.edge}`}
        </Button>
      </div>
    </>
  );
}

/** A choice or a roll that the table waits on this player for. */
export function QuestionCard({ scene, question, seat, controls }: Props): ReactElement {
  const { needs, leadUp } = question;
  const answerAlways = (name: string, takes: boolean): void => {
    controls.changePreferences(withStandingAnswer(seat.preferences, name, takes));
    controls.reply(question, takes);
  };
  return (
    <section className="question-card panel" aria-label="The table waits for you">
      <div role="alert">
        {leadUp.map((line, index) => (
          <p key={index} className="muted">
            {line}
          </p>
        ))}
        <h2>{"yes" in needs ? needs.question : needs.purpose}</h2>
      </div>
      <Suspense>
        <QuestionNote scene={scene} question={question} />
      </Suspense>
      {"yes" in needs ? (
        <div className="answers">
          <Button hotkey="N" onClick={() => controls.reply(question, false)}>
            {needs.no}
          </Button>
          <Button className="primary" hotkey="Y" onClick={() => controls.reply(question, true)}>
            {needs.yes}
          </Button>
          <Button
            className="standing"
            tip="Your sheet can change this back"
            onClick={() => answerAlways(needs.yes, false)}
          >
            Never
          </Button>
          <Button
            className="standing"
            tip="Your sheet can change this back"
            onClick={() => answerAlways(needs.yes, true)}
          >
            Always
          </Button>
        </div>
      ) : (
        <RollChoice roll={needs} onAnswer={(answer) => controls.reply(question, answer)} />
      )}
    </section>
  );
}
