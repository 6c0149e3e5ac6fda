import { type ReactElement, useState } from "react";
import type { Controls } from "../../controls/controls.ts";
import { signed } from "../../dice/notation.ts";
import { diceThrown, isPossibleRoll, type RollRequest } from "../../dice/roller.ts";
import { Button } from "../widgets/button.tsx";
import { Dialog } from "../widgets/dialog.tsx";

function adviceFor({ dice: { count, sides, bonus }, edge }: RollRequest): string {
  const added = bonus ? ` Leave out the ${signed(bonus)}.` : "";
  if (edge) return `With ${edge}: type both faces, or the ${edge === "advantage" ? "higher" : "lower"}.${added}`;
  return count > 1
    ? `Type each face, or their sum from ${count} to ${count * sides}.${added}`
    : `Type the face, from 1 to ${sides}.${added}`;
}

interface RollDialogProps {
  readonly question: RollRequest;
  readonly controls: Pick<Controls, "answerRoll" | "rollTheRest" | "backOut">;
}

export function RealDiceDialog({ question, controls }: RollDialogProps): ReactElement {
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState(false);
  const answer = (numbers: number[] | null): void => {
    setTyped("");
    setWrong(false);
    controls.answerRoll(numbers);
  };
  return (
    <Dialog ignoresOutsideClicks className="roll" title={question.purpose} onClose={() => controls.backOut()}>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const numbers = typed
            .trim()
            .split(/[\s,+]+/)
            .map(Number);
          if (isPossibleRoll(question, numbers)) answer(numbers);
          else setWrong(true);
        }}
      >
        {question.after && <p className="muted">{question.after}</p>}
        <label>
          <b>
            {diceThrown(question)}d{question.dice.sides}
          </b>
          <input
            data-first
            inputMode="numeric"
            autoComplete="off"
            aria-invalid={wrong}
            value={typed}
            onChange={({ target }) => setTyped(target.value)}
          />
        </label>
        <p className={wrong ? "danger" : "muted"} role="status">
          {wrong && "Those dice cannot give that. "}
          {adviceFor(question)}
        </p>
        <div className="buttons">
          <Button onClick={() => controls.rollTheRest()}>Roll the rest</Button>
          <Button onClick={() => answer(null)}>Roll this one</Button>
          <Button type="submit" className="primary">
            Use it
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
