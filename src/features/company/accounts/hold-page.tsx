import { Plus, Trash2 } from "lucide-react";
import { type ReactElement, useRef, useState } from "react";
import {
  type Company,
  type Lot,
  LOT_KINDS,
  type LotKind,
  MAX_POUNDS_EACH,
  MAX_QUANTITY,
} from "../../../company/company.ts";
import { addLot, editLot } from "../../../company/edits.ts";
import { holdCapacity, holdWeight } from "../../../company/hold.ts";
import { coinsInWords } from "../../../company/journal.ts";
import { poundsInWords } from "../../../rulebooks/skimmers/cargo.ts";
import { MAX_NAME_LENGTH } from "../../../rules/limits.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { parseText } from "../../../ui/widgets/field-parsers.ts";
import { NumberField } from "../../../ui/widgets/number-field.tsx";
import { Options } from "../../../ui/widgets/trait-field.tsx";
import { focusInvalidField, TypedField } from "../../../ui/widgets/typed-field.tsx";
import type { CompanyPageProps } from "../company-page.ts";
import { COMPANY_RULES } from "../company-rules.ts";
import "./accounts.css";
import { CoinField } from "./coin-field.tsx";

const BLANK_LOT: Lot = { name: "", kind: "goods", quantity: 1, pounds: 1, worth: 0 };

interface LotCellsProps {
  readonly lot: Lot;
  /** Ends the label of each field. */
  readonly of: string;
  readonly problem?: string | null;
  onChange(this: void, changes: Partial<Lot>): void;
}

function LotCells({ lot, of, problem, onChange }: LotCellsProps): ReactElement {
  const kindNamed = (value: string): LotKind => LOT_KINDS.find((kind) => kind === value) ?? lot.kind;
  const hidden = { labelPlace: "hidden" } as const;
  return (
    <>
      <td className="lot-name">
        <TypedField
          {...hidden}
          label={`Name of ${of}`}
          placeholder="Silk, rations, timber…"
          value={lot.name || null}
          problem={problem}
          parse={(text) => parseText(text, MAX_NAME_LENGTH)}
          onChange={(name) => onChange({ name })}
        />
      </td>
      <td>
        <select
          aria-label={`Kind of ${of}`}
          value={lot.kind}
          onChange={({ target }) => onChange({ kind: kindNamed(target.value) })}
        >
          <Options choices={LOT_KINDS} />
        </select>
      </td>
      <td>
        <NumberField
          {...hidden}
          label={`Quantity of ${of}`}
          value={lot.quantity}
          min={1}
          max={MAX_QUANTITY}
          onChange={(quantity) => onChange({ quantity })}
        />
      </td>
      <td>
        <NumberField
          {...hidden}
          label={`Pounds each of ${of}`}
          value={lot.pounds}
          min={0}
          max={MAX_POUNDS_EACH}
          step="any"
          onChange={(pounds) => onChange({ pounds })}
        />
      </td>
      <td>
        <CoinField
          {...hidden}
          label={`Worth each of ${of}`}
          value={lot.worth}
          onChange={(worth) => onChange({ worth })}
        />
      </td>
    </>
  );
}

function NewLotRow({ change }: Pick<CompanyPageProps, "change">): ReactElement {
  const row = useRef<HTMLTableRowElement>(null);
  const [lot, setLot] = useState(BLANK_LOT);
  const [wasTried, setTried] = useState(false);
  const add = async (): Promise<void> => {
    if (focusInvalidField(row.current)) return;
    setTried(!lot.name);
    row.current?.querySelector("input")?.focus();
    if (lot.name && !(await change((company) => addLot(company, lot)))) setLot(BLANK_LOT);
  };
  return (
    <tr ref={row}>
      <LotCells
        lot={lot}
        of="the new cargo"
        problem={wasTried && !lot.name ? "Give it a name first." : null}
        onChange={(changes) => setLot((now) => ({ ...now, ...changes }))}
      />
      <td colSpan={3}>
        <Button icon={Plus} aria-label="Add to the hold" onClick={() => void add()}>
          Add
        </Button>
      </td>
    </tr>
  );
}

function Totals({ company }: { readonly company: Company }): ReactElement {
  const [weight, capacity] = [holdWeight(company), holdCapacity(company, COMPANY_RULES)];
  const isOver = weight > capacity;
  return (
    <div className="company-card">
      <dl className="company-totals">
        <div>
          <dt>In the hold</dt>
          <dd className={`chief ${isOver ? "danger" : ""}`}>{poundsInWords(weight)}</dd>
        </div>
        <div>
          <dt>The fleet has room for</dt>
          <dd>{poundsInWords(capacity)}</dd>
        </div>
        <div>
          <dt>Worth</dt>
          <dd>{coinsInWords(company.hold.reduce((sum, { quantity, worth }) => sum + quantity * worth, 0))}</dd>
        </div>
      </dl>
      <span className={`load-bar ${isOver ? "over" : ""}`} aria-hidden>
        <span style={{ width: `${weight && Math.min(100, (100 * weight) / capacity)}%` }} />
      </span>
      {isOver && <p className="danger">That is {poundsInWords(weight - capacity)} more than the fleet can carry.</p>}
    </div>
  );
}

export default function HoldPage({ company, change }: CompanyPageProps): ReactElement {
  return (
    <div className="company-accounts">
      <Totals company={company} />
      <table className="company-table lots" aria-label="Goods and stores">
        <thead>
          <tr>
            {["Name", "Kind", "Quantity", "Pounds each", "Worth each"].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
            <th className="figure">Weight</th>
            <th className="figure lot-worth">Worth</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {company.hold.map((lot, place) => {
            const edit = (changes: Partial<Lot>): void => void change((now) => editLot(now, lot.name, changes));
            return (
              <tr key={place}>
                <LotCells lot={lot} of={lot.name} onChange={edit} />
                <td className="figure">{poundsInWords(Math.round(lot.quantity * lot.pounds))}</td>
                <td className="figure lot-worth">{coinsInWords(lot.quantity * lot.worth)}</td>
                <td className="tips-left">
                  <Button
                    icon={Trash2}
                    tip={`Take ${lot.name} out of the hold`}
                    onClick={() => edit({ quantity: 0 })}
                  />
                </td>
              </tr>
            );
          })}
        </tbody>
        <tfoot>
          <NewLotRow change={change} />
        </tfoot>
      </table>
      <p className="muted">Goods are for trade. The other kinds are stores, which voyages and repairs use up.</p>
    </div>
  );
}
