import { type ReactElement, useEffect, useMemo, useState } from "react";
import type { Unit } from "../battle/unit.ts";
import { type Fleet, FORMATIONS } from "../rules/orders.ts";
import { MOST_UNITS } from "../rules/overrides.ts";
import type { Scene } from "../rules/rulebook.ts";
import { counted } from "../rules/words.ts";
import { paletteItem, paletteOf, searched } from "../view/palette.ts";
import { useControls } from "./controls.ts";
import { Dialog } from "./dialog.tsx";
import { ShipPicture } from "./heraldry.tsx";
import { SearchField } from "./search-field.tsx";
import { SideButtons, useSide } from "./side-picker.tsx";
import { Options } from "./trait-field.tsx";

export function AddDialog({ scene }: { readonly scene: Scene }): ReactElement {
  const controls = useControls();
  const choice = useSide(scene.battle);
  const { side, livery, chosen } = choice;
  const [query, setQuery] = useState("");
  const [fleet, setFleet] = useState<Fleet>({ count: 1, formation: "line-ahead" });
  const [own, setOwn] = useState<readonly Unit[]>([]);
  useEffect(() => void controls.keptVehicles().then(setOwn), [controls]);
  const palette = useMemo(
    () =>
      [{ heading: "Your vehicles", items: own.map((unit) => paletteItem(scene, unit)) }, ...paletteOf(scene)].map(
        ({ heading, items }) => ({
          heading,
          items: items.map((item) => (item.actor ? { ...item, look: { ...item.look, livery } } : item)),
        }),
      ),
    [scene, own, livery],
  );
  const found = searched(palette, query);
  const pickUp = (unit: Unit, actor: boolean): void =>
    controls.pickUp(
      { type: unit.design.type, kept: own.includes(unit) ? unit : undefined, enlists: !chosen, fleet },
      actor ? side : null,
    );
  return (
    <Dialog className="add" title="Add to the battle" onClose={() => controls.showDialog(null)}>
      <div className="choosing">
        <SideButtons {...choice} />
        <div className="buttons">
          <label className="flag">
            How many
            <input
              type="number"
              min={1}
              max={MOST_UNITS}
              defaultValue={1}
              onChange={({ target }) =>
                setFleet({ ...fleet, count: target.validity.valid ? target.valueAsNumber || 1 : 1 })
              }
            />
          </label>
          {fleet.count > 1 && (
            <select
              aria-label="Formation"
              value={fleet.formation}
              onChange={({ target }) => setFleet({ ...fleet, formation: FORMATIONS[target.selectedIndex] ?? "block" })}
            >
              <Options choices={FORMATIONS} />
            </select>
          )}
        </div>
        <SearchField query={query} onChange={setQuery} />
      </div>
      {found.map(({ heading, items, unlisted }) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <ul className="cards">
            {items.map(({ unit, summary, actor, look }, place) => (
              <li key={place}>
                <button type="button" title={summary} onClick={() => pickUp(unit, actor)}>
                  <ShipPicture look={look} />
                  <b>{unit.name}</b>
                  <small>
                    {look.length} × {look.beam} ft
                    {look.weapons.length > 0 && ` · ${counted(look.weapons.length, "weapon")}`}
                  </small>
                </button>
              </li>
            ))}
          </ul>
          {unlisted > 0 && <p className="muted">Search to find the other {unlisted}.</p>}
        </section>
      ))}
      {found.length === 0 && <p className="muted">Nothing matches.</p>}
    </Dialog>
  );
}
