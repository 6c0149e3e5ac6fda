import { type ReactElement, useState } from "react";
import type { Battle } from "../../battle/battle.ts";
import { MAIN_COLOURS } from "../../battle/colour-names.ts";
import { sideColoursOf } from "../../battle/side-colours.ts";
import { capitalised } from "../../rules/words.ts";
import { liveriesOf } from "../../view/units/liveries.ts";
import { Button } from "./button.tsx";
import { Emblem } from "./unit-graphics.tsx";

export interface SideChoice {
  /** Each side on offer, with its livery. */
  readonly sides: ReadonlyMap<string, number>;
  readonly side: string | null;
  readonly livery: number | null;
  /** False while the side is only a guess. */
  readonly chosen: boolean;
  choose(this: void, side: string): void;
}

/** The side that a new unit joins. It is guessed once, and after that only the GM changes it. */
export function useSide(battle: Battle): SideChoice {
  const [present, given] = [liveriesOf(battle), sideColoursOf(battle)];
  const unworn = MAIN_COLOURS.flatMap((name, livery) =>
    present.has(name) || given.some(({ side, colour }) => (colour === name) !== (side === name))
      ? []
      : [[name, livery] as const],
  );
  const sides = new Map([...present, ...unworn].sort(([, a], [, b]) => a - b));
  // A fight needs two sides, so the second ship is offered to the other one.
  // After that, whatever is added is more likely to be the party's enemy than its friend.

  const party = battle.units.find(
    ({ memberId, libraryId, design }) => memberId ?? (libraryId && design.type === "creatures/character"),
  );
  const guess = present.size < 2 ? unworn[0]?.[0] : [...present.keys()].find((name) => name !== party?.side);

  const [firstGuess] = useState(guess);
  const [picked, choose] = useState<string>();
  const side = [picked, firstGuess, guess].find((each) => each !== undefined && sides.has(each)) ?? null;
  return { sides, side, livery: sides.get(side ?? "") ?? null, chosen: picked !== undefined, choose };
}

export function SideButtons({ sides, side, choose }: SideChoice): ReactElement {
  return (
    <div className="segments quiet" role="group" aria-label="Side">
      {[...sides].map(([name, livery]) => (
        <Button key={name} aria-pressed={name === side} onClick={() => choose(name)}>
          <Emblem livery={livery} /> {capitalised(name)}
        </Button>
      ))}
    </div>
  );
}
