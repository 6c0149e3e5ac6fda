import { Download, Plus, Redo2, Trash2, Undo2 } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useMemo, useState } from "react";
import { useControls } from "../../controls/controls.ts";
import { NEW_SHIP } from "../../rulebooks/crewed/standard-ships.ts";
import { sceneWithOnly, shipyardRulesOf, stockVehicle, withDefaultTraits } from "../../rules/shipyard/refit.ts";
import { BinList } from "../../ui/widgets/bin-list.tsx";
import { Button } from "../../ui/widgets/button.tsx";
import { Dialog } from "../../ui/widgets/dialog.tsx";
import { FileButton } from "../../ui/widgets/file-button.tsx";
import { NoticeBar } from "../../ui/widgets/notice-bar.tsx";
import { paletteItem, paletteOf, type PaletteSection } from "../../view/panels/palette.ts";
import type { Screen } from "../../view/screen.ts";
import "./shipyard.css";
import { ImportReportDialog } from "./import-report-dialog.tsx";
import type { SavedVehicle, ShipyardActions, ShipyardState } from "./shipyard-state.ts";
import { VehicleEditor } from "./vehicle-editor.tsx";
import { type VehicleListing, VehicleList } from "./vehicle-list.tsx";

interface ShipyardProps {
  readonly screen: Screen;
  readonly inBattle: boolean;
  readonly state: ShipyardState;
  readonly actions: ShipyardActions;
}

export function ShipyardDialog({ screen, inBattle, state, actions }: ShipyardProps): ReactElement {
  const controls = useControls();
  const [binOpen, setBinOpen] = useState(false);
  /** Changing this starts the forms afresh. It stays the same when an edit turns a stock design into a copy, so that the focus is kept. */
  const [formKey, setFormKey] = useState(0);
  const [{ shipyardScene, stock, listingOf, pick }] = useState(() => {
    const empty = actions.newScene();
    const listings = new WeakMap<SavedVehicle, VehicleListing>();
    const sections = paletteOf(empty).map(({ heading, items }): PaletteSection<VehicleListing> => ({
      heading,
      items: items
        .filter(({ unit }) => shipyardRulesOf(empty, unit))
        .map((item) => ({ ...item, id: item.unit.design.type, unit: withDefaultTraits(empty, item.unit.design) })),
    }));
    return {
      shipyardScene: empty,
      stock: sections,
      listingOf: (saved: SavedVehicle): VehicleListing => {
        const listing = listings.get(saved) ?? {
          ...paletteItem(sceneWithOnly(empty, saved.unit), saved.unit),
          id: saved.id,
        };
        listings.set(saved, listing);
        return listing;
      },
      pick: (id: string): void => {
        setFormKey((count) => count + 1);
        actions.show(id);
      },
    };
  });
  const sections = useMemo(
    () => [{ heading: "Your designs", items: state.vehicles.map(listingOf) }, ...stock],
    [state.vehicles, stock, listingOf],
  );
  const all = sections.flatMap(({ items }) => items);
  const shown = all.find(({ id }) => id === state.shown) ?? (state.shown === null ? all[0] : stock[0]?.items[0]);
  const stepHistory = (direction: "undo" | "redo"): void => {
    setFormKey(formKey + 1);
    actions[direction]();
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    const typing = event.target instanceof HTMLInputElement && event.target.type !== "checkbox";
    if (!(event.ctrlKey || event.metaKey) || !["z", "y"].includes(key) || typing) return;
    event.preventDefault();
    stepHistory(key === "y" || event.shiftKey ? "redo" : "undo");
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
              icon={Plus}
              tip="Build a ship from nothing"
              onClick={() => {
                setFormKey(formKey + 1);
                actions.copy({ ...stockVehicle(shipyardScene, NEW_SHIP), name: "New ship" });
              }}
            >
              New ship
            </Button>
            <Button
              icon={Undo2}
              tip="Undo"
              disabledReason={state.canUndo ? null : "Nothing to undo"}
              onClick={() => stepHistory("undo")}
            />
            <Button
              icon={Redo2}
              tip="Redo"
              disabledReason={state.canRedo ? null : "Nothing to redo"}
              onClick={() => stepHistory("redo")}
            />
            {state.binned.length > 0 && (
              <Button icon={Trash2} onClick={() => setBinOpen(true)}>
                Bin ({state.binned.length})
              </Button>
            )}
            <FileButton label="Import" onPick={(file) => void actions.importFile(file)} />
            <Button
              icon={Download}
              disabledReason={state.vehicles.length > 0 ? null : "You have no designs yet"}
              onClick={() =>
                state.vehicles.length > 0 &&
                actions.exportFile(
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
        {state.notice && (
          <NoticeBar
            notice={state.notice}
            welcome={state.notice === state.goodNews}
            onDismiss={() => actions.dismissNotice()}
          />
        )}
        <div className="shipyard-columns" data-saved={state.saved}>
          <VehicleList sections={sections} shown={shown} onPick={pick} />
          {shown && (
            <VehicleEditor
              formKey={formKey}
              shipyardScene={shipyardScene}
              unit={shown.unit}
              savedId={state.vehicles.some(({ id }) => id === shown.id) ? shown.id : null}
              screen={screen}
              actions={actions}
            />
          )}
        </div>
      </Dialog>
      {binOpen && (
        <Dialog ignoresOutsideClicks className="deleted" title="Deleted designs" onClose={() => setBinOpen(false)}>
          {state.binned.length > 0 ? (
            <BinList items={state.binned} onRestore={(id) => actions.restore(id)} onEmpty={() => actions.emptyBin()} />
          ) : (
            <p className="muted">The bin is empty.</p>
          )}
        </Dialog>
      )}
      {state.report && (
        <ImportReportDialog
          report={state.report}
          lookOf={(saved) => listingOf(saved).look}
          onPick={(id) => {
            pick(id);
            actions.dismissReport();
          }}
          onUndo={() => stepHistory("undo")}
          onClose={() => actions.dismissReport()}
        />
      )}
    </div>
  );
}
