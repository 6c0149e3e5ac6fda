import { Swords, Undo2 } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { BoardingCheck } from "../../battle/battle.ts";
import { useControls } from "../../controls/controls.ts";
import { signed } from "../../dice/notation.ts";
import { BOARDING_LOSSES } from "../../rules/orders.ts";
import { capitalised, counted } from "../../rules/words.ts";
import type { BattleView } from "../../view/battle-view.ts";
import type { BoardingView, PartyView } from "../../view/panels/boarding-view.ts";
import { Button } from "../widgets/button.tsx";
import { NumberField } from "../widgets/number-field.tsx";
import { focusInvalidField } from "../widgets/typed-field.tsx";
import { Emblem, sideColour } from "../widgets/unit-graphics.tsx";

const MAX_TOTAL = 99;
const LOSS_WORDS = {
  crew: "The loser loses 2d6 crew",
  damage: "The loser loses 2d8 crew, and each character takes as much",
};
const FATES = [
  ["surrendered", "Leave it"],
  ["disabled", "Disable it"],
  ["sunk", "Sink it"],
  ["taken", "Take it as a prize"],
] as const;

/** What the GM has entered for one ship's half of the next contest. */
interface Entry {
  readonly check?: BoardingCheck;
  readonly champion?: string;
  /** `null` has it rolled. */
  readonly total?: number | null;
}

/** The entry with its gaps filled by the creature and the check that give the best bonus. */
function completed({ open, champions, hirelingBonus }: PartyView, entry: Entry = {}): Required<Entry> {
  const rollers = champions.filter(({ id }) => (entry.champion ?? id) === id);
  const bonus = (check: BoardingCheck): number => Math.max(hirelingBonus, ...rollers.map((each) => each.bonus(check)));
  const check = entry.check ?? open.toSorted((a, b) => bonus(b) - bonus(a))[0] ?? "other";
  const champion = entry.champion ?? rollers.find((each) => each.bonus(check) === bonus(check))?.id ?? "";
  return { check, champion, total: entry.total ?? null };
}

function Choices({
  party,
  entry,
  onChange,
}: {
  readonly party: PartyView;
  readonly entry: Required<Entry>;
  onChange(this: void, entry: Entry): void;
}): ReactElement {
  const { open, champions } = party;
  return (
    <div className="fields">
      <label className="field">
        Check
        <select value={entry.check} onChange={({ target }) => onChange({ check: open[target.selectedIndex] })}>
          {open.map((check) => (
            <option key={check} value={check}>
              {capitalised(check)}
            </option>
          ))}
        </select>
      </label>
      <label className="field">
        Made by
        <select value={entry.champion} onChange={({ target }) => onChange({ champion: target.value })}>
          <option value="">A hireling {signed(party.hirelingBonus)}</option>
          {champions.map(({ id, name, bonus }) => (
            <option key={id} value={id}>
              {name} {signed(bonus(entry.check))}
            </option>
          ))}
        </select>
      </label>
      <NumberField
        label="Total"
        placeholder="roll"
        min={-MAX_TOTAL}
        max={MAX_TOTAL}
        value={entry.total}
        onChange={(total) => onChange({ total })}
        onClear={() => onChange({ total: null })}
      />
    </div>
  );
}

function Tally({
  party,
  other,
  livery,
  leads,
}: {
  readonly party: PartyView;
  readonly other: PartyView | undefined;
  readonly livery: number | undefined;
  readonly leads: boolean;
}): ReactElement {
  return (
    <>
      <h3>
        <Emblem livery={livery} /> <span className="name">{party.name}</span>{" "}
        {leads && <span className="badge">chooses first</span>}
      </h3>
      <p>
        <b>{party.strength}</b> crew{party.attempts.length > 0 && ` · ${party.successes} won`}
      </p>
      <ol>
        {party.attempts.map(({ check, total, loss }, index) => (
          <li key={index} className={total > (other?.attempts[index]?.total ?? 0) ? "won" : ""}>
            {capitalised(check)} <b>{total}</b> <small>{loss || "wins"}</small>
          </li>
        ))}
      </ol>
    </>
  );
}

