import { type ReactElement, useEffect, useRef } from "react";
import { BRUSH_WIDTHS } from "./painting/tool-settings.ts";

interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  onChange(this: void, value: Value): void;
}

export function BrushWidthSlider({
  label,
  value,
  scale,
  onChange,
}: FieldProps<number> & { readonly scale: number }): ReactElement {
  const feet = `${(value * scale).toLocaleString("en")} ft`;
  return (
    <label className="slider">
      <span className="muted">{label}</span>
      <input
        type="range"
        aria-label={label}
        aria-valuetext={feet}
        min={0}
        max={BRUSH_WIDTHS.length - 1}
        value={BRUSH_WIDTHS.findIndex((width) => width === value)}
        onChange={({ target }) => onChange(BRUSH_WIDTHS[target.valueAsNumber] ?? value)}
        onPointerUp={({ currentTarget }) => currentTarget.blur()}
      />
      <span>{feet}</span>
    </label>
  );
}

/** Text of several lines. It takes effect when the field is left, so that a paragraph is one step of undo. */
export function ParagraphField({
  label,
  value,
  longest,
  onChange,
}: FieldProps<string> & { readonly longest: number }): ReactElement {
  const unsaved = useRef(false);
  useEffect(() => {
    // Closing the page does not leave the field, so the browser must ask.
    const guard = (event: Event): unknown => unsaved.current && event.preventDefault();
    addEventListener("beforeunload", guard);
    return () => removeEventListener("beforeunload", guard);
  }, []);
  return (
    <label className="field">
      {label}
      <textarea
        ref={(area) => {
          if (area && area !== document.activeElement) area.value = value;
        }}
        maxLength={longest}
        onInput={() => (unsaved.current = true)}
        onBlur={({ target }) => {
          unsaved.current = false;
          const typed = target.value.trim().normalize();
          if (typed !== value) onChange(typed);
        }}
      />
    </label>
  );
}
