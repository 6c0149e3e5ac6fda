import type { ReactElement } from "react";
import type { Unit } from "../../battle/unit.ts";
import { useOrderControls } from "../../controls/controls.ts";
import type { Scene } from "../../rules/rulebook.ts";
import { officeChoices } from "../../view/actions/office-view.ts";
import "./action-bar.css";
import "./office-panel.css";

/** The offices, each with this character's chance of carrying out its orders. */
export default function OfficeChoice({
  scene,
  unit,
}: {
  readonly scene: Scene;
  readonly unit: Unit;
}): ReactElement | null {
  const controls = useOrderControls();
  const choices = officeChoices(scene, unit);
  if (choices.length === 0) return null;
  return (
    <section className="office-panel" aria-label="Offices">
      <p className="office">
        <b>{unit.office ? "Change office" : "Take an office"}</b>{" "}
        <small className="muted">Its orders help the ship at any range.</small>
      </p>
      <div className="card-strip office-cards">
        {choices.map(({ office, title, brief, orders, holder }) => (
          <button
            key={office}
            type="button"
            className="action-card"
            title={orders}
            aria-label={title}
            aria-description={holder ? `${holder.name} holds it.` : `${brief}. ${orders}`}
            aria-disabled={holder ? true : undefined}
            onClick={() => holder ?? controls.give({ do: "appoint", unit: unit.id, office })}
          >
            <span>{title}</span>
            <small className="name">{holder?.name ?? brief}</small>
          </button>
        ))}
      </div>
    </section>
  );
}
