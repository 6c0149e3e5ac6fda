import { Flame, Hourglass, Lightbulb, Play } from "lucide-react";
import { lazy, type ReactElement, type ReactNode, Suspense } from "react";
import { useControls, useOrderButton, useOrderControls } from "../../controls/controls.ts";
import type { UnitView } from "../../view/battle-view.ts";
import type { TurnView } from "../../view/panels/turn-view.ts";
import type { Screen } from "../../view/screen.ts";
import { CaptainsRole, RoleButtons } from "../sidebar/crew-roles.tsx";
import { Button } from "../widgets/button.tsx";
import { FactList } from "../widgets/fact-list.tsx";
import { Emblem, sideColour } from "../widgets/unit-graphics.tsx";
import { Guns } from "./guns.tsx";
import { SquadronOrders } from "./squadron-orders.tsx";

const ActionBar = lazy(() => import("../actions/action-bar.tsx"));
const GroupOrders = lazy(() => import("./group-orders.tsx"));

interface HelmProps {
  readonly screen: Screen;
  readonly unit: UnitView;
  readonly turn: TurnView;
  readonly choice: string | null;
  /** On a player's own screen, the words for their station. The GM's controls are then left out. */
  readonly post?: string;
  /** The ship that it commands, on a captain's turn. */
  readonly commands?: string;
  /** The buttons that close the turn. */
  readonly children: ReactNode;
}

function AreaButton({ turn: { holdsFire } }: Pick<HelmProps, "turn">): ReactElement {
  const controls = useControls();
  return (
    <Button
      icon={Flame}
      tip="Use its action on an area effect that is not among its cards."
      disabledReason={holdsFire}
      onClick={() => holdsFire ?? controls.showDialog("cast")}
    >
      Area
    </Button>
  );
}

function Actions({
  turn,
  choice,
  post,
  children,
}: Pick<HelmProps, "turn" | "choice" | "post" | "children">): ReactElement {
  const controls = useOrderControls();
  const orderButton = useOrderButton();
  return (
    <div className="helm-row">
      <div className="segments" role="group" aria-label="Action">
        {turn.choices.map(({ id, label, hint, refusal, instant, orders }, index) => (
          <Button
            key={id}
            tip={hint}
            disabledReason={refusal}
            hotkey={index < 9 ? String(index + 1) : undefined}
            aria-pressed={instant ? undefined : id === choice}
            onClick={() => controls.choose(id)}
            {...(instant && !refusal && orders[0] && orderButton(orders[0].order))}
          >
            {label}
          </Button>
        ))}
        {turn.creature && !post && <AreaButton turn={turn} />}
      </div>
      <div
        className="segments quiet"
        role="group"
        aria-label={turn.creature ? "Place aboard" : "Propulsion and anchor"}
      >
        {turn.switches
          .filter(({ shot }) => !shot)
          .map(({ label, hint, on, order, refusal }) => (
            <Button
              key={label}
              tip={hint}
              aria-pressed={on}
              disabledReason={on ? null : refusal}
              onClick={() => !(on && refusal) && controls.give(order)}
            >
              {label}
            </Button>
          ))}
      </div>
      {children}
    </div>
  );
}

export function EndTurn({ turn, choice }: Pick<HelmProps, "turn" | "choice">): ReactElement {
  const orderButton = useOrderButton();
  const boards = turn.choices.some(({ orders, refusal }) => !refusal && orders[0]?.order.do === "board");
  const spent = (turn.creature ? turn.holdsFire !== null : choice === null) && turn.aims.length === 0 && !boards;
  return (
    <Button
      className={`end-turn ${spent ? "primary" : ""}`}
      icon={Hourglass}
      hotkey="E"
      {...orderButton({ do: "end" })}
    >
      End turn
    </Button>
  );
}

export function AiButtons({ unit }: Pick<HelmProps, "unit">): ReactElement {
  const controls = useControls();
  return (
    <div className="helm-assist">
      <Button icon={Lightbulb} tip="Suggest an order" hotkey="H" onClick={() => void controls.suggest()} />
      {unit.stance && (
        <Button
          className="primary"
          icon={Play}
          tip="Let the computer go on"
          hotkey="Space"
          onClick={() => controls.runOrPause()}
        />
      )}
    </div>
  );
}

export function Helm({ screen, unit, turn, choice, post, commands, children }: HelmProps): ReactElement {
  const { crewMember, marks, weaponChoice } = screen;
  const armed = !post || turn.guns.length + turn.aims.length > 0 || marks.some(({ rams }) => rams);
  const roles = crewMember && <RoleButtons hand={crewMember} rolesOnly={!!post} />;
  return (
    <section className="helm panel" aria-label="Helm" style={sideColour(unit.look.livery)}>
      <div className="helm-ship">
        <h2>
          <Emblem livery={unit.look.livery} /> <span className="name">{unit.name}</span>
        </h2>
        {post ? (
          <p className="post" role="alert">
            {post}
          </p>
        ) : (
          turn.captain && <CaptainsRole captain={turn.captain} />
        )}
        {commands && <small className="muted">In command of {commands}</small>}
        {turn.banked && <small className="muted">{turn.banked}</small>}
        <FactList className="vitals" facts={turn.vitals.slice(0, 3)} />
      </div>
      <div className="helm-orders">
        {unit.squadron !== null && !post && (
          <Suspense>{turn.creature ? <GroupOrders name={unit.squadron} /> : <SquadronOrders unit={unit} />}</Suspense>
        )}
        {turn.creature && (
          <Suspense>
            <ActionBar screen={screen} />
          </Suspense>
        )}
        <Actions turn={turn} choice={choice} post={post}>
          {post && roles}
        </Actions>
        {armed && (
          <Guns turn={turn} weaponChoice={weaponChoice} marks={marks}>
            {post ? null : roles}
          </Guns>
        )}
      </div>
      {children}
    </section>
  );
}
