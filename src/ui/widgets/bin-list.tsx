import { ArchiveRestore } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "./button.tsx";
import "./bin-list.css";

export const DATE_AND_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** A battle or a vehicle that has been deleted. */
export interface BinnedItem {
  readonly id: string;
  readonly name: string;
  readonly standing?: string;
  readonly at: number;
}

interface BinListProps {
  readonly items: readonly BinnedItem[];
  onRestore(this: void, id: string): void;
  onEmpty(this: void): void;
}

export function BinList({ items, onRestore, onEmpty }: BinListProps): ReactElement {
  return (
    <section className="bin" aria-label="Bin">
      <ul>
        {items.map(({ id, name, standing, at }) => (
          <li key={id}>
            <b className="name">{name}</b>
            <small>
              {standing ? `${standing}, deleted` : "Deleted"} {DATE_AND_TIME.format(at)}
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
