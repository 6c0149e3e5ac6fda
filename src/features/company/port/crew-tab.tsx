import { type ReactElement, useState } from "react";
import type { Unit } from "../../../battle/unit.ts";
import { fullCrewOf, handsOf } from "../../../company/battles/hands.ts";
import { coinsInWords } from "../../../company/journal.ts";
import { BOUNTY, dismissHandsDeal, handsWanted, hireDeal, moveHands } from "../../../company/port/hiring.ts";
import { fleetOf, WAGE } from "../../../company/port/upkeep.ts";
import { refusalReason } from "../../../rules/refusal.ts";
import { capitalised } from "../../../rules/words.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { NumberField } from "../../../ui/widgets/number-field.tsx";
import { focusInvalidField } from "../../../ui/widgets/typed-field.tsx";
import { COMPANY_RULES } from "../company-rules.ts";
import { DealButton, type PortProps } from "./deal-button.tsx";

const MOST_HANDS = 9999;

interface RowProps extends PortProps {
  readonly vehicle: Unit;
  readonly others: readonly Unit[];
}

function CrewRow({ vehicle, others, ...props }: RowProps): ReactElement {
  const { company, change } = props;
  const { id, name, morale = "steady" } = vehicle;
  const [typed, setTyped] = useState<number | null>(null);
  const [chosen, setChosen] = useState("");
  const count = typed ?? (handsWanted(COMPANY_RULES, vehicle) || 1);
  const target = others.find((other) => other.id === chosen) ?? others[0];
  return (
    <tr>
      <th scope="row">{name}</th>
      <td className={handsWanted(COMPANY_RULES, vehicle) > 0 ? "danger" : ""}>
        {handsOf(vehicle)} of {fullCrewOf(COMPANY_RULES, vehicle)}
      </td>
      <td className={morale === "steady" ? "" : "danger"}>{vehicle.crew > 0 && capitalised(morale)}</td>
      <td>
        <NumberField
          label={`How many, for ${name}`}
          labelPlace="hidden"
          value={count}
          min={1}
          max={MOST_HANDS}
          onChange={setTyped}
        />
      </td>
      <td>
        <div className="buttons">
          <DealButton {...props} name={`Hire for ${name}`} quote={(now) => hireDeal(now, COMPANY_RULES, id, count)}>
            Hire
          </DealButton>
          <DealButton
            {...props}
            name={`Dismiss from ${name}`}
            quote={(now) => dismissHandsDeal(now, COMPANY_RULES, id, count)}
          >
            Dismiss
          </DealButton>
          {target && (
            <>
              <Button
                aria-label={`Move from ${name} to ${target.name}`}
                disabledReason={refusalReason(moveHands(company, COMPANY_RULES, id, target.id, count))}
                onClick={({ currentTarget }) =>
                  focusInvalidField(currentTarget.closest("tr")) ||
                  void change((now) => moveHands(now, COMPANY_RULES, id, target.id, count))
                }
              >
                Move to
              </Button>
              <select
                aria-label={`Where ${name}'s hirelings go`}
                value={target.id}
                onChange={({ currentTarget }) => setChosen(currentTarget.value)}
              >
                {others.map((other) => (
                  <option key={other.id} value={other.id}>
                    {other.name}
                  </option>
                ))}
              </select>
            </>
          )}
        </div>
      </td>
    </tr>
  );
}

export function CrewTab(props: PortProps): ReactElement {
  const fleet = fleetOf(props.company, COMPANY_RULES).filter((vehicle) => fullCrewOf(COMPANY_RULES, vehicle) > 0);
  if (fleet.length === 0) return <p className="company-hint">The company has no vehicle that takes hirelings.</p>;
  return (
    <section className="company-card" aria-label="Hirelings">
      <table className="port-table">
        <thead>
          <tr>
            <th>Vehicle</th>
            <th>Hirelings</th>
            <th>Morale</th>
            <th>How many</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {fleet.map((vehicle) => (
            <CrewRow key={vehicle.id} {...props} vehicle={vehicle} others={fleet.filter((each) => each !== vehicle)} />
          ))}
        </tbody>
      </table>
      <small>
        A hireling signs on for {coinsInWords(BOUNTY)}, and is paid {coinsInWords(WAGE)} a day unless its vehicle has an
        upkeep of its own. Each week without pay costs a step of morale, and each paid day in port gives one back.
      </small>
    </section>
  );
}
