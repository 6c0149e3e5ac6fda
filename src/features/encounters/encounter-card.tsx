import { type ReactElement, useEffect, useRef } from "react";
import type { TunedEncounter } from "../../ai/encounters/tuned-encounter.ts";
import { lengthInWords, marginInWords } from "../../ai/simulation/odds-text.ts";
import type { Battle } from "../../battle/battle.ts";
import type { Unit } from "../../battle/unit.ts";
import { coinsInWords } from "../../company/journal.ts";
import { BOOKS } from "../../rulebooks/registry.ts";
import { officeOf, ordersOn } from "../../rules/crew/offices.ts";
import { groupBy } from "../../rules/group-by.ts";
import { bookOf } from "../../rules/rulebook.ts";
import { counted, joinWithAnd, onlyStrings, percent } from "../../rules/words.ts";
import { queueThumbnail } from "../library/thumbnail-queue.ts";

const MAX_FALLS = 6;
/** With fewer fights than this a percentage would seem surer than it is, and could belie the chance to win. */
const FIGHTS_FOR_PERCENT = 20;

function MapPicture({ battle }: { readonly battle: Battle }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const showing = new AbortController();
    queueThumbnail(() => battle, showing.signal, "own").then(
      (picture) => frame.current?.replaceChildren(picture),
      // The card does as well without its picture.
      () => undefined,
    );
    return () => showing.abort();
  }, [battle]);
  return <div className="encounter-map" ref={frame} role="img" aria-label="The map, with both sides in their places" />;
}

function figuresOf(unit: Unit): string {
  const { design, name, hp, tempHp, crew } = unit;
  return onlyStrings([
    !name.startsWith(design.name) && design.name.toLowerCase(),
    officeOf(unit) === "captain" && "in command",
    `${(hp ?? 0) + tempHp} HP`,
    crew > 0 && counted(crew, "hireling"),
    ...ordersOn(unit).map((order) => order.name.toLowerCase()),
  ]).join(", ");
}

/** Units that are alike share a line. */
function EnemyList({ units }: { readonly units: readonly Unit[] }): ReactElement {
  const groups = groupBy(units, (unit) => unit.squadron ?? figuresOf(unit));
  return (
    <ul>
      {[...groups].map(
        ([key, [first, ...others]]) =>
          first && (
            <li key={key}>
              <b>
                {first.squadron
                  ? `${others.length + 1} ${first.squadron}`
                  : joinWithAnd([first, ...others].map(({ name }) => name))}
              </b>{" "}
              <small>{others.length > 0 ? `each: ${figuresOf(first)}` : figuresOf(first)}</small>
            </li>
          ),
      )}
    </ul>
  );
}

function Fall({
  who,
  what,
  figure,
  share,
}: Record<"who" | "what" | "figure", string> & { readonly share: number }): ReactElement {
  return (
    <li>
      <span className="name">
        {who} <small>{what}</small>
      </span>
      <b>{figure}</b>
      <span className="encounter-bar" aria-hidden>
        <span style={{ width: `${100 * share}%` }} />
      </span>
    </li>
  );
}

function Falls({ falls, fallsOutOf, hands: { lost, outOf } }: TunedEncounter): ReactElement {
  if (falls.length === 0 && lost === 0) return <p>Nobody fell in any trial.</p>;
  return (
    <ul className="encounter-falls">
      {falls.slice(0, MAX_FALLS).map(({ unit, chance }) => (
        <Fall
          key={unit.id}
          who={unit.name}
          what={bookOf({ books: BOOKS }, unit).ship ? "is lost" : "drops to 0 HP"}
          figure={
            fallsOutOf < FIGHTS_FOR_PERCENT ? `${Math.round(chance * fallsOutOf)} in ${fallsOutOf}` : percent(chance)
          }
          share={chance}
        />
      ))}
      {falls.length > MAX_FALLS && <li className="muted">And {falls.length - MAX_FALLS} more, less often.</li>}
      {lost > 0 && <Fall who="Hirelings" what="on average" figure={`${lost} of ${outOf}`} share={lost / outOf} />}
    </ul>
  );
}

function lootInWords({ coins, goods }: NonNullable<Battle["loot"]>): string {
  const lots = goods.map(
    ({ name, quantity, worth }) => `${name} × ${quantity}, worth ${coinsInWords(quantity * worth)}`,
  );
  return `${onlyStrings([coins > 0 && coinsInWords(coins), ...lots]).join(". ")}.`;
}

export function EncounterCard({ result }: { readonly result: TunedEncounter }): ReactElement {
  const { battle, enemySide, opening, task, chance, fights, rounds, shortfall } = result;
  return (
    <article className="encounter-card" aria-label={battle.name} data-fights={fights}>
      <MapPicture battle={battle} />
      <section className="encounter-story">
        <h3>{battle.name}</h3>
        <blockquote>{opening}</blockquote>
        <p>
          <b>Goal:</b> {task}
        </p>
      </section>
      {shortfall && (
        <p className="danger encounter-shortfall" role="alert">
          {shortfall}
        </p>
      )}
      <section>
        <h4>Odds</h4>
        <p className="encounter-chance">
          <b>{percent(chance)}</b> to win <span className="muted">{marginInWords(result)}</span>
        </p>
        <p>{lengthInWords(rounds)}</p>
        <small>From {counted(fights, "trial")}, with the computer playing your side too.</small>
      </section>
      <section>
        <h4>Who may fall</h4>
        <Falls {...result} />
      </section>
      <section>
        <h4>The enemy</h4>
        <EnemyList units={battle.units.filter(({ side }) => side === enemySide)} />
        {battle.loot && (
          <p className="encounter-loot">
            <b>Loot:</b> <small>{lootInWords(battle.loot)} The beaten may carry more.</small>
          </p>
        )}
      </section>
    </article>
  );
}