function Fates({ prize }: { readonly prize: NonNullable<BoardingView["prize"]> }): ReactElement {
  const controls = useControls();
  const [recruit, setRecruit] = useState(false);
  return (
    <>
      {prize.recruits > 0 && (
        <label className="flag">
          <input type="checkbox" checked={recruit} onChange={({ target }) => setRecruit(target.checked)} />
          Move {counted(prize.recruits, "hireling")} over
        </label>
      )}
      {FATES.map(([fate, label]) => (
        <Button
          key={fate}
          className={fate === "taken" ? "primary" : ""}
          onClick={() => controls.give({ do: "prize", fate, recruit })}
        >
          {label}
        </Button>
      ))}
    </>
  );
}

/** Leads the table through a quick boarding, and asks what becomes of the loser of any boarding. */
export default function BoardingDialog({
  boarding,
  liveries,
}: {
  readonly boarding: BoardingView;
  readonly liveries: BattleView["liveries"];
}): ReactElement {
  const controls = useControls();
  const { parties, contest, tieBreak, prize } = boarding;
  const [typed, setTyped] = useState<{ contest: number; entries: Partial<Record<string, Entry>> }>({
    contest,
    entries: {},
  });
  const [losses, setLosses] = useState<(typeof BOARDING_LOSSES)[number]>("crew");
  const entries = typed.contest === contest ? typed.entries : {};
  const byShip = <Value,>(pick: (entry: Required<Entry>) => Value | undefined): Record<string, Value> =>
    Object.fromEntries(
      parties.flatMap((party) => {
        const value = pick(completed(party, entries[party.id]));
        return value === undefined ? [] : [[party.id, value]];
      }),
    );
  const title = prize
    ? `${prize.loser} surrenders to ${prize.winner}`
    : tieBreak
      ? "Boarding: all level, so a fourth check"
      : `Boarding: contest ${contest} of 3`;
  return (
    <form
      className="boarding panel"
      role="dialog"
      aria-label="Boarding"
      onSubmit={(event) => {
        event.preventDefault();
        if (focusInvalidField(event.currentTarget)) return;
        const totals = byShip(({ total }) => total ?? undefined);
        controls.give({
          do: "contest",
          checks: byShip(({ check }) => check),
          totals,
          champions: byShip(({ champion }) => champion || undefined),
          losses,
        });
      }}
    >
      <h2>{title}</h2>
      {parties.map((party) => (
        <div
          key={party.id}
          className="party"
          role="group"
          aria-label={party.name}
          style={sideColour(liveries.get(party.side ?? ""))}
        >
          <Tally
            party={party}
            other={parties.find((each) => each !== party)}
            livery={liveries.get(party.side ?? "")}
            leads={!prize && party.choosesFirst}
          />
          {!prize && (
            <Choices
              party={party}
              entry={completed(party, entries[party.id])}
              onChange={(entry) =>
                setTyped({ contest, entries: { ...entries, [party.id]: { ...entries[party.id], ...entry } } })
              }
            />
          )}
        </div>
      ))}
      <div className="buttons">
        <Button icon={Undo2} tip="Undo the last step" onClick={() => controls.undo()} />
        {prize ? (
          <Fates prize={prize} />
        ) : (
          <>
            <Button
              tip="End the boarding and the grapple"
              onClick={() => controls.give({ do: "cast-off", unit: parties[0]?.id ?? "" })}
            >
              Call it off
            </Button>
            <select
              aria-label="Losses"
              value={losses}
              onChange={({ target }) => setLosses(BOARDING_LOSSES[target.selectedIndex] ?? losses)}
            >
              {BOARDING_LOSSES.map((each) => (
                <option key={each} value={each}>
                  {LOSS_WORDS[each]}
                </option>
              ))}
            </select>
            <Button type="submit" className="primary" icon={Swords}>
              Contest
            </Button>
          </>
        )}
      </div>
    </form>
  );
}
