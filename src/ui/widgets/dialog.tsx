import { X } from "lucide-react";
import {
  type KeyboardEventHandler,
  type MouseEvent,
  type ReactElement,
  type ReactNode,
  useEffect,
  useId,
  useRef,
} from "react";
import { Button } from "./button.tsx";

interface DialogProps {
  readonly title: ReactNode;
  readonly className?: string;
  /** Left out if there is nothing to go back to. */
  readonly onClose?: () => void;
  /** It may open under the very click that led to it, so a click outside does not close it. */
  readonly ignoresOutsideClicks?: boolean;
  readonly onKeyDown?: KeyboardEventHandler;
  /** Buttons beside the title. */
  readonly tools?: ReactNode;
  readonly children: ReactNode;
}

function isOnBackdrop({
  target,
  currentTarget: dialog,
  clientX: x,
  clientY: y,
}: MouseEvent<HTMLDialogElement>): boolean {
  const { left, top, right, bottom } = dialog.getBoundingClientRect();
  return target === dialog && (x < left || x > right || y < top || y > bottom);
}

export function Dialog({
  title,
  className = "",
  onClose,
  ignoresOutsideClicks,
  onKeyDown,
  tools,
  children,
}: DialogProps): ReactElement {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  const pressedOutside = useRef(false);
  useEffect(() => {
    const element = dialog.current;
    element?.showModal();
    element?.querySelector<HTMLElement>("[data-first]")?.focus();
    return () => element?.close();
  }, []);
  return (
    <dialog
      ref={dialog}
      className={`panel ${className}`}
      aria-labelledby={heading}
      // Safari and older browsers ignore `closedby`, so the click outside and the held-back Escape are done by hand.
      closedby={onClose ? "closerequest" : "none"}
      onPointerDown={(event) => void (pressedOutside.current = isOnBackdrop(event))}
      onClick={(event) => !ignoresOutsideClicks && pressedOutside.current && isOnBackdrop(event) && onClose?.()}
      onKeyDown={onKeyDown ?? ((event) => !onClose && event.key === "Escape" && event.preventDefault())}
      // A stray click must not take the keys away from the field being typed into.
      onMouseDown={(event) => ignoresOutsideClicks && event.target === event.currentTarget && event.preventDefault()}

      onCancel={(event) => {
        // A file picker inside sends its own "cancel" up this far.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose?.();
      }}
    >
      <header>
        <h2 id={heading}>{title}</h2>
        {tools}
        {onClose && <Button icon={X} aria-label="Close" onClick={onClose} />}
      </header>
      {children}
    </dialog>
  );
}
