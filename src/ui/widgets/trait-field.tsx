import { Minus, Plus } from "lucide-react";
import type { KeyboardEvent, ReactElement } from "react";
import type { Trait, TraitValue } from "../../rules/units/traits.ts";
import { capitalised, unhyphenated } from "../../rules/words.ts";
import { Button } from "./button.tsx";

interface TraitFieldProps<Kind extends Trait["kind"] = Trait["kind"]> {
  readonly trait: Trait & { readonly kind: Kind };
  readonly value: TraitValue;
  /** Each key takes effect. Otherwise typing waits for Enter, or for leaving the field. */
  readonly live?: boolean;
  onChange(this: void, value: TraitValue): void;
}

function spoken(choice: string): string {
  return capitalised(unhyphenated(choice));
}

export function Options({ choices }: { readonly choices: readonly string[] }): ReactElement[] {
  return choices.map((choice) => (
    <option key={choice} value={choice}>
      {spoken(choice)}
    </option>
  ));
}

/** On a closed list an arrow or a letter would add the first thing that it came to. */
function openOnKey(event: KeyboardEvent<HTMLSelectElement>): void {
  if (event.ctrlKey || event.metaKey || !/^(Arrow.*|Page.*|End|\w)$/.test(event.key)) return;
  if (!("showPicker" in HTMLSelectElement.prototype)) return;
  event.preventDefault();
  event.currentTarget.showPicker();
}

function Tally({ trait, value, onChange }: TraitFieldProps<"list">): ReactElement {
  const chosen = typeof value === "object" && value ? value : [];
  const full = chosen.length >= trait.most;
  return (
    <div className="field tally" role="group" aria-label={trait.label}>
      <span>{trait.label}</span>
      {[...new Set(chosen)].map((choice) => (
        <p key={choice}>
          <span className="name">{spoken(choice)}</span>
          <Button
            icon={Minus}
            aria-label={`One ${spoken(choice).toLowerCase()} fewer`}
            onClick={() => onChange(chosen.toSpliced(chosen.lastIndexOf(choice), 1))}
          />
          <b>{chosen.filter((each) => each === choice).length}</b>
          <Button
            icon={Plus}
            aria-label={`One ${spoken(choice).toLowerCase()} more`}
            disabled={full}
            onClick={() => onChange([...chosen, choice])}
          />
        </p>
      ))}
      <select
        aria-label={`Add to ${trait.label.toLowerCase()}`}
        value=""
        disabled={full}
        onKeyDown={openOnKey}
        onChange={({ target }) => onChange([...chosen, target.value])}
      >
        <option value="">{trait.most === 0 ? "None" : full ? `No room for more than ${trait.most}` : "Add…"}</option>
        <Options choices={trait.choices} />
      </select>
    </div>
  );
}

function Typed({ trait, value, live, onChange }: TraitFieldProps): ReactElement {
  const shown = String(value ?? "");
  const submit = (input: HTMLInputElement): void => {
    const typed = input.value.trim();
    // The field shows the battle's own figure again, which a refusal leaves as it was.
    if (!live) input.value = shown;
    if (!live && typed === shown) return;
    const number = trait.kind === "count" && /^[+-]?\d+$/.test(typed);
    onChange(typed === "" && trait.blank ? null : number ? Number(typed) : typed);
  };
  return (
    <label className="field">
      {trait.label}
      <input
        ref={(input) => {
          if (input && input !== document.activeElement) input.value = shown;
        }}
        inputMode={trait.kind === "count" && trait.least >= 0 ? "numeric" : "text"}
        placeholder={trait.blank}
        autoComplete="off"
        onChange={({ target }) => live && submit(target)}
        onBlur={({ target }) => (live ? (target.value = shown) : submit(target))}
        onKeyDown={({ key, currentTarget }) => {
          if (live) return;
          if (key === "Escape") currentTarget.value = shown;
          if (key === "Enter" || key === "Escape") currentTarget.blur();
        }}
      />
    </label>
  );
}

/** One figure that the GM can set. */
export function TraitField(props: TraitFieldProps): ReactElement {
  const { trait, value, onChange } = props;
  switch (trait.kind) {
    case "flag":
      return (
        <label className="field flag">
          <input type="checkbox" checked={value === true} onChange={({ target }) => onChange(target.checked)} />
          {trait.label}
        </label>
      );
    case "choice":
      return (
        <label className="field">
          {trait.label}
          <select
            value={String(value ?? "")}
            onChange={({ target }) => onChange(target.value === "" ? null : target.value)}
          >
            {trait.blank && <option value="">{capitalised(trait.blank)}</option>}
            <Options choices={trait.choices} />
          </select>
        </label>
      );
    case "list":
      return <Tally {...props} trait={trait} />;
    default:
      return <Typed {...props} />;
  }
}
