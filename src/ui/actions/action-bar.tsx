import { type ReactElement, useMemo } from "react";
import { unitIn } from "../../battle/battle.ts";
import { isDying, type Unit } from "../../battle/unit.ts";
import { useOrderControls } from "../../controls/controls.ts";
import { deathSaveInWords } from "../../rules/effects/dying.ts";
import { counted } from "../../rules/words.ts";
import { actionTool } from "../../view/actions/action-tool.ts";
import { cardGroups, isForOwnTurn } from "../../view/actions/card-groups.ts";
import { turnLeft, type TurnLeft } from "../../view/actions/turn-left.ts";
import { type ActionCard, actionCards } from "../../view/panels/action-cards.ts";
import type { Screen } from "../../view/screen.ts";
import { CardStrip } from "./card-strip.tsx";
import "./action-bar.css";
import { OfficePanel } from "./office-panel.tsx";
import { DeathSaves } from "./pips.tsx";

function LeftInTurn({ action, bonus, reaction, attacks, attacksAnAction }: TurnLeft): ReactElement {
  const whole = action && attacksAnAction > 1 ? `Action: ${attacksAnAction} attacks` : "Action";
  const parts = [
    ["action", attacks > 0 ? `${counted(attacks, "attack")} left` : whole, action || attacks > 0],
    ["bonus", "Bonus action", bonus],
    ["reaction", "Reaction", reaction],
  ] as const;
  return (
    <ul className="turn-left" aria-label="Left in this turn">
      {parts.map(([cost, label, isLeft]) => (
        <li
          key={cost}
          className={`cost-${cost} ${isLeft ? "" : "spent"}`}
          aria-label={isLeft ? label : `${label}: spent`}
        >
          {label}
        </li>
      ))}
    </ul>
  );
}

function Dying({ unit }: { readonly unit: Unit }): ReactElement {
  const save = deathSaveInWords(unit);
  return (
    <div className="action-bar dying" role="status">
      <p>
        <b>
          {unit.name} is {isDying(unit) ? "dying" : "stable"}.
        </b>{" "}
        {save && `This turn's death save: ${save}. `}
        {!isDying(unit) && "Any healing will wake them."}
      </p>
      {unit.deathSaves && <DeathSaves {...unit.deathSaves} />}
    </div>
  );
}

/** What the creature whose turn it is can do. */
export default function ActionBar({
  screen: { scene, preview, proposal },
}: {
  readonly screen: Screen;
}): ReactElement | null {
  const controls = useOrderControls();
  const unit = unitIn(scene.battle, scene.battle.active);
  const groups = useMemo(() => unit && cardGroups(unit, actionCards(scene, unit).filter(isForOwnTurn)), [scene, unit]);
  if (!unit || !groups) return null;
  if (unit.deathSaves) return <Dying unit={unit} />;
  const take = ({ name, refusal }: ActionCard): void => {
    // A move that is waiting has been seen, and whoever goes on to an action means to take it from there.
    if (proposal?.held && preview?.kind === "walk" && !refusal) controls.give(preview.order);
    controls.pickUpTool(actionTool({ order: { do: "use", unit: unit.id, action: name } }));
  };
  const left = turnLeft(scene, unit);
  // Once the action is spent the strip starts afresh, which brings the bonus actions back into sight.
  return (
    <>
      <OfficePanel scene={scene} unit={unit} onTake={take} />
      <CardStrip key={`${unit.id} ${left.action}`} groups={groups} onTake={take}>
        <LeftInTurn {...left} />
      </CardStrip>
    </>
  );
}
