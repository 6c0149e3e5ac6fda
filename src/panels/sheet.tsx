import { Crosshair } from "lucide-react";
import { memo, useState } from "react";
import type { BattleView, UnitView } from "../view/battle-view.ts";
import type { SheetView } from "../view/sheet-view.ts";
import { Button } from "./button.tsx";
import { useControls } from "./controls.ts";
import { Facts } from "./facts.tsx";
import { Blows, Handling } from "./gm-orders.tsx";
import { Emblem, HullBar, ShipPicture } from "./heraldry.tsx";
import { TraitField } from "./trait-field.tsx";

const PAGES = ["Stats", "Damage", "Edit"] as const;

interface SheetProps {
  readonly battle: BattleView;
  readonly unit: UnitView;
  readonly sheet: SheetView;
  readonly open: boolean;
}

export const Sheet = memo(({ battle, unit, sheet, open }: SheetProps) => {
  const controls = useControls();
  const [page, setPage] = useState<(typeof PAGES)[number] | null>(null);
  const { active } = battle;
  const place =
    unit.actor && battle.phase !== "set-up" ? battle.units.filter(({ actor }) => actor).indexOf(unit) : null;
  return (
    <details className="sheet panel" open={open}>
      <summary>
        <h2>
          <Emblem livery={unit.look.livery} /> <span className="name">{unit.name}</span> <small>{sheet.kind}</small>
        </h2>
      </summary>
      <div className="scroll" role="group" aria-label="Sheet">
        <div className="portrait">
          <ShipPicture look={unit.look} />
          <ul className="badges">
            {unit.badges.map((badge) => (
              <li key={badge} className="badge">
                {badge}
              </li>
            ))}
          </ul>
        </div>
        {unit.hp !== null && (
          <p className="hull">
            <HullBar unit={unit} notches={sheet.breakPoints} />
            <span>
              <b>{unit.hp}</b> / {unit.maxHp} HP
            </span>
          </p>
        )}
        <Facts className="vitals" facts={sheet.vitals} />
        <div className="segments quiet pages" role="group" aria-label="Pages of the sheet">
          {PAGES.map((each) => (
            <Button key={each} aria-pressed={each === page} onClick={() => setPage(each === page ? null : each)}>
              {each}
            </Button>
          ))}
          {active && active !== unit.id && (
            <Button
              icon={Crosshair}
              aria-label="Aim at it"
              onClick={() => controls.preview({ do: "fire", unit: active, at: unit.id }, true)}
            />
          )}
        </div>
        {page === "Stats" && (
          <>
            <p className="muted">{sheet.summary}</p>
            <Facts className="stat-block" facts={sheet.statBlock} />
          </>
        )}
        {page === "Damage" && <Blows unit={unit} />}
        {page === "Edit" && (
          <>
            <Handling unit={unit} place={place} />
            <div className="fields" key={unit.id}>
              {sheet.traits
                .toSorted((a, b) => Number(a.kind === "flag") - Number(b.kind === "flag"))
                .map(({ value, ...trait }) => (
                  <TraitField
                    key={trait.key}
                    trait={trait}
                    value={value}
                    onChange={(next) => controls.give({ do: "edit", unit: unit.id, traits: { [trait.key]: next } })}
                  />
                ))}
            </div>
          </>
        )}
      </div>
    </details>
  );
});
