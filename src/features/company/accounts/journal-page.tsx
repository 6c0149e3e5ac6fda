import {
  Anchor,
  Coins,
  Compass,
  Eye,
  EyeOff,
  Feather,
  type LucideIcon,
  Moon,
  Package,
  Pencil,
  Swords,
  Trash2,
  Users,
} from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { type CompanyEntry, type EntryKind, MAX_DAY } from "../../../company/company.ts";
import { editEntry, setDay } from "../../../company/edits.ts";
import { coinsInWords, note } from "../../../company/journal.ts";
import { MAX_NOTES_LENGTH } from "../../../rules/limits.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { NumberField } from "../../../ui/widgets/number-field.tsx";
import { TraitField } from "../../../ui/widgets/trait-field.tsx";
import type { CompanyPageProps } from "../company-page.ts";
import "./accounts.css";
import { useLatestRows } from "./use-latest-rows.tsx";

const KINDS: Readonly<Record<EntryKind, readonly [LucideIcon, string]>> = {
  note: [Feather, "Note"],
  fight: [Swords, "Fight"],
  voyage: [Compass, "Voyage"],
  port: [Anchor, "Port"],
  rest: [Moon, "Rest"],
  roster: [Users, "Party and fleet"],
  hold: [Package, "Hold"],
  purse: [Coins, "Purse"],
};

interface NoteDraft {
  readonly text: string;
  readonly isPrivate: boolean;
}

/** A note that has not been added yet outlasts a look at another page. By the id of its company. */
const drafts = new Map<string, NoteDraft>();

interface PlacedEntry {
  readonly entry: CompanyEntry;
  readonly place: number;
}

function NoteForm({ company: { id }, change }: CompanyPageProps): ReactElement {
  const [draft, setDraft] = useState(drafts.get(id) ?? { text: "", isPrivate: false });
  const { text, isPrivate } = draft;
  const keep = (changes: Partial<NoteDraft>): void => {
    drafts.set(id, { ...draft, ...changes });
    setDraft({ ...draft, ...changes });
  };
  const add = async (): Promise<void> => {
    if (!text.trim()) return;
    const entry = { kind: "note", text: text.trim(), ...(isPrivate && { private: true }) } as const;
    keep({ text: "" });
    if (await change((company) => note(company, entry), isPrivate ? "A private note is written." : undefined))
      keep(draft);
  };
  return (
    <div className="company-card note-form">
      <textarea
        aria-label="New note"
        placeholder="Write a note for today"
        rows={2}
        maxLength={MAX_NOTES_LENGTH}
        value={text}
        onChange={({ target }) => keep({ text: target.value })}
        onKeyDown={({ key, ctrlKey, metaKey }) => key === "Enter" && (ctrlKey || metaKey) && void add()}
      />
      <TraitField
        trait={{ key: "private", label: "Private: the players never see it", kind: "flag" }}
        value={isPrivate}
        onChange={(on) => keep({ isPrivate: on === true })}
      />
      <Button
        icon={Feather}
        tip="Add it to the journal"
        hotkey="Ctrl+Enter"
        disabledReason={text.trim() ? null : "Write something first"}
        onClick={() => void add()}
      >
        Add the note
      </Button>
    </div>
  );
}

function focusNow(field: HTMLTextAreaElement | null): void {
  field?.focus();
}

