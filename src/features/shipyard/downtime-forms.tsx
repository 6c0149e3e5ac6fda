import { Check, ClipboardCopy } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { LogNote } from "../../battle/events.ts";
import type { Unit } from "../../battle/unit.ts";
import type { RollRequest, TypedRoll } from "../../dice/roller.ts";
import { isRefusal } from "../../rules/refusal.ts";
import { performDowntime, quoteFor, type ShipyardScene } from "../../rules/shipyard/refit.ts";
import type { DowntimeJob } from "../../rules/shipyard/shipyard-rules.ts";
import type { TraitValues } from "../../rules/types/trait.ts";
import { RealDiceDialog } from "../../ui/dialogs/real-dice-dialog.tsx";
import { LogLine } from "../../ui/sidebar/log.tsx";
import { Button } from "../../ui/widgets/button.tsx";
import { TraitField } from "../../ui/widgets/trait-field.tsx";
import { focusInvalidField } from "../../ui/widgets/typed-field.tsx";

interface DowntimeProps {
  readonly unit: Unit;
  readonly realDice: boolean;
  newScene(this: void): ShipyardScene;
  onChange(this: void, unit: Unit): void;
}

/** A job that waits for real dice. Its scene is kept, so that the dice already rolled stay as they fell. */
interface PendingRoll {
  readonly shipyardScene: ShipyardScene;
  readonly answers: readonly TypedRoll[];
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

function JobForm({
  job,
  unit,
  realDice,
  newScene,
  onChange,
}: DowntimeProps & { readonly job: DowntimeJob }): ReactElement {
  const [typed, setTyped] = useState<TraitValues>({});
  const [rolling, setRolling] = useState<PendingRoll | null>(null);
  const [notes, setNotes] = useState<readonly LogNote[]>([]);
  const quote = quoteFor(job, typed);
  const attempt = (shipyardScene: ShipyardScene, answers: readonly TypedRoll[], ask: boolean): void => {
    const result = isRefusal(quote) ? quote : performDowntime(shipyardScene, unit, quote, { answers, ask });
    setRolling("needs" in result ? { shipyardScene, answers, ...result } : null);
    if (!("unit" in result)) return;
    setNotes(result.notes);
    onChange(result.unit);
  };
  return (
    <details className="downtime-job panel" name="work">
      <summary>{job.title}</summary>
      <div className="fields">
        {job.fields.map((field) => (
          <TraitField
            key={field.key}
            className={`kind-${field.kind}`}
            trait={field}
            value={(field.key in typed ? typed[field.key] : field.value) ?? null}
            onChange={(value) => setTyped({ ...typed, [field.key]: value })}
          />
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
        <Button
          className="primary"
          onClick={({ currentTarget }) =>
            focusInvalidField(currentTarget.closest("details")) || attempt(newScene(), [], realDice)
          }
        >
          Apply
        </Button>
      )}
      <div role="log">
        {notes.map((note, place) => (
          <LogLine key={place} note={note} />
        ))}
      </div>
      {rolling && (
        <RealDiceDialog
          question={rolling.needs}
          canTakeBack={rolling.answers.length > 0}
          controls={{
            answerRoll: (answer) => attempt(rolling.shipyardScene, [...rolling.answers, answer], true),
            rollTheRest: () => attempt(rolling.shipyardScene, rolling.answers, false),
            takeBackAnswer: () => attempt(rolling.shipyardScene, rolling.answers.slice(0, -1), true),
            backOut: () => setRolling(null),
          }}
        />
      )}
    </details>
  );
}

/** The book's sums for the time between battles, each worked out again whenever one of its fields changes. */
export function DowntimeForms({
  jobs,
  ...props
}: DowntimeProps & { readonly jobs: readonly DowntimeJob[] }): ReactElement[] {
  return jobs.map((job) => <JobForm key={job.id} job={job} {...props} />);
}
