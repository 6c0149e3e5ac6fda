import type { ReactElement } from "react";
import { PRIZE_CHOICES, type PrizeChoice } from "../../../company/battles/ending-record.ts";
import { fullCrewOf } from "../../../company/battles/hands.ts";
import { maxHpOf } from "../../../company/battles/lasting.ts";
import type { PrizeOutcome } from "../../../company/battles/plan-ending.ts";
import type { ShipyardScene } from "../../../rules/shipyard/refit.ts";
import { counted } from "../../../rules/words.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { NumberField } from "../../../ui/widgets/number-field.tsx";
import { CoinField } from "../accounts/coin-field.tsx";
import { Card, Row } from "./card-parts.tsx";

const LABELS = { joins: "Keep", sold: "Sell", "let go": "Let go" } as const;

interface PrizeCardProps {
  readonly yard: ShipyardScene;
  readonly prize: PrizeOutcome;
  onChange(this: void, choice: PrizeChoice): void;
}

export function PrizeCard({ yard, prize, onChange }: PrizeCardProps): ReactElement {
  const { vehicle, fate, price, prisoners, mostCrew, mostRecruits, paidOff } = prize;
  const hands = (key: "prizeCrew" | "recruits", label: string, most: number): ReactElement => (
    <>
      <NumberField
        label={`${vehicle.name}: ${label}`}
        labelPlace="hidden"
        value={prize[key]}
        min={0}
        max={most}
        onChange={(count) => onChange({ [key]: count })}
      />
      <small>/ {most}</small>
    </>
  );
  const fates = (
    <div className="segments quiet" role="group" aria-label={`What becomes of ${vehicle.name}`}>
      {PRIZE_CHOICES.map((each) => (
        <Button key={each} aria-pressed={each === fate} onClick={() => onChange({ fate: each })}>
          {LABELS[each]}
        </Button>
      ))}
    </div>
  );
  return (
    <Card scene={yard} unit={vehicle} tools={fates}>
      <small>
        {vehicle.design.name}, with {vehicle.hp} of {counted(maxHpOf(yard, vehicle), "hit point")}
        {prisoners > 0 && ` and ${counted(prisoners, "prisoner")}`}.
      </small>
      {fate === "joins" && <Row label="Prize crew, from your own">{hands("prizeCrew", "Prize crew", mostCrew)}</Row>}
      {fate === "sold" && (
        <Row label="Price">
          <CoinField
            className="coins"
            label={`${vehicle.name}: Price`}
            labelPlace="hidden"
            value={price}
            onChange={(copper) => onChange({ price: copper })}
          />
        </Row>
      )}
      {prisoners > 0 && <Row label="Prisoners who sign on">{hands("recruits", "Recruits", mostRecruits)}</Row>}
      {fate === "joins" && prize.prizeCrew + prize.recruits === 0 && fullCrewOf(yard, vehicle) > 0 && (
        <small>With no crew it must be towed, which halves the company's pace.</small>
      )}
      {paidOff > 0 && (
        <small className="danger">The fleet has no berth for {counted(paidOff, "hireling")} aboard it.</small>
      )}
    </Card>
  );
}
