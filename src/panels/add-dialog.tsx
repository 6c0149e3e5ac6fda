import { type ReactElement, useMemo, useState } from "react";
import { LIVERIES } from "../art/liveries.ts";
import type { Scene } from "../rules/rulebook.ts";
import { capitalised, counted } from "../rules/words.ts";
import { liveriesOf } from "../view/battle-view.ts";
import { paletteOf } from "../view/palette.ts";
import { Button } from "./button.tsx";
import { useControls } from "./controls.ts";
import { Dialog } from "./dialog.tsx";
import { Emblem, ShipPicture } from "./heraldry.tsx";

export function AddDialog({ scene }: { readonly scene: Scene }): ReactElement {
  const controls = useControls();
  const present = liveriesOf(scene.battle.units.map(({ side }) => side));
  const unworn = LIVERIES.flatMap(({ name }, livery) =>
    [...present.values()].includes(livery) ? [] : [[name, livery] as const],
  );
  const sides = new Map([...present, ...unworn].sort(([, a], [, b]) => a - b));
  // A fight needs two sides, so the second ship is offered to the other one.
  const [side, setSide] = useState(present.size === 1 ? unworn[0]?.[0] : sides.keys().next().value);
  const palette = useMemo(() => paletteOf(scene), [scene]);
  const livery = sides.get(side ?? "") ?? null;
  return (
    <Dialog className="add" title="Add to the battle" onClose={() => controls.showDialog(null)}>
      <div className="segments quiet" role="group" aria-label="Side">
        {[...sides].map(([name, own]) => (
          <Button key={name} aria-pressed={name === side} onClick={() => setSide(name)}>
            <Emblem livery={own} /> {capitalised(name)}
          </Button>
        ))}
      </div>
      {palette.map(({ book, items }) => (
        <section key={book}>
          <h3>{book}</h3>
          <ul className="cards">
            {items.map(({ type, name, summary, actor, look }) => (
              <li key={type}>
                <button
                  type="button"
                  title={summary}
                  onClick={() => controls.pickUp(type, actor ? (side ?? null) : null)}
                >
                  <ShipPicture look={actor ? { ...look, livery } : look} />
                  <b>{name}</b>
                  <small>
                    {look.length} × {look.beam} ft
                    {look.weapons.length > 0 && ` · ${counted(look.weapons.length, "weapon")}`}
                  </small>
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </Dialog>
  );
}
