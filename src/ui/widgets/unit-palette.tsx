import { type PointerEvent, type ReactElement, type ReactNode, useEffect, useMemo, useRef, useState } from "react";
import type { Unit } from "../../battle/unit.ts";
import { useControls } from "../../controls/controls.ts";
import { MAX_UNITS } from "../../rules/limits.ts";
import { type FleetLayout, FORMATIONS } from "../../rules/orders.ts";
import { bookOf, type Scene } from "../../rules/rulebook.ts";
import { counted } from "../../rules/words.ts";
import { paletteItem, paletteOf, searchPalette } from "../../view/panels/palette.ts";
import { NumberField } from "./number-field.tsx";
import { SearchField } from "./search-field.tsx";
import { SideButtons, type SideChoice } from "./side-picker.tsx";
import { Options, TraitField } from "./trait-field.tsx";
import { focusInvalidField } from "./typed-field.tsx";
import { ShipPicture } from "./unit-graphics.tsx";

interface PaletteProps {
  readonly scene: Scene;
  readonly sideChoice: SideChoice;
  /** Stands beside the search. */
  readonly children?: ReactNode;
  /** Told of each press on a card, which may become a drag. */
  onPress?(this: void, press: PointerEvent, pickUp: () => void): void;
}

/** Everything that can be added. A click on a card puts its unit in the GM's hand. */
export function UnitPalette({ scene, sideChoice, children, onPress }: PaletteProps): ReactElement {
  const controls = useControls();
  const options = useRef<HTMLDivElement>(null);
  const { side, livery, chosen } = sideChoice;
  const [query, setQuery] = useState("");
  const [fleet, setFleet] = useState<FleetLayout>({ count: 1, formation: "line-ahead" });
  const [hidden, setHidden] = useState(false);
  const [own, setOwn] = useState<readonly Unit[]>([]);
  useEffect(() => void controls.shipyardVehicles().then(setOwn), [controls]);
  // Beside the map it outlasts many orders, and none of them may have every card drawn again.
  const [stock] = useState(scene);
  const palette = useMemo(
    () =>
      [{ heading: "Your vehicles", items: own.map((unit) => paletteItem(stock, unit)) }, ...paletteOf(stock)].map(
        ({ heading, items }) => ({
          heading,
          items: items.map((item) => (item.actor ? { ...item, look: { ...item.look, livery } } : item)),
        }),
      ),
    [stock, own, livery],
  );
  const found = searchPalette(palette, query);
  const pickUp = (unit: Unit, actor: boolean): void => {
    if (focusInvalidField(options.current)) return;
    controls.pickUpUnit(
      {
        type: unit.design.type,
        ...(own.includes(unit) ? { kept: unit } : { traits: bookOf(scene, unit).defaultTraits?.(unit.design) }),
        enlists: !chosen,
        fleet,
      },
      actor ? side : null,
      hidden,
    );
  };
  return (
    <>
      <div className="palette-options">
        <SideButtons {...sideChoice} />
        <div className="buttons" ref={options}>
          <NumberField
            label="How many"
            labelPlace="beside"
            className="how-many"
            spinner
            min={1}
            max={MAX_UNITS}
            value={fleet.count}
            onChange={(count) => setFleet({ ...fleet, count })}
          />
          {fleet.count > 1 && (
            <select
              aria-label="Formation"
              value={fleet.formation}
              onChange={({ target }) => setFleet({ ...fleet, formation: FORMATIONS[target.selectedIndex] ?? "block" })}
            >
              <Options choices={FORMATIONS} />
            </select>
          )}
          <TraitField
            trait={{ key: "hidden", label: "Hidden", kind: "flag" }}
            value={hidden}
            onChange={(on) => setHidden(on === true)}
          />
        </div>
        <SearchField query={query} onChange={setQuery} />
        {children}
      </div>
      {found.map(({ heading, items, unlisted }) => (
        <section key={heading}>
          <h3>{heading}</h3>
          <ul className="cards">
            {items.map(({ unit, summary, actor, look }, place) => (
              <li key={place}>
                <button
                  type="button"
                  title={summary}
                  onClick={() => pickUp(unit, actor)}
                  onPointerDown={(press) => press.button === 0 && onPress?.(press, () => pickUp(unit, actor))}
                >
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
    </>
  );
}
