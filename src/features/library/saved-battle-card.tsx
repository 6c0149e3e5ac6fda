import { Copy, History, Pencil, Trash2 } from "lucide-react";
import { type ReactElement, useEffect, useRef, useState } from "react";
import { MAX_NAME_LENGTH } from "../../rules/limits.ts";
import { DATE_AND_TIME } from "../../ui/widgets/bin-list.tsx";
import { Button } from "../../ui/widgets/button.tsx";
import type { LibraryActions, StoredBattle } from "./library-state.ts";

interface CardProps {
  readonly battle: StoredBattle;
  readonly open: boolean;
  readonly library: LibraryActions;
  onVersions(this: void): void;
  onDelete(this: void): void;
}

function Thumbnail({ battle, library }: Pick<CardProps, "battle" | "library">): ReactElement {
  const [picture, setPicture] = useState<string | null>(null);
  const { id, stamp } = battle;
  useEffect(() => {
    const showing = new AbortController();
    const address = library.thumbnail({ id, stamp }, showing.signal).then((blob) => blob && URL.createObjectURL(blob));
    void address.then((made) => showing.signal.aborted || setPicture(made));
    return () => {
      showing.abort();
      void address.then((spent) => spent && URL.revokeObjectURL(spent));
    };
  }, [library, id, stamp]);
  return <span className="frame">{picture && <img src={picture} alt="" />}</span>;
}

function NameField({ name, onDone }: { readonly name: string; onDone(this: void, name: string): void }): ReactElement {
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  return (
    <input
      ref={field}
      aria-label="Name"
      defaultValue={name}
      maxLength={MAX_NAME_LENGTH}
      onBlur={({ target }) => onDone(target.value.trim() || name)}
      onKeyDown={(event) => {
        if (event.nativeEvent.isComposing || (event.key !== "Enter" && event.key !== "Escape")) return;
        // Escape would close the gallery too.
        event.preventDefault();
        event.stopPropagation();
        if (event.key === "Escape") event.currentTarget.value = name;
        event.currentTarget.parentElement?.querySelector("button")?.focus();
      }}
    />
  );
}

export function SavedBattleCard({ battle, open, library, onVersions, onDelete }: CardProps): ReactElement {
  const { id, name, standing, at } = battle;
  const [renaming, setRenaming] = useState(false);
  return (
    <li aria-current={open}>
      <button type="button" onClick={() => library.open(id)}>
        <Thumbnail battle={battle} library={library} />
        <b className="name">{name}</b>{" "}
        <small className="name">
          {standing} · {DATE_AND_TIME.format(at)}
        </small>
        {open && <span className="badge">On the table</span>}
      </button>
      {renaming && (
        <NameField
          name={name}
          onDone={(typed) => {
            setRenaming(false);
            if (typed !== name) library.rename(id, typed);
          }}
        />
      )}
      <div role="group" aria-label={name}>
        <Button icon={Pencil} tip="Rename" onClick={() => setRenaming(true)} />
        <Button icon={Copy} tip="Duplicate" onClick={() => library.duplicate(id)} />
        <Button icon={History} tip="Earlier versions" onClick={onVersions} />
        <Button icon={Trash2} tip="Delete" onClick={onDelete} />
      </div>
    </li>
  );
}
