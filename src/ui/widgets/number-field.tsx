import type { ReactElement } from "react";
import { clamp } from "../../grid/rect.ts";
import { type NumberLimits, parseNumber, roundForField } from "./field-parsers.ts";
import { type FieldProps, TypedField } from "./typed-field.tsx";

interface NumberFieldProps extends FieldProps<number>, NumberLimits {
  /** Draws arrows to click. The arrow keys work without them. */
  readonly spinner?: boolean;
  /** Why a number within the limits still cannot be used, if it cannot. */
  check?(this: void, value: number): string | null;
}

/** A number or a length, within limits. */
export function NumberField({ min, max, step = 1, unit, check, ...field }: NumberFieldProps): ReactElement {
  const stride = step === "any" ? 1 : step;
  return (
    <TypedField
      {...field}
      // A phone's number pad has no minus sign.
      inputMode={min < 0 ? "text" : step === "any" ? "decimal" : "numeric"}
      parse={(text) => {
        const parsed = parseNumber(text, { min, max, step, unit });
        const problem = "value" in parsed && check?.(parsed.value);
        return problem ? { problem } : parsed;
      }}
      format={(value) => String(roundForField(value))}
      stepFrom={(value, direction) => clamp((value ?? 0) + direction * stride, min, max)}
    />
  );
}
