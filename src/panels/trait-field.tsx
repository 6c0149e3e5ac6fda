import type { ReactElement } from "react";
import type { Trait, TraitValue } from "../rules/traits.ts";
import { capitalised } from "../rules/words.ts";

const EMPTY = "empty";

interface TraitFieldProps {
  readonly trait: Trait;
  readonly value: TraitValue;
  onChange(this: void, value: TraitValue): void;
}

/** One figure that the GM can set. Typing takes effect on Enter or on leaving the field. */
export function TraitField({ trait, value, onChange }: TraitFieldProps): ReactElement {
  if (trait.kind === "flag")
    return (
      <label className="field flag">
        <input type="checkbox" checked={value === true} onChange={({ target }) => onChange(target.checked)} />
        {trait.label}
      </label>
    );
  if (trait.kind === "choice")
    return (
      <label className="field">
        {trait.label}
        <select value={String(value)} onChange={({ target }) => onChange(target.value)}>
          {trait.choices.map((choice) => (
            <option key={choice} value={choice}>
              {capitalised(choice)}
            </option>
          ))}
        </select>
      </label>
    );

  if (trait.kind === "list") {
    const chosen = typeof value === "object" && value ? value : [];
    return (
      <>
        {Array.from({ length: Math.min(trait.most, chosen.length + 1) }, (_, slot) => (
          <TraitField
            key={slot}
            trait={{
              key: trait.key,
              label: `${trait.label}: slot ${slot + 1}`,
              kind: "choice",
              choices: [EMPTY, ...trait.choices],
            }}
            value={chosen[slot] ?? EMPTY}
            onChange={(next) => onChange(chosen.toSpliced(slot, 1, String(next)).filter((each) => each !== EMPTY))}
          />
        ))}
      </>
    );
  }

  const shown = String(value ?? "");
  const submit = (input: HTMLInputElement): void => {
    const typed = input.value.trim();
    // The field shows the battle's own figure again, which a refusal leaves as it was.
    input.value = shown;
    if (typed === shown) return;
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
        onBlur={({ target }) => submit(target)}
        onKeyDown={({ key, currentTarget }) => {
          if (key === "Escape") currentTarget.value = shown;
          if (key === "Enter" || key === "Escape") currentTarget.blur();
        }}
      />
    </label>
  );
}
