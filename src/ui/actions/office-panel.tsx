import type { ReactElement } from "react";
import type { Unit } from "../../battle/unit.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { orderGroups } from "../../view/actions/card-groups.ts";
import { officeView } from "../../view/actions/office-view.ts";
import type { ActionCard } from "../../view/panels/action-cards.ts";
import { CardStrip } from "./card-strip.tsx";
import OfficeChoice from "./office-choice.tsx";
import "./office-panel.css";

interface OfficePanelProps {
  readonly scene: Scene;
  readonly unit: Unit;
  onTake(this: void, card: ActionCard): void;
}

/** An officer's orders, above its own cards. A character with no office is offered one. */
export function OfficePanel({ scene, unit, onTake }: OfficePanelProps): ReactElement | null {
  const office = officeView(scene, unit);
  if (!office) return <OfficeChoice scene={scene} unit={unit} />;
  return (
    <section className="office-panel" aria-label={`${office.title}'s orders`}>
      <p className="office">
        <b>{office.title}</b> <small className="muted">{office.facts.join(" · ")}</small>
      </p>
      <CardStrip groups={orderGroups(scene, unit)} label="Orders" onTake={onTake} />
    </section>
  );
}
