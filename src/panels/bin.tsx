import { ArchiveRestore } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "./button.tsx";
import "./styles/library.css";

export const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** A battle or a vehicle that has been deleted. */
export interface Binned {
  readonly id: string;
  readonly name: string;
  readonly standing?: string;
  readonly at: number;
}

interface BinProps {
  readonly items: readonly Binned[];
  onRestore(this: void, id: string): void;
  onEmpty(this: void): void;
}

export function Bin({ items, onRestore, onEmpty }: BinProps): ReactElement {
  return (
    <section className="bin" aria-label="Bin">
      <ul>
        {items.map(({ id, name, standing, at }) => (
          <li key={id}>
            <b className="name">{name}</b>
            <small>
              {standing ? `${standing}, deleted` : "Deleted"} {WHEN.format(at)}
            </small>
            <Button icon={ArchiveRestore} aria-label={`Restore ${name}`} onClick={() => onRestore(id)}>
              Restore
            </Button>
          </li>
        ))}
      </ul>
      <Button className="danger" tip="This cannot be undone" onClick={onEmpty}>
        Empty the bin
      </Button>
    </section>
  );
}
