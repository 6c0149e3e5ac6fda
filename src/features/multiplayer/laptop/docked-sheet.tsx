import { type ReactElement, useState } from "react";
import type { Unit } from "../../../battle/unit.ts";
import { bookOf, type Scene } from "../../../rules/rulebook.ts";
import { FactList } from "../../../ui/widgets/fact-list.tsx";
import { Emblem, HullBar } from "../../../ui/widgets/unit-graphics.tsx";
import { unitViewIn } from "../../../view/battle-view.ts";
import { hpInWords } from "../../../view/units/damage-level.ts";
import { CharacterPages, Condition, OwnDice, PageButtons } from "../phone/sheet-pages.tsx";
import type { PlayerScreenProps } from "../player/client-state.ts";
import type { OwnSeat } from "../protocol/messages.ts";
import { stationLabel } from "../protocol/stations.ts";

const SHIP_PAGES = ["Stat block", "Dice"] as const;

function ShipPages({ scene, unit }: { readonly scene: Scene; readonly unit: Unit }): ReactElement {
  const [page, setPage] = useState<(typeof SHIP_PAGES)[number]>("Stat block");
  const { statBlock } = bookOf(scene, unit).sheet(scene, unit);
  return (
    <>
      <PageButtons pages={SHIP_PAGES} page={page} onChange={setPage} />
      {page === "Dice" ? <OwnDice unit={unit} /> : <FactList className="stat-block" facts={statBlock} />}
    </>
  );
}

/** A player's own character or ship, always in view. It folds up to give the map its room. */
export default function DockedSheet(
  props: PlayerScreenProps & { readonly unit: Unit; readonly seat: OwnSeat },
): ReactElement | null {
  const { screen, unit, seat, controls } = props;
  const { scene, battle } = screen;
  const [isOpen, setOpen] = useState(true);
  const view = unitViewIn(battle, unit.id);
  if (!view || !seat.station) return null;
  const isCharacter = seat.station.post === "self";
  return (
    <section className={`docked-sheet panel ${isOpen ? "open" : ""}`} aria-label={`${unit.name}'s sheet`}>
      <h2>
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <Emblem livery={view.look.livery} /> <span className="name">{unit.name}</span>
          <small className="name">{isCharacter ? seat.name : stationLabel(seat.station)}</small>
        </button>
      </h2>
      <HullBar unit={view} />
      <div className="own-sheet-body" hidden={!isOpen} tabIndex={0}>
        {isCharacter ? (
          <>
            <Condition scene={scene} unit={unit} />
            <CharacterPages scene={scene} unit={unit} seat={seat} controls={controls} onDone={() => undefined} />
          </>
        ) : (
          <>
            <p>
              {hpInWords(battle, view)}{" "}
              {view.badges.map((badge) => (
                <span key={badge} className="badge">
                  {badge}
                </span>
              ))}
            </p>
            <ShipPages scene={scene} unit={unit} />
          </>
        )}
      </div>
    </section>
  );
}
