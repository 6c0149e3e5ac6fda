import { ChevronDown, ChevronUp } from "lucide-react";
import { type KeyboardEvent, type ReactElement, useLayoutEffect, useEffectEvent, useId, useRef, useState } from "react";
import { flushSync } from "react-dom";
import type { ParsedField } from "./field-parsers.ts";
import { cancelNextClick, keepClickOn } from "./press-guards.ts";
import "./typed-field.css";

/** What every typed field takes, whatever it holds. */
export interface FieldProps<Value> {
  readonly label: string;
  /** The label stands above the field unless this says otherwise. */
  readonly labelPlace?: "beside" | "hidden";
  readonly className?: string;
  readonly value: Value | null;
  /** What an empty field means, shown in it. It goes with `onClear`. */
  readonly placeholder?: string;
  /** The form's own request, such as for a value that a button needs. It is hidden while the user types. */
  readonly problem?: string | null;
  onChange(this: void, value: Value): void;
  /** Without this the field may not be left empty. */
  onClear?(this: void): void;
}

interface TypedFieldProps<Value> extends FieldProps<Value> {
  readonly inputMode?: "numeric" | "decimal" | "text";
  /** Draws arrows to click, which do what the arrow keys do. */
  readonly spinner?: boolean;
  parse(this: void, text: string): ParsedField<Value>;
  format?(this: void, value: Value): string;
  /** The value one step up or down. */
  stepFrom?(this: void, value: Value | null, direction: 1 | -1): Value;
}

/** Text that has not taken effect, and once it has been tried, why not. */
interface FieldDraft {
  readonly text: string;
  readonly problem?: string;
}

/**
 * Moves the focus to the first field in a form whose text cannot be used, and says whether there is one. A form's
 * button asks this first, so that it never acts on the value that the text was meant to replace.
 */
export function focusInvalidField(form: Element | null): boolean {
  const field = form?.querySelector<HTMLElement>('input[aria-invalid="true"]');
  field?.focus();
  return !!field;
}

/** A field at the foot of a scrolling panel would otherwise have its reason out of sight. */
function scrollIntoSight(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}

/**
 * The field behind every typed number, length, name and roll of dice. Typing changes nothing until Enter is pressed or
 * the field is left, and Escape takes the typing back. Text that cannot be used stays, with the reason under it.
 */
export function TypedField<Value>(props: TypedFieldProps<Value>): ReactElement {
  const { label, labelPlace, className = "", value, parse, format = String, stepFrom, onChange, onClear } = props;
  const input = useRef<HTMLInputElement>(null);
  const problemId = useId();
  const [draft, setDraft] = useState<FieldDraft | null>(null);
  const [lastValue, setLastValue] = useState(value);
  if (!Object.is(value, lastValue)) {
    setLastValue(value);
    // Something else, such as Undo, has set the value, so the rejected text is out of date.
    if (draft?.problem) setDraft(null);
  }
  const problem = draft ? draft.problem : props.problem;
  const isTyping = draft !== null && !draft.problem;

  /** Says whether the text could be used. */
  const submit = (text: string): boolean => {
    const parsed = text.trim() === "" && onClear ? null : parse(text.trim());
    if (parsed && "problem" in parsed) {
      setDraft({ text, problem: parsed.problem });
      return false;
    }
    setDraft(null);
    if (parsed && parsed.value !== value) onChange(parsed.value);
    if (!parsed && value !== null) onClear?.();
    return true;
  };

  const step = (direction: 1 | -1): void => {
    const typed = draft && parse(draft.text.trim());
    if (stepFrom) submit(format(stepFrom(typed && "value" in typed ? typed.value : value, direction)));
  };

  // Waiting for the blur would be too late: a tap on a button may leave the focus here, and a press on the map may
  // remove the field first.
  const onPress = useEffectEvent((press: PointerEvent) => {
    const { target } = press;
    if (!draft || !(target instanceof Element) || target instanceof HTMLDialogElement) return;
    if (input.current?.closest("label")?.contains(target)) return;
    const button = target.closest("button");
    const isAccepted = flushSync(() => submit(draft.text));
    if (!button?.isConnected) return;
    if (isAccepted) keepClickOn(button, press);
    else cancelNextClick(() => input.current?.focus());
  });
  useLayoutEffect(() => {
    if (!isTyping) return undefined;
    const listener = (press: PointerEvent): void => onPress(press);
    document.addEventListener("pointerdown", listener, true);
    return () => document.removeEventListener("pointerdown", listener, true);
  }, [isTyping]);

  const onKeyDown = (event: KeyboardEvent<HTMLInputElement>): void => {
    const { key, currentTarget: field } = event;
    if (event.nativeEvent.isComposing) return;
    if (stepFrom && (key === "ArrowUp" || key === "ArrowDown")) {
      event.preventDefault();
      return step(key === "ArrowUp" ? 1 : -1);
    }
    if (key !== "Enter" && key !== "Escape") return;
    if (key === "Enter" && draft && !flushSync(() => submit(draft.text))) return event.preventDefault();
    if (key === "Escape" && draft) {
      // This Escape takes back the typing, and must not also close the dialog.
      event.preventDefault();
      event.stopPropagation();
      flushSync(() => setDraft(null));
    }
    // Beside the map, the keys go back to the battle. In a form, Enter goes on to submit it.
    if (!field.closest("dialog") && !(field.form && key === "Enter")) field.blur();
  };

  return (
    <>
      <label className={`${labelPlace ? "inline-field" : "field"} ${className}`}>
        {labelPlace !== "hidden" && label}
        <span className="field-box">
          <input
            ref={input}
            value={draft?.text ?? (value === null ? "" : format(value))}
            inputMode={props.inputMode}
            placeholder={props.placeholder}
            autoComplete="off"
            aria-label={labelPlace === "hidden" ? label : undefined}
            aria-invalid={!!draft?.problem}
            aria-describedby={problem ? problemId : undefined}
            onChange={({ target }) => setDraft({ text: target.value })}
            // A switch to another window leaves the field focused, and its text half typed.
            onBlur={({ target }) => isTyping && target !== document.activeElement && submit(draft.text)}
            onKeyDown={onKeyDown}
          />
          {props.spinner && (
            <span className="field-spinner" data-repeatable aria-hidden onMouseDown={(press) => press.preventDefault()}>
              <ChevronUp onClick={() => step(1)} />
              <ChevronDown onClick={() => step(-1)} />
            </span>
          )}
        </span>
      </label>
      {problem && (
        <small ref={scrollIntoSight} id={problemId} className="field-problem" role="alert">
          {problem}
        </small>
      )}
    </>
  );
}
