import { type ReactElement, useState } from "react";

interface FigureProps {
  readonly label: string;
  readonly value: number;
  readonly limits: readonly [least: number, most: number];
  onChange(this: void, value: number): void;
}

function rounded(value: number): string {
  return String(Math.round(value * 100) / 100);
}

/** A number that need not be whole. Each key takes effect, so long as the number is within its limits. */
export function DecimalField({ label, value, limits: [least, most], onChange }: FigureProps): ReactElement {
  const [typed, setTyped] = useState<string | null>(null);
  const fits = (text: string): boolean => text !== "" && Number(text) >= least && Number(text) <= most;
  const wrong = !!typed && !fits(typed);
  return (
    <label className="field">
      {label}
      <input
        type="number"
        step="any"
        value={typed ?? rounded(value)}
        aria-invalid={wrong}
        onChange={({ target }) => {
          setTyped(target.value);
          if (fits(target.value)) onChange(Number(target.value));
        }}
        onBlur={() => setTyped(null)}
      />
      {wrong && (
        <small className="danger">
          From {rounded(least)} to {rounded(most)}
        </small>
      )}
    </label>
  );
}
