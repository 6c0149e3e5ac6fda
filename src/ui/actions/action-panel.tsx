import { Check, RotateCw, X } from "lucide-react";
import type { ReactElement } from "react";
import { useOrderControls } from "../../controls/controls.ts";
import { isRefusal } from "../../rules/refusal.ts";
import type { Scene } from "../../rules/rulebook.ts";
import type { ActionDraft } from "../../view/actions/action-draft.ts";
import { actionTool, afterPicking } from "../../view/actions/action-tool.ts";
import { draftView, type DraftView } from "../../view/actions/draft-view.ts";
import { costInWords } from "../../view/panels/action-cards.ts";
import { Remarks } from "../turn/order-preview.tsx";
import { PromptBox } from "../turn/tool-prompt.tsx";
import { Button } from "../widgets/button.tsx";
import { focusInvalidField } from "../widgets/typed-field.tsx";
import { ActionChoices } from "./action-choices.tsx";
import "./action-panel.css";
import { CardText } from "./card-text.tsx";
import { scrollSideways } from "./scroll-sideways.ts";

const MOST_TARGETS_LISTED = 8;

interface PanelProps {
  readonly scene: Scene;
  readonly draft: ActionDraft;
  readonly byTouch: boolean;
}

function instruction({ card: { aiming } }: DraftView, picked: number, byTouch: boolean): string {
  const press = byTouch ? "Tap" : "Click";
  switch (aiming.pick) {
    case "targets":
      if (aiming.most === 1) return `${press} a target`;
      return `${press} ${aiming.repeats ? "a target for each" : "each target"}: ${picked} of ${aiming.most}`;
    case "square":
      return `${press} a square`;
    case "point":
      return `${press} to place it`;
    case "direction":
      return byTouch ? "Tap to point it" : "Point it, and click";
    case "nothing":
      return "";
  }
}

function Targets({ scene, draft, view }: Omit<PanelProps, "byTouch"> & { readonly view: DraftView }): ReactElement {
  const controls = useOrderControls();
  const { aiming } = view.card;
  const picked = draft.order.targets ?? [];
  const intended = view.targets.filter(({ id, isIntended }) => isIntended || picked.includes(id));
  const pick = (id: string): void => {
    const next = afterPicking(scene, draft, id);
    if (!("do" in next)) return controls.pickUpTool(actionTool(next));
    controls.putDownTool();
    controls.give(next);
  };
  const point = (pointed: string | undefined): void => controls.pickUpTool(actionTool({ ...draft, pointed }));
  return (
    <div className="action-targets" role="group" aria-label="Targets" onWheel={scrollSideways}>
      {(intended.length > 0 ? intended : view.targets).slice(0, MOST_TARGETS_LISTED).map(({ id, name, odds }) => {
        const times = picked.filter((each) => each === id).length;
        return (
          <Button
            key={id}
            className={id === view.pointed?.id ? "pointed" : ""}
            repeatable={(aiming.pick === "targets" && aiming.repeats) || undefined}
            aria-pressed={aiming.pick === "targets" && aiming.most > 1 ? times > 0 : undefined}
            onClick={({ currentTarget }) => focusInvalidField(currentTarget.closest("section")) || pick(id)}
            onPointerMove={({ pointerType }) => pointerType === "mouse" && id !== draft.pointed && point(id)}
          >
            <span className="name">{name}</span> {times > 1 && <b>×{times}</b>} <small>{odds}</small>
          </Button>
        );
      })}
    </div>
  );
}

/** The action in hand: what may be chosen about it, what it would do, and the buttons that finish it. */
export default function ActionPanel({ scene, draft, byTouch }: PanelProps): ReactElement {
  const controls = useOrderControls();
  const view = draftView(scene, draft);
  if (!view) return <PromptBox title={`${draft.order.action} can no longer be used`} />;
  const { card, action, user, preview, pointed, sparing } = view;
  const change = (changes: Partial<ActionDraft["order"]>): void =>
    controls.pickUpTool(actionTool({ ...draft, order: { ...draft.order, ...changes } }));
  const picked = draft.order.targets?.length ?? 0;
  // Among several targets, one that has not been picked shows its own odds while it is pointed at.
  const shown = pointed && !draft.order.targets?.includes(pointed.id) ? pointed.preview : preview;
  const turns =
    card.aiming.pick === "point" &&
    action.area?.shape !== "sphere" &&
    (action.area?.shape !== "cube" || action.area.current);
  const verb =
    card.level !== null && !card.isAgain
      ? "Cast"
      : view.isOrder
        ? "Give the order"
        : action.attack === undefined
          ? "Use"
          : "Attack";
  return (
    <section className={`action-panel panel ${view.isOrder ? "order" : ""}`} aria-label={card.name}>
      <header>
        <h3>
          {user.id !== scene.battle.active && `${user.name}: `}
          {card.name} <small>{costInWords(card)}</small>
        </h3>
        {/* An order's odds say all that its text does. */}
        <CardText card={view.isOrder ? { ...card, text: "" } : card} />
      </header>
      <div className="action-odds">
        {isRefusal(shown) ? <p className="danger">{shown.refused}</p> : <Remarks remarks={shown.remarks} />}
      </div>
      <ActionChoices view={view} chosen={draft.order} onChange={change} />
      {view.targets.length > 0 && <Targets scene={scene} draft={draft} view={view} />}
      {sparing.length > 0 && (
        <div className="action-targets quiet" role="group" aria-label="Spare" onWheel={scrollSideways}>
          <small>Spare</small>
          {sparing.map(({ id, name, isSpared, toggled }) => (
            <Button key={id} aria-pressed={isSpared} onClick={() => change({ spare: [...toggled] })}>
              <span className="name">{name}</span>
            </Button>
          ))}
        </div>
      )}
      <footer className="buttons">
        <p className="muted">{!card.refusal && instruction(view, picked, byTouch)}</p>
        {picked > 0 && <Button onClick={() => change({ targets: undefined })}>Clear</Button>}
        {!!turns && (
          <Button repeatable icon={RotateCw} hotkey="R" onClick={() => controls.rotateTool("starboard")}>
            Turn
          </Button>
        )}
        <Button icon={X} hotkey="Esc" onClick={() => controls.escape()}>
          Cancel
        </Button>
        <Button
          className="primary"
          icon={Check}
          hotkey="Enter"
          disabledReason={isRefusal(preview) ? preview.refused : null}
          onClick={({ currentTarget }) => focusInvalidField(currentTarget.closest("section")) || controls.confirm()}
        >
          {verb}
        </Button>
      </footer>
    </section>
  );
}
