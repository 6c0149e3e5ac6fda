import { Undo2 } from "lucide-react";
import { type ReactElement, useRef, useState } from "react";
import type { OrderControls } from "../../controls/controls.ts";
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

interface RealDiceDialogProps {
  readonly question: RollRequest;
  readonly canTakeBack: boolean;
  readonly controls: Pick<OrderControls, "answerRoll" | "rollTheRest" | "takeBackAnswer" | "backOut">;
}

/** Asks for one roll after another. The keys stay in its field whatever is pressed, so that no typed roll is lost. */
export function RealDiceDialog({ question, canTakeBack, controls }: RealDiceDialogProps): ReactElement {
  const [typed, setTyped] = useState("");
  const [wrong, setWrong] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  const clearField = (): void => {
    setTyped("");
    setWrong(false);
    field.current?.focus();
  };
  const answer = (numbers: number[] | null): void => {
    clearField();
    controls.answerRoll(numbers);
  };
  const takeBack = (): void => {
    clearField();
    if (canTakeBack) controls.takeBackAnswer();
    else controls.backOut();
  };
  return (
    <Dialog
      ignoresOutsideClicks
      className="roll"
      title={question.purpose}
      onClose={() => controls.backOut()}
      onKeyDown={(event) => {
        const isUndo = (event.ctrlKey || event.metaKey) && event.key === "z" && typed === "";
        if (event.key !== "Escape" && !isUndo) return;
        event.preventDefault();
        event.stopPropagation();
        if (!event.repeat) takeBack();
      }}
    >
      <form
        onSubmit={(event) => {
          event.preventDefault();
          const numbers = typed
            .trim()
            .split(/[\s,+]+/)
            .map(Number);
          if (isPossibleRoll(question, numbers)) return answer(numbers);
          setWrong(typed.trim() !== "");
          field.current?.select();
        }}
      >
        {question.after && <p className="muted">{question.after}</p>}
        <label>
          <b>
            {diceThrown(question)}d{question.dice.sides}
          </b>
          <input
            ref={field}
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
          {canTakeBack ? (
            <Button className="back" icon={Undo2} tip="Take back the last roll" hotkey="Esc" onClick={takeBack}>
              Back
            </Button>
          ) : (
            <Button className="back" tip="Drop the order" hotkey="Esc" onClick={takeBack}>
              Cancel
            </Button>
          )}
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
