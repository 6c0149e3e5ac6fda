import { type KeyboardEvent, type ReactElement, useState } from "react";
import { isTouch } from "../../browser/last-input.ts";
import { type CardGroup, matchesSearch, withEachCardOnce } from "../../view/actions/card-groups.ts";
import { type ActionCard, costInWords } from "../../view/panels/action-cards.ts";
import { Button } from "../widgets/button.tsx";
import { CardText } from "./card-text.tsx";
import { Pips } from "./pips.tsx";
import { scrollSideways } from "./scroll-sideways.ts";

/** With more cards than this, the strip has tabs and a search. */
const FEW_CARDS = 7;
/** A narrow screen shows up to so many cards at once, by their names alone, and then needs no tabs. */
const MOST_CARDS_AT_ONCE = 18;

interface CardStripProps {
  readonly groups: readonly CardGroup[];
  readonly label?: string;
  readonly children?: ReactElement;
  onTake(this: void, card: ActionCard): void;
}

function cardButtonsIn(bar: Element): HTMLElement[] {
  return [...bar.querySelectorAll<HTMLElement>(".action-card")];
}

/** The arrow keys go from card to card, and from the search to its first match. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const { key, target, currentTarget } = event;
  const cards = cardButtonsIn(currentTarget);
  const index = cards.findIndex((card) => card === target);
  const by = index < 0 ? { ArrowDown: 1 }[key] : { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 }[key];
  if (!by) return;
  event.preventDefault();
  event.stopPropagation();
  cards.at((index + by) % cards.length)?.focus();
}

function GroupName({ group: { label, slots } }: { readonly group: CardGroup }): ReactElement {
  return (
    <>
      {label} {slots && <Pips {...slots} label="slots left" />}
    </>
  );
}

/** A creature's actions and spells in one line that scrolls, or on a phone in several. `children` stands before it. */
export function CardStrip({
  groups,
  label: stripLabel = "Actions and spells",
  children,
  onTake,
}: CardStripProps): ReactElement {
  const [tab, setTab] = useState<string | null>(null);
  const [query, setQuery] = useState("");
  const [lookedAt, lookAt] = useState<string | null>(null);
  const count = new Set(groups.flatMap(({ cards }) => cards)).size;
  const hasMany = count > FEW_CARDS;
  const shown = withEachCardOnce(groups.filter(({ label }) => query.trim() !== "" || (tab ?? label) === label))
    .map((group) => ({ ...group, cards: group.cards.filter((card) => matchesSearch(card, query)) }))
    .filter(({ cards, slots }) => cards.length > 0 || (slots && !query));
  const cards = shown.flatMap((group) => group.cards);
  const detailed = cards.find(({ name }) => name === lookedAt);
  const take = (card: ActionCard | undefined): void => {
    if (!card) return;
    lookAt(null);
    setQuery("");
    onTake(card);
  };
  const cardButton = (card: ActionCard): ReactElement => (
    <button
      key={card.name}
      type="button"
      className={`action-card cost-${card.cost}`}
      aria-label={card.name}
      aria-description={card.refusal ?? `${costInWords(card)}. ${card.summary}`}
      aria-disabled={card.refusal ? true : undefined}
      onClick={() => take(card)}
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && lookAt(card.name)}
      onPointerLeave={() => lookAt(null)}
      onFocus={() => isTouch() || lookAt(card.name)}
      onBlur={() => lookAt(null)}
    >
      <span>
        <span className="name">{card.name}</span> {card.uses && <Pips {...card.uses} />}
      </span>
      <small>{card.brief}</small>
    </button>
  );
  return (
    <div className={`action-bar ${count > MOST_CARDS_AT_ONCE ? "crowded" : ""}`} onKeyDown={moveFocus}>
      {children}
      {hasMany && (
        <div className="card-tabs quiet" role="group" aria-label="Kinds of action">
          <input
            type="search"
            aria-label="Find an action or a spell"
            aria-keyshortcuts="Q"
            placeholder="Find…"
            value={query}
            onChange={({ target }) => setQuery(target.value)}
            onKeyDown={({ key, currentTarget }) => {
              if (key !== "Enter") return;
              currentTarget.blur();
              take(cards[0]);
            }}
          />
          {groups.map((group) => (
            <Button
              key={group.label}
              aria-pressed={group.label === tab}
              onClick={() => setTab(group.label === tab ? null : group.label)}
            >
              <GroupName group={group} />
            </Button>
          ))}
        </div>
      )}
      <div key={tab} className="card-strip" role="group" aria-label={stripLabel} onWheel={scrollSideways}>
        {shown.flatMap((group) => {
          const buttons = group.cards.map(cardButton);
          if (group.level === null) return buttons;
          // A level's name stays with its first card where the cards wrap.
          return [
            <span key={group.level} className="group-start">
              <small className="group-name">
                <GroupName group={group} />
              </small>
              {buttons[0]}
            </span>,
            ...buttons.slice(1),
          ];
        })}
        {cards.length === 0 && (
          <p className="muted">
            {query ? "Nothing matches." : tab ? "These slots are for lower spells." : "It has no attacks."}
          </p>
        )}
      </div>
      {detailed && (
        <div className="card-details panel" role="tooltip">
          <h3>
            {detailed.name} <small>{costInWords(detailed)}</small>
          </h3>
          <CardText card={detailed} />
          {detailed.refusal && <p className="danger">{detailed.refusal}</p>}
        </div>
      )}
    </div>
  );
}
