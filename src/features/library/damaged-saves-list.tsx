import { LifeBuoy } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "../../ui/widgets/button.tsx";
import type { LibraryActions, SaveDamage } from "./library-state.ts";

interface DamagedProps {
  readonly damagedSaves: readonly SaveDamage[];
  readonly library: LibraryActions;
}

export function DamagedSavesList({ damagedSaves, library }: DamagedProps): ReactElement {
  return (
    <section className="bin damaged" aria-label="Damaged saves">
      <h4>Damaged saves</h4>
      <ul>
        {damagedSaves.map(({ key, name, words }) => (
          <li key={key}>
            <p>
              <b>{name}</b> <small>{words}</small>
            </p>
            <Button icon={LifeBuoy} tip="Makes a copy of all that can be read" onClick={() => library.recover(key)}>
              Recover
            </Button>
            <Button onClick={() => library.dismiss(key)}>Stop listing it</Button>
          </li>
        ))}
      </ul>
    </section>
  );
}
