import { Minus, Plus } from "lucide-react";
import { type ReactElement, useMemo, useRef, useState } from "react";
import type { Company } from "../../../company/company.ts";
import { coinsInWords, pay, receive } from "../../../company/journal.ts";
import { MAX_TEXT_LENGTH } from "../../../rules/limits.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { focusInvalidField } from "../../../ui/widgets/typed-field.tsx";
import type { CompanyPageProps } from "../company-page.ts";
import "./accounts.css";
import { CoinField } from "./coin-field.tsx";
import { useLatestRows } from "./use-latest-rows.tsx";

interface LedgerLine {
  readonly day: number;
  readonly text: string;
  readonly amount: number;
  readonly balance: number;
}

function ledgerOf(journal: Company["journal"]): LedgerLine[] {
  let balance = 0;
  return journal.flatMap(({ day, text, amount }) =>
    amount ? { day, text, amount, balance: (balance += amount) } : [],
  );
}

function CoinForm({ change }: Pick<CompanyPageProps, "change">): ReactElement {
  const form = useRef<HTMLDivElement>(null);
  const [amount, setAmount] = useState<number | null>(null);
  const [reason, setReason] = useState("");
  const [wasTried, setTried] = useState(false);
  const move = async (verb: "receives" | "pays"): Promise<void> => {
    if (focusInvalidField(form.current)) return;
    setTried(!amount);
    if (!amount) return form.current?.querySelector("input")?.focus();
    const why = reason.trim().replace(/\.$/, "");
    const entry = { kind: "purse", text: `The company ${verb} ${coinsInWords(amount)}${why && `: ${why}`}.` } as const;
    setAmount(null);
    setReason("");
    await change((company) =>
      verb === "pays" ? pay(company, amount, entry, "on credit") : receive(company, amount, entry),
    );
  };
  return (
    <div ref={form} className="entry-form" role="group" aria-label="Pay or receive">
      <CoinField
        label="Amount"
        placeholder="3 gp 5 sp"
        value={amount}
        problem={wasTried && !amount ? "Type an amount first." : null}
        onChange={setAmount}
        onClear={() => setAmount(null)}
      />
      <label className="field grows">
        What for
        <input
          value={reason}
          maxLength={MAX_TEXT_LENGTH}
          placeholder="A bounty, a bribe, a share"
          onChange={({ target }) => setReason(target.value)}
        />
      </label>
      <Button icon={Plus} onClick={() => void move("receives")}>
        Receive
      </Button>
      <Button icon={Minus} onClick={() => void move("pays")}>
        Pay
      </Button>
    </div>
  );
}

export default function PursePage({ company: { purse, journal }, change }: CompanyPageProps): ReactElement {
  const ledger = useMemo(() => ledgerOf(journal), [journal]);
  const { shown, more } = useLatestRows(ledger);
  const takings = ledger.reduce((sum, { amount }) => sum + Math.max(0, amount), 0);
  return (
    <div className="company-accounts">
      <dl className="company-card company-totals">
        <div>
          <dt>{purse < 0 ? "In debt" : "In the purse"}</dt>
          <dd className={`chief ${purse < 0 ? "danger" : ""}`}>{coinsInWords(purse)}</dd>
        </div>
        <div>
          <dt>Received in all</dt>
          <dd>{coinsInWords(takings)}</dd>
        </div>
        <div>
          <dt>Paid in all</dt>
          <dd>{coinsInWords(takings - purse)}</dd>
        </div>
      </dl>
      <CoinForm change={change} />
      {ledger.length === 0 ? (
        <p className="company-hint">
          No coin has come or gone yet. Loot, wages, repairs and trade are all listed here.
        </p>
      ) : (
        <table className="company-table ledger" aria-label="Accounts">
          <thead>
            <tr>
              <th>Day</th>
              <th>What happened</th>
              <th className="figure">Amount</th>
              <th className="figure">Purse</th>
            </tr>
          </thead>
          <tbody>
            {shown.map(({ day, text, amount, balance }, place) => (
              <tr key={ledger.length - place}>
                <td className="muted">{day}</td>
                <td dir="auto">{text}</td>
                <td
                  className={`figure ${amount > 0 ? "gain" : "danger"}`}
                >{`${amount > 0 ? "+" : ""}${coinsInWords(amount)}`}</td>
                <td className="figure">{coinsInWords(balance)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {more}
    </div>
  );
}