function EntryLine({ entry, place, change }: PlacedEntry & Pick<CompanyPageProps, "change">): ReactElement {
  const [isEditing, setEditing] = useState(false);
  const [Icon, kind] = KINDS[entry.kind];
  const { text, details, amount } = entry;
  const edit = (changes: Parameters<typeof editEntry>[3], label: string): void =>
    void change((company) => editEntry(company, place, entry, changes), label);
  const finish = (typed: string): void => {
    setEditing(false);
    if (typed.trim()) edit({ text: typed.trim() }, "An entry is reworded.");
  };
  return (
    <li className={`kind-${entry.kind} ${entry.private ? "private" : ""}`}>
      <span title={kind}>
        <Icon role="img" aria-label={kind} />
      </span>
      {isEditing ? (
        <textarea
          ref={focusNow}
          aria-label="Entry"
          rows={3}
          maxLength={MAX_NOTES_LENGTH}
          defaultValue={text}
          onBlur={({ target }) => finish(target.value)}
          onKeyDown={(event) => {
            const { key, ctrlKey, metaKey, currentTarget: field } = event;
            if (key !== "Escape" && !(key === "Enter" && (ctrlKey || metaKey))) return;
            event.preventDefault();
            if (key === "Escape") field.value = text;
            field.parentElement?.querySelector("button")?.focus();
          }}
        />
      ) : details ? (
        <details>
          <summary dir="auto">{text}</summary>
          {details.map((line, index) => (
            <small key={index}>{line}</small>
          ))}
        </details>
      ) : (
        <p dir="auto">{text}</p>
      )}
      {entry.private && <span className="badge">Private</span>}
      {!!amount && (
        <b
          className={`figure ${amount > 0 ? "gain" : "danger"}`}
        >{`${amount > 0 ? "+" : ""}${coinsInWords(amount)}`}</b>
      )}
      <span className="entry-tools tips-left">
        <Button icon={Pencil} tip="Reword it" onClick={() => setEditing(true)} />
        <Button
          icon={entry.private ? Eye : EyeOff}
          tip={entry.private ? "Let the players see it" : "Make it private"}
          onClick={() => edit({ private: !entry.private }, `An entry is made ${entry.private ? "public" : "private"}.`)}
        />
        <Button
          icon={Trash2}
          tip="Strike it out"
          disabledReason={amount ? "It moves coins, so it stays" : null}
          onClick={() => amount || edit(null, "An entry is struck out.")}
        />
      </span>
    </li>
  );
}

/** The days come newest first, and each reads from its morning on. */
function byDay(newestFirst: readonly PlacedEntry[]): PlacedEntry[][] {
  const days: PlacedEntry[][] = [];
  for (const placed of newestFirst)
    if (days.at(-1)?.[0]?.entry.day === placed.entry.day) days.at(-1)?.unshift(placed);
    else days.push([placed]);
  return days;
}

export default function JournalPage(props: CompanyPageProps): ReactElement {
  const { company, change } = props;
  const [query, setQuery] = useState("");
  const found = useMemo(() => {
    const wanted = query.trim().toLowerCase();
    const matches = ({ kind, text, details = [] }: CompanyEntry): boolean =>
      !wanted || [KINDS[kind][1], text, ...details].some((words) => words.toLowerCase().includes(wanted));
    return company.journal.flatMap((entry, place) => (matches(entry) ? { entry, place } : []));
  }, [company.journal, query]);
  const { shown, more } = useLatestRows(found);
  return (
    <div className="company-accounts">
      <NoteForm {...props} />
      <div className="entry-form">
        <input
          className="grows"
          type="search"
          aria-label="Search the journal"
          placeholder="Search the journal"
          value={query}
          onChange={({ target }) => setQuery(target.value)}
        />
        <NumberField
          label="Today is day"
          labelPlace="beside"
          value={company.day}
          min={1}
          max={MAX_DAY}
          onChange={(day) => void change((now) => setDay(now, day))}
        />
      </div>
      {byDay(shown).map((entries) => (
        <section key={entries[0]?.place} className="journal-day">
          <h3>Day {entries[0]?.entry.day.toLocaleString("en")}</h3>
          <ol>
            {entries.map((placed) => (
              <EntryLine key={placed.place} {...placed} change={change} />
            ))}
          </ol>
        </section>
      ))}
      {found.length === 0 && (
        <p className="company-hint">
          {query ? "Nothing matches." : "All that happens to the company is written here."}
        </p>
      )}
      {more}
    </div>
  );
}
