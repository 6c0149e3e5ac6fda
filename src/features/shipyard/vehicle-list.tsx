import { memo, type ReactElement, useState } from "react";
import { SearchField } from "../../ui/widgets/search-field.tsx";
import { ShipPicture } from "../../ui/widgets/unit-graphics.tsx";
import { type PaletteItem, type PaletteSection, searchPalette } from "../../view/panels/palette.ts";

export type VehicleListing = PaletteItem & { readonly id: string };

function bringIntoSight(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: "nearest" });
}

const Row = memo(
  ({
    item,
    shown,
    onPick,
  }: {
    readonly item: VehicleListing;
    readonly shown: boolean;
    onPick(this: void, id: string): void;
  }) => (
    <li>
      <button
        type="button"
        ref={shown ? bringIntoSight : undefined}
        aria-pressed={shown}
        onClick={() => onPick(item.id)}
      >
        <ShipPicture look={item.look} />
        <span className="name">{item.unit.name}</span>
      </button>
    </li>
  ),
);

interface VehicleListProps {
  readonly sections: readonly PaletteSection<VehicleListing>[];
  readonly shown: VehicleListing | undefined;
  onPick(this: void, id: string): void;
}

/** The user's vehicles and the stock designs, with a search. */
export function VehicleList({ sections, shown, onPick }: VehicleListProps): ReactElement {
  const [query, setQuery] = useState("");
  const found = searchPalette(sections, query);
  return (
    <nav className="vehicle-list" aria-label="Vehicles">
      <SearchField query={query} onChange={setQuery} />
      <div className="scroll quiet">
        {found.map(({ heading, items, unlisted }) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <ul>
              {items.map((item) => (
                <Row key={item.id} item={item} shown={item === shown} onPick={onPick} />
              ))}
            </ul>
            {unlisted > 0 && <p className="muted">Search to find the other {unlisted}.</p>}
          </section>
        ))}
        {found.length === 0 && <p className="muted">Nothing matches.</p>}
      </div>
    </nav>
  );
}
