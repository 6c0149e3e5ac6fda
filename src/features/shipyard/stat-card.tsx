import { type ReactElement, useMemo } from "react";
import { FactList } from "../../ui/widgets/fact-list.tsx";
import { ShipPicture } from "../../ui/widgets/unit-graphics.tsx";
import type { VehicleView } from "./vehicle-view.ts";

interface StatCardProps {
  readonly name: string;
  readonly view: VehicleView;
  readonly livery: number | null;
}

/** The finished stat block, which is also all that is printed. */
export function StatCard({ name, view, livery }: StatCardProps): ReactElement {
  const { hp, maxHp, bill } = view;
  const look = useMemo(() => ({ ...view.look, livery }), [view.look, livery]);
  const damage = [...(hp === maxHp ? [] : [`${hp} / ${maxHp} hit points`]), ...view.damage];
  const [, price] = bill.find(([label]) => label === "Total") ?? [];
  return (
    <article className="stat-card" aria-label="Stat block" tabIndex={0}>
      {price && (
        <output className="price" aria-label="Price">
          {price}
        </output>
      )}
      <ShipPicture look={look} />
      <h3>
        {name} <small>{view.kind === name ? view.book : `${view.kind} · ${view.book}`}</small>
      </h3>
      <p className="muted">{view.summary}</p>
      {damage.length > 0 && <p className="danger">{damage.join(" · ")}</p>}
      <FactList className="stat-block" facts={view.statBlock} />
      {bill.length > 0 && (
        <section aria-label="Bill">
          <h3>Bill</h3>
          <FactList className="stat-block bill" facts={bill} />
        </section>
      )}
    </article>
  );
}
