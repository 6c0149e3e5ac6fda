import { Dices } from "lucide-react";
import { type ReactElement, useState } from "react";
import type { Unit } from "../../../../battle/unit.ts";
import { hitDiceLeft, hitDieRefusal } from "../../../../company/port/rests.ts";
import { signed } from "../../../../dice/notation.ts";
import { leftOf } from "../../../../rules/actions/resources.ts";
import { hitDiceOf } from "../../../../rules/creatures/hit-dice.ts";
import { namedResources } from "../../../../rules/gm/resource-edits.ts";
import { bookOf } from "../../../../rules/rulebook.ts";
import { Pips } from "../../../../ui/actions/pips.tsx";
import StatBlockCard from "../../../../ui/actions/stat-block-card.tsx";
import { Button } from "../../../../ui/widgets/button.tsx";
import { NumberField } from "../../../../ui/widgets/number-field.tsx";
import { focusInvalidField } from "../../../../ui/widgets/typed-field.tsx";
import type { ClientControls } from "../../player/client-state.ts";
import type { OwnSeat } from "../../protocol/messages.ts";
import { type CompanyListProps, postInWords, Standing } from "./company-lists.tsx";

interface Props extends CompanyListProps {
  readonly unit: Unit;
  readonly seat: OwnSeat;
  readonly controls: ClientControls;
}

function ShortRest({ scene, company, unit, seat, controls }: Props): ReactElement {
  const [face, setFace] = useState<number | null>(null);
  const { sides } = hitDiceOf(unit);
  const reason = hitDieRefusal(scene, unit, company.isShortResting)?.refused;
  const [hasRolled, setRolled] = useState(false);
  const result = hasRolled && company.journal.findLast(({ kind, text }) => kind === "rest" && text.includes(unit.name));
  const spend = (form: Element | null): void => {
    if (reason || focusInvalidField(form)) return;
    controls.spendHitDie(hitDiceLeft(unit), face ?? undefined);
    setFace(null);
    setRolled(true);
  };
  return (
    <section className="panel short-rest" aria-label="Short rest">
      <h2>The party is taking a short rest</h2>
      {seat.preferences.ownDice && !reason && (
        <NumberField
          label={`What your d${sides} shows`}
          placeholder="Roll it for me"
          value={face}
          min={1}
          max={sides}
          onChange={setFace}
          onClear={() => setFace(null)}
        />
      )}
      <Button
        className="primary"
        icon={Dices}
        disabledReason={reason}
        onClick={({ currentTarget }) => spend(currentTarget.parentElement)}
      >
        Spend a hit die: d{sides} {signed(bookOf(scene, unit).modifier(unit, "constitution"))}
      </Button>
      <p role="status">
        {result && `${result.text} `}
        {reason}
      </p>
    </section>
  );
}

/** A player's own character between battles. */
export function OwnCharacter(props: Props): ReactElement {
  const { scene, company, unit, controls } = props;
  const resources = [{ ...hitDiceOf(unit), label: "Hit dice" }, ...namedResources(unit)].filter(({ most }) => most > 0);
  return (
    <>
      <div className="panel">
        <Standing scene={scene} unit={unit} />
        <small>{postInWords(scene, unit)}</small>
        <ul aria-label="Slots and uses">
          {resources.map((resource) => (
            <li key={resource.key} className="standing">
              <span className="name">{resource.label}</span>
              <Pips left={leftOf(unit, resource)} most={resource.most} />
            </li>
          ))}
        </ul>
      </div>
      {company.isShortResting && <ShortRest {...props} />}
      <StatBlockCard scene={scene} unit={unit} />
      <Button onClick={() => controls.takeCharacter(null)}>Play another character</Button>
    </>
  );
}
