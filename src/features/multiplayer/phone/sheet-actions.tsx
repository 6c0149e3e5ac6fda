import { type ReactElement, useMemo } from "react";
import type { Unit } from "../../../battle/unit.ts";
import { useOrderControls } from "../../../controls/controls.ts";
import type { Scene } from "../../../rules/rulebook.ts";
import { CardText } from "../../../ui/actions/card-text.tsx";
import { Pips } from "../../../ui/actions/pips.tsx";
import { Button } from "../../../ui/widgets/button.tsx";
import { FactList } from "../../../ui/widgets/fact-list.tsx";
import { actionTool } from "../../../view/actions/action-tool.ts";
import { cardGroups, orderGroups, withEachCardOnce } from "../../../view/actions/card-groups.ts";
import { statBlockView } from "../../../view/actions/stat-block-view.ts";
import { type ActionCard, actionCards, costInWords } from "../../../view/panels/action-cards.ts";

/** The sheet shows these in its own way. */
const SHOWN_ELSEWHERE = ["AC", "Max HP", "Saves", "Skills"];

interface Props {
  readonly scene: Scene;
  readonly unit: Unit;
  /** An action has been put in hand, to be aimed on the map. */
  onTake(this: void): void;
}

function ActionEntry({ card, scene, unit, onTake }: Props & { readonly card: ActionCard }): ReactElement {
  const controls = useOrderControls();
  const { name, cost, uses, level, isOffered, refusal } = card;
  const take = (): void => {
    onTake();
    controls.pickUpTool(actionTool({ order: { do: "use", unit: unit.id, action: name } }));
  };
  const how = isOffered ? "You are asked when it could help." : cost === "rider" ? "Add it to an attack." : refusal;
  // Every card would say that it is not their turn.
  const waitsForTurn = scene.battle.active !== unit.id && cost !== "reaction" && cost !== "rider";
  return (
    <li>
      <div>
        <b>{name}</b> {uses && <Pips {...uses} />} <small>{costInWords(card)}</small>
        <CardText card={card} />
        {how && !waitsForTurn && <small>{how}</small>}
      </div>
      {!how && (
        <Button aria-label={`${level === null ? "Use" : "Cast"} ${name}`} onClick={take}>
          {level === null ? "Use" : "Cast"}
        </Button>
      )}
    </li>
  );
}

/** Every action and spell with its text, under the slots that pay for it, and then the features and defences. */
export function SheetActions({ scene, unit, onTake }: Props): ReactElement {
  // The groups are taken from the last, so that every spell stays under its level.
  const groups = useMemo(
    () => [
      ...orderGroups(scene, unit),
      ...withEachCardOnce(cardGroups(unit, actionCards(scene, unit)).toReversed())
        .toReversed()
        .filter(({ cards, slots }) => cards.length > 0 || slots),
    ],
    [scene, unit],
  );
  const { facts, traits, spells } = useMemo(() => statBlockView(scene, unit), [scene, unit]);
  const casting = spells.filter(([label]) => label === "Casting");
  return (
    <>
      {groups.map(({ label, level, slots, cards }) => (
        <section key={label} aria-label={label}>
          <h3>
            {level ? `${label} level` : label} {slots && <Pips {...slots} label="slots left" />}
          </h3>
          <ul className="sheet-actions">
            {cards.map((card) => (
              <ActionEntry key={card.name} card={card} scene={scene} unit={unit} onTake={onTake} />
            ))}
          </ul>
        </section>
      ))}
      <section aria-label="Features">
        <h3>Features</h3>
        <FactList
          className="stat-block"
          facts={[...casting, ...facts.filter(([label]) => !SHOWN_ELSEWHERE.includes(label)), ...traits]}
        />
      </section>
    </>
  );
}
