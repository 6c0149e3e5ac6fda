import { Check, ClipboardCopy } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Note } from "../../battle/events.ts";
import type { Unit } from "../../battle/unit.ts";
import type { Answer, RollRequest } from "../../dice/cup.ts";
import { carriedOut, quoteFor, type Slipway } from "../../rules/refit.ts";
import { isRefusal } from "../../rules/refusal.ts";
import type { TraitValues } from "../../rules/traits.ts";
import type { Work } from "../../rules/yard.ts";
import { Button } from "../button.tsx";
import { Line } from "../log.tsx";
import { RollDialog } from "../roll-dialog.tsx";
import { TraitField } from "../trait-field.tsx";
import type { YardControls } from "./yard-controls.ts";

interface DowntimeProps {
  readonly unit: Unit;
  readonly realDice: boolean;
  readonly yard: YardControls;
  onChange(this: void, unit: Unit): void;
}

/** A piece of work that waits for real dice. Its slipway is kept, so that the dice already rolled stay as they fell. */
interface Rolling {
  readonly slipway: Slipway;
  readonly answers: readonly Answer[];
  readonly needs: RollRequest;
}

function ChatLine({ line }: { readonly line: string }): ReactElement {
  const [copied, setCopied] = useState<string | null>(null);
  return (
    <p className="chat">
      <code>{line}</code>
      {/* A page served over plain http has no clipboard, and there a click selects the line. */}
      {isSecureContext && (
        <Button
          icon={copied === line ? Check : ClipboardCopy}
          aria-label="Copy the line for chat"
          onClick={() => void navigator.clipboard.writeText(line).then(() => setCopied(line))}
        />
      )}
    </p>
  );
}

function WorkForm({ work, unit, realDice, yard, onChange }: DowntimeProps & { readonly work: Work }): ReactElement {
  const [typed, setTyped] = useState<TraitValues>({});
  const [rolling, setRolling] = useState<Rolling | null>(null);
  const [notes, setNotes] = useState<readonly Note[]>([]);
  const quote = quoteFor(work, typed);
  const attempt = (slipway: Slipway, answers: readonly Answer[], ask: boolean): void => {
    const result = isRefusal(quote) ? quote : carriedOut(slipway, unit, quote, { answers, ask });
    setRolling("needs" in result ? { slipway, answers, ...result } : null);
    if (!("unit" in result)) return;
    setNotes(result.notes);
    onChange(result.unit);
  };
  return (
    <details className="work panel" name="work">
      <summary>{work.title}</summary>
      <div className="fields">
        {work.fields.map((field) => (
          <div key={field.key} className={`kind-${field.kind}`}>
            <TraitField
              live
              trait={field}
              value={(field.key in typed ? typed[field.key] : field.value) ?? null}
              onChange={(value) => setTyped({ ...typed, [field.key]: value })}
            />
          </div>
        ))}
      </div>
      <div role="status">
        {isRefusal(quote) ? (
          <p className="danger">{quote.refused}</p>
        ) : (
          quote.lines.map((line) => <p key={line}>{line}</p>)
        )}
      </div>
      {!isRefusal(quote) && quote.chat && <ChatLine line={quote.chat} />}
      {!isRefusal(quote) && quote.perform && (
        <Button className="primary" onClick={() => attempt(yard.slipway(), [], realDice)}>
          Apply
        </Button>
      )}
      <div role="log">
        {notes.map((note, place) => (
          <Line key={place} note={note} />
        ))}
      </div>
      {rolling && (
        <RollDialog
          question={rolling.needs}
          controls={{
            answer: (answer) => attempt(rolling.slipway, [...rolling.answers, answer], true),
            rollTheRest: () => attempt(rolling.slipway, rolling.answers, false),
            backOut: () => setRolling(null),
          }}
        />
      )}
    </details>
  );
}

/** The book's sums for the time between battles, each worked out as it is typed. */
export function Downtime({ works, ...props }: DowntimeProps & { readonly works: readonly Work[] }): ReactElement[] {
  return works.map((work) => <WorkForm key={work.id} work={work} {...props} />);
}
