import { type ReactElement, useState } from "react";
import type { Unit } from "../../../battle/unit.ts";
import { useOrderControls } from "../../../controls/controls.ts";
import { concentrationOf } from "../../../rules/effects/bearing.ts";
import { bookOf, type Scene } from "../../../rules/rulebook.ts";
import { capitalised } from "../../../rules/words.ts";
import { EffectList } from "../../../ui/actions/effect-list.tsx";
import { DeathSaves } from "../../../ui/actions/pips.tsx";
import { DiceRollerForm } from "../../../ui/dice/dice-roller.tsx";
import { Button } from "../../../ui/widgets/button.tsx";
import { FactList } from "../../../ui/widgets/fact-list.tsx";
import type { ClientControls } from "../player/client-state.ts";
import type { OwnSeat } from "../protocol/messages.ts";
import "./own-sheet.css";
import { SheetActions } from "./sheet-actions.tsx";
import { SheetOptions } from "./sheet-options.tsx";
import { SheetRolls } from "./sheet-rolls.tsx";

// The parts of a player's own sheet, which a phone opens over the map and a laptop keeps beside it.

const PAGES = ["Actions", "Rolls", "Dice", "Options"] as const;

export function Condition({ scene, unit }: { readonly scene: Scene; readonly unit: Unit }): ReactElement {
  const orders = useOrderControls();
  const book = bookOf(scene, unit);
  const concentration = concentrationOf(unit);
  const speed = book.sheet(scene, unit).statBlock.find(([label]) => label === "Speed")?.[1] ?? "";
  return (
    <>
      <FactList
        className="vitals"
        facts={[
          ["HP", `${unit.hp} / ${book.maxHp(unit, scene.battle.settings)}`],
          ["Temp HP", String(unit.tempHp)],
          ["AC", String(book.armour(unit))],
          ["Speed", speed.replace(/;.*/, "")],
        ]}
      />
      {unit.deathSaves && <DeathSaves {...unit.deathSaves} />}
      {unit.conditions.length > 0 && (
        <p className="segments">
          {unit.conditions.map((condition) => (
            <span key={condition} className="badge">
              {capitalised(condition)}
            </span>
          ))}
        </p>
      )}
      <EffectList scene={scene} unit={unit} />
      {concentration && (
        <Button onClick={() => orders.give({ do: "end-effect", unit: unit.id, name: concentration.name })}>
          <span className="name">Stop concentrating on {concentration.name}</span>
        </Button>
      )}
    </>
  );
}

interface PageButtonsProps<Page> {
  readonly pages: readonly Page[];
  readonly page: Page;
  onChange(this: void, page: NoInfer<Page>): void;
}

export function PageButtons<Page extends string>({ pages, page, onChange }: PageButtonsProps<Page>): ReactElement {
  return (
    <div className="own-sheet-pages quiet" role="group" aria-label="Pages">
      {pages.map((each) => (
        <Button
          key={each}
          aria-pressed={each === page}
          hotkey={each === "Dice" ? "K" : undefined}
          onClick={() => onChange(each)}
        >
          {each}
        </Button>
      ))}
    </div>
  );
}

export function OwnDice({ unit }: { readonly unit: Unit }): ReactElement {
  const orders = useOrderControls();
  return <DiceRollerForm who={unit.id} canHide onRoll={(order) => orders.give(order)} />;
}

interface CharacterPagesProps {
  readonly scene: Scene;
  readonly unit: Unit;
  readonly seat: OwnSeat;
  readonly controls: ClientControls;
  /** The player goes on to the map. */
  onDone(this: void): void;
}

export function CharacterPages({ scene, unit, seat, controls, onDone }: CharacterPagesProps): ReactElement {
  const [page, setPage] = useState<(typeof PAGES)[number]>("Actions");
  return (
    <>
      <PageButtons pages={PAGES} page={page} onChange={setPage} />
      {page === "Actions" && <SheetActions scene={scene} unit={unit} onTake={onDone} />}
      {page === "Rolls" && <SheetRolls scene={scene} unit={unit} />}
      {page === "Dice" && <OwnDice unit={unit} />}
      {page === "Options" && (
        <SheetOptions scene={scene} unit={unit} seat={seat} controls={controls} onLeave={onDone} />
      )}
    </>
  );
}
