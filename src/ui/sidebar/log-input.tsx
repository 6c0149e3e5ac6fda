import { EyeOff } from "lucide-react";
import { type ReactElement, useState } from "react";
import { useOrderControls } from "../../controls/controls.ts";
import { MAX_TEXT_LENGTH } from "../../rules/limits.ts";
import { Button } from "../widgets/button.tsx";

interface LogInputProps {
  readonly isWaiting: boolean;
  /** The unit that speaks or rolls, if not the GM. */
  readonly who?: string;
}

/** It keeps the keys after Enter, as a chat does, or the next line typed would be taken for orders. */
export function LogInput({ isWaiting, who }: LogInputProps): ReactElement {
  const controls = useOrderControls();
  const [secret, setSecret] = useState(false);
  const [problem, setProblem] = useState("");
  const send = async (field: HTMLInputElement): Promise<void> => {
    // Any order would drop the one that is waiting.
    if (isWaiting) return setProblem("The battle is waiting for an answer. Send this afterwards.");
    const line = field.value;
    field.value = "";
    const order = (await import("../../view/panels/typed-line.ts")).orderForLine(line, secret);
    if ("do" in order) return controls.give(who ? { ...order, who } : order);
    field.value = line + field.value;
    setProblem(order.refused);
  };
  return (
    <div className="log-input">
      <input
        aria-label="Words or dice for the log"
        aria-keyshortcuts="/"
        aria-invalid={!!problem}
        placeholder={secret ? "Secret words or dice" : "Words, or dice: 2d6+3"}
        autoComplete="off"
        enterKeyHint="send"
        maxLength={MAX_TEXT_LENGTH}
        onChange={() => setProblem("")}
        onBlur={() => setProblem("")}
        onKeyDown={({ key, nativeEvent, currentTarget: field }) =>
          key === "Enter" && !nativeEvent.isComposing && field.value && void send(field)
        }
      />
      <Button icon={EyeOff} tip="Keep it secret" aria-pressed={secret} onClick={() => setSecret(!secret)} />
      {problem && (
        <small className="danger" role="alert">
          {problem}
        </small>
      )}
    </div>
  );
}
