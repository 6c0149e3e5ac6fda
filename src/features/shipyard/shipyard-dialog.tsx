import { Download, Redo2, Trash2, Undo2 } from "lucide-react";
import { type KeyboardEvent, memo, type ReactElement, useMemo, useState } from "react";
import { useControls } from "../../controls/controls.ts";
import { sceneWithOnly, shipyardRulesOf, withDefaultTraits } from "../../rules/shipyard/refit.ts";
import { Button } from "../../ui/widgets/button.tsx";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import { FileButton } from "../../ui/widgets/file-button.tsx";
import { NoticeBar } from "../../ui/widgets/notice-bar.tsx";
import { SearchField } from "../../ui/widgets/search-field.tsx";
import { ShipPicture } from "../../ui/widgets/unit-graphics.tsx";
import {
  paletteItem,
  type PaletteItem,
  paletteOf,
  type PaletteSection,
  searchPalette,
} from "../../view/panels/palette.ts";
import type { Screen } from "../../view/screen.ts";
import { BinList } from "../library/bin-list.tsx";
import "./shipyard.css";
import { ImportReportDialog } from "./import-report-dialog.tsx";
import type { SavedVehicle, ShipyardActions, ShipyardState } from "./shipyard-state.ts";
import { VehicleEditor } from "./vehicle-editor.tsx";

interface ShipyardProps {
  readonly screen: Screen;
  readonly inBattle: boolean;
  readonly state: ShipyardState;
  readonly yard: ShipyardActions;
}

type Listing = PaletteItem & { readonly id: string };

function bringIntoSight(row: HTMLElement | null): void {
  row?.scrollIntoView({ block: "nearest" });
}

const Row = memo(
  ({
    item,
    shown,
    onPick,
  }: {
    readonly item: Listing;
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

export function ShipyardDialog({ screen, inBattle, state, yard }: ShipyardProps): ReactElement {
  const controls = useControls();
  const [query, setQuery] = useState("");
  const [binOpen, setBinOpen] = useState(false);
  /** Counts the changes of vehicle that drop a draft. A stock design that becomes a copy as it is typed into is none. */
  const [visit, setVisit] = useState(0);
  const [{ slipway: shipyardScene, stock, listingOf, pick }] = useState(() => {
    const empty = yard.slipway();
    const listings = new WeakMap<SavedVehicle, Listing>();
    const shelves = paletteOf(empty).map(({ heading, items }): PaletteSection<Listing> => ({
      heading,
      items: items
        .filter(({ unit }) => shipyardRulesOf(empty, unit))
        .map((item) => ({ ...item, id: item.unit.design.type, unit: withDefaultTraits(empty, item.unit.design) })),
    }));
    return {
      slipway: empty,
      stock: shelves,
      listingOf: (kept: SavedVehicle): Listing => {
        const listing = listings.get(kept) ?? {
          ...paletteItem(sceneWithOnly(empty, kept.unit), kept.unit),
          id: kept.id,
        };
        listings.set(kept, listing);
        return listing;
      },
      pick: (id: string): void => {
        setVisit((count) => count + 1);
        yard.show(id);
      },
    };
  });
  const shelves = useMemo(
    () => [{ heading: "Your vehicles", items: state.vehicles.map(listingOf) }, ...stock],
    [state.vehicles, stock, listingOf],
  );
  const all = shelves.flatMap(({ items }) => items);
  const shown = all.find(({ id }) => id === state.shown) ?? (state.shown === null ? all[0] : stock[0]?.items[0]);
  const found = searchPalette(shelves, query);
  const travel = (way: "undo" | "redo"): void => {
    setVisit(visit + 1);
    yard[way]();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    const typing = event.target instanceof HTMLInputElement && event.target.type !== "checkbox";
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || typing) return;
    event.preventDefault();
    travel(key === "y" || event.shiftKey ? "redo" : "undo");
  };
  return (
    <div onKeyDown={onKeyDown}>
      <Dialog
        ignoresOutsideClicks
        className="shipyard"
        title="Shipyard"
        onClose={() => controls.showDialog(inBattle ? null : "gallery")}
        tools={
          <div className="buttons tips-below">
            <Button
              icon={Undo2}
              tip="Undo"
              disabledReason={state.canUndo ? null : "Nothing to undo"}
              onClick={() => travel("undo")}
            />
            <Button
              icon={Redo2}
              tip="Redo"
              disabledReason={state.canRedo ? null : "Nothing to redo"}
              onClick={() => travel("redo")}
            />
            {state.binned.length > 0 && (
              <Button icon={Trash2} onClick={() => setBinOpen(true)}>
                Bin ({state.binned.length})
              </Button>
            )}
            <FileButton label="Import" onPick={(file) => void yard.importFile(file)} />
            <Button
              icon={Download}
              disabledReason={state.vehicles.length > 0 ? null : "You have no vehicles yet"}
              onClick={() =>
                state.vehicles.length > 0 &&
                yard.exportFile(
                  "Shipyard",
                  state.vehicles.map(({ unit }) => unit),
                )
              }
            >
              Export all
            </Button>
          </div>
        }
      >
        {state.notice && <NoticeBar notice={state.notice} onDismiss={() => yard.dismissNotice()} />}
        <div className="yard" data-saved={state.saved}>
          <nav className="yard-list" aria-label="Vehicles">
            <SearchField query={query} onChange={setQuery} />
            <div className="scroll quiet">
              {found.map(({ heading, items, unlisted }) => (
                <section key={heading}>
                  <h3>{heading}</h3>
                  <ul>
                    {items.map((item) => (
                      <Row key={item.id} item={item} shown={item === shown} onPick={pick} />
                    ))}
                  </ul>
                  {unlisted > 0 && <p className="muted">Search to find the other {unlisted}.</p>}
                </section>
              ))}
              {found.length === 0 && <p className="muted">Nothing matches.</p>}
            </div>
          </nav>
          {shown && (
            <VehicleEditor
              visit={visit}
              slipway={shipyardScene}
              unit={shown.unit}
              keptAs={state.vehicles.some(({ id }) => id === shown.id) ? shown.id : null}
              screen={screen}
              yard={yard}
            />
          )}
        </div>
      </Dialog>
      {binOpen && (
        <Dialog ignoresOutsideClicks className="deleted" title="Deleted vehicles" onClose={() => setBinOpen(false)}>
          {state.binned.length > 0 ? (
            <BinList items={state.binned} onRestore={(id) => yard.restore(id)} onEmpty={() => yard.emptyBin()} />
          ) : (
            <p className="muted">The bin is empty.</p>
          )}
        </Dialog>
      )}
      {state.report && (
        <ImportReportDialog
          report={state.report}
          lookOf={(kept) => listingOf(kept).look}
          onPick={(id) => {
            pick(id);
            yard.dismissReport();
          }}
          onUndo={() => travel("undo")}
          onClose={() => yard.dismissReport()}
        />
      )}
    </div>
  );
}
