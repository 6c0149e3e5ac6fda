import { Crown } from "lucide-react";
import { memo, type ReactElement, useEffect, useRef, useState } from "react";
import type { BattleView, UnitView } from "../view/battle-view.ts";
import { useControls } from "./controls.ts";
import { Emblem, HullBar, sideColour } from "./heraldry.tsx";

/** A longer order shows this many, around the active ship. */
const MOST_SHOWN = 40;

function stateOf(unit: UnitView, { round, active }: BattleView): string {
  if (unit.id === active) return "active";
  if (!unit.inPlay) return "out";
  if (unit.sitsOut) return "done";
  return round > 0 && unit.lastRound === round ? "done" : "waiting";
}

function Round({ phase, round }: Pick<BattleView, "phase" | "round">): ReactElement {
  if (phase !== "fighting") return <p className="round">{phase === "set-up" ? "Set-up" : "Initiative"}</p>;
  return (
    <p className="round" key={round}>
      Round <b>{round}</b>
    </p>
  );
}

export const TurnOrder = memo(
  ({ battle, selected }: { readonly battle: BattleView; readonly selected: string | null }) => {
    const controls = useControls();
    const [dragged, setDragged] = useState<string | null>(null);
    const list = useRef<HTMLOListElement>(null);
    const actors = battle.units.filter(({ actor }) => actor);
    const captains = new Map(
      battle.units.flatMap((unit) => (unit.aboard?.captain && !unit.beaten ? [[unit.aboard.ship, unit]] : [])),
    );
    // A captain shares its ship's place in the order, and so at epic scale does anyone aboard.
    const follows = ({ aboard, shown, beaten }: UnitView): boolean =>
      aboard !== null && (!shown || (aboard.captain && !beaten));
    const activePlace = actors.findIndex(({ id }) => id === battle.active);
    const first = Math.max(0, Math.min(activePlace - 5, actors.length - MOST_SHOWN));
    useEffect(() => {
      const frame = requestAnimationFrame(() =>
        list.current?.children[activePlace - first]?.scrollIntoView({ inline: "center", block: "nearest" }),
      );
      return () => cancelAnimationFrame(frame);
    }, [activePlace, first]);

    return (
      <section className="turn-order panel" aria-label="Turn order">
        <Round phase={battle.phase} round={battle.round} />
        <ol ref={list} start={first + 1}>
          {actors.slice(first, first + MOST_SHOWN).map((unit, index) => (
            <li
              key={unit.id}
              className={follows(unit) ? "follows" : undefined}
              draggable
              onDragStart={() => setDragged(unit.id)}
              onDragEnd={() => setDragged(null)}
              onDragOver={(event) => dragged && event.preventDefault()}
              onDrop={() =>
                dragged && dragged !== unit.id && controls.give({ do: "reorder", unit: dragged, to: first + index })
              }
            >
              <button
                type="button"
                className={stateOf(unit, battle)}
                style={sideColour(unit.look.livery)}
                aria-current={unit.id === battle.active}
                aria-pressed={unit.id === selected}
                aria-description={[unit.side, `${unit.hp} of ${unit.maxHp} hit points`, ...unit.badges]
                  .filter(Boolean)
                  .join(", ")}
                onClick={() => controls.find(unit.id)}
              >
                {unit.aboard?.captain ? <Crown className="emblem" aria-hidden /> : <Emblem livery={unit.look.livery} />}
                <span className="name">{unit.name}</span>
                <span className="initiative">{!follows(unit) && (captains.get(unit.id) ?? unit).initiative}</span>
                <HullBar unit={unit} />
              </button>
            </li>
          ))}
        </ol>
        {actors.length > MOST_SHOWN && <p className="more">of {actors.length}</p>}
      </section>
    );
  },
);
