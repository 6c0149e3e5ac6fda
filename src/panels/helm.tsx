import { Crosshair, Hourglass } from "lucide-react";
import { type ComponentProps, memo, type ReactElement } from "react";
import type { UnitOrder } from "../rules/orders.ts";
import { capitalised, percent } from "../rules/words.ts";
import type { UnitView } from "../view/battle-view.ts";
import type { Desk } from "../view/screen.ts";
import type { TurnView } from "../view/turn-view.ts";
import { Button } from "./button.tsx";
import { useControls } from "./controls.ts";
import { Facts } from "./facts.tsx";
import { Emblem, sideColour } from "./heraldry.tsx";

const MOST_TARGET_BUTTONS = 2;

interface HelmProps {
  readonly unit: UnitView;
  readonly turn: TurnView;
  readonly choice: string | null;
  readonly gun: Desk["gun"];
}

/** Previews an order for as long as the mouse is on its button. */
function usePreviewing(): (
  order: UnitOrder | null,
) => Pick<ComponentProps<"button">, "onPointerEnter" | "onPointerLeave"> {
  const controls = useControls();
  return (order) => ({
    onPointerEnter: ({ pointerType }) => pointerType === "mouse" && controls.preview(order),
    onPointerLeave: ({ pointerType }) => pointerType === "mouse" && controls.preview(null),
  });
}

function Actions({ turn, choice }: Pick<HelmProps, "turn" | "choice">): ReactElement {
  const controls = useControls();
  return (
    <div className="helm-row">
      <div className="segments" role="group" aria-label="Action">
        {turn.choices.map(({ id, label, hint, refusal }, index) => (
          <Button
            key={id}
            tip={hint}
            barred={refusal}
            hotkey={String(index + 1)}
            aria-pressed={id === choice}
            onClick={() => controls.choose(id)}
          >
            {label}
          </Button>
        ))}
      </div>
      <div className="segments quiet" role="group" aria-label="Propulsion and anchor">
        {turn.switches.map(({ label, on, order, refusal }) => (
          <Button key={label} aria-pressed={on} barred={on ? null : refusal} onClick={() => controls.give(order)}>
            {label}
          </Button>
        ))}
      </div>
    </div>
  );
}

function Guns({ turn, gun }: Pick<HelmProps, "turn" | "gun">): ReactElement {
  const controls = useControls();
  const previewing = usePreviewing();
  const { guns, aims, holdsFire } = turn;
  const silence =
    holdsFire ?? (guns.length === 0 ? "No weapons" : guns.some(({ ready }) => ready) ? "Nothing bears" : "Reloading");
  const mixed = new Set(guns.map(({ kind }) => kind)).size > 1;
  return (
    <div className="helm-row">
      <div className="guns" role="group" aria-label="Weapons">
        {guns.map(({ arc, kind, count, ready }) => {
          const picked = gun?.arc === arc && gun.weapon === kind;
          return (
            <Button
              key={`${arc} ${kind}`}
              className={ready ? "" : "spent"}
              tip={`${ready} of ${count} ${kind}s ready. ${picked ? "Go back to whole broadsides" : "Pick to fire them one at a time"}`}
              aria-pressed={picked}
              onClick={() => controls.take({ gun: picked ? null : { arc, weapon: kind } })}
            >
              <span className={`pip ${mixed ? kind : ""}`} aria-hidden />
              {arc === "all" ? "Swivel" : capitalised(arc)} <b>{ready}</b>
            </Button>
          );
        })}
      </div>
      <div className="targets" role="group" aria-label="Targets">
        {aims.slice(0, MOST_TARGET_BUTTONS).map(({ target, name, order, hit, damage }) => (
          <Button
            key={target}
            className="fire"
            icon={Crosshair}
            aria-label={`Fire at ${name}`}
            onClick={() => controls.give(order)}
            {...previewing(order)}
          >
            <span className="name">{name}</span>
            <small>
              {percent(hit)} · {Math.round(damage)}
            </small>
          </Button>
        ))}
        {aims.length === 0 && <p className="muted">{silence}</p>}
      </div>
    </div>
  );
}

export const Helm = memo(({ unit, turn, choice, gun }: HelmProps) => {
  const controls = useControls();
  const previewing = usePreviewing();
  const spent = !turn.forced && turn.aims.length === 0;
  return (
    <section className="helm panel" aria-label="Helm" style={sideColour(unit.look.livery)}>
      <div className="helm-ship">
        <h2>
          <Emblem livery={unit.look.livery} /> <span className="name">{unit.name}</span>
        </h2>
        <Facts className="vitals" facts={turn.vitals.slice(0, 3)} />
      </div>
      <div className="helm-orders">
        <Actions turn={turn} choice={choice} />
        <Guns turn={turn} gun={gun} />
      </div>
      <Button
        className={`end-turn ${spent ? "primary" : ""}`}
        icon={Hourglass}
        hotkey="E"
        onClick={() => controls.give({ do: "end" })}
        {...previewing(turn.forced)}
      >
        End turn
      </Button>
    </section>
  );
});
