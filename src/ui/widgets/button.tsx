import type { LucideIcon } from "lucide-react";
import type { ComponentProps, ReactElement } from "react";
import { isTouch } from "../../browser/last-input.ts";

interface ButtonProps extends ComponentProps<"button"> {
  readonly icon?: LucideIcon;
  /** Shown on pointing or focus. It also names a button that has no text. */
  readonly tip?: string;
  /** Why it cannot be used. It stays focusable, so that the reason can be read. */
  readonly disabledReason?: string | null;
  readonly hotkey?: string;
  /** Each click of a double click counts. */
  readonly repeatable?: boolean;
}

export function Button({
  icon: Icon,
  tip,
  disabledReason: barred,
  hotkey,
  repeatable,
  children,
  className = "",
  ...rest
}: ButtonProps): ReactElement {
  const keyed = tip && hotkey && !isTouch() ? `${tip} (${hotkey})` : tip;
  return (
    <button
      type="button"
      className={children ? className : `icon ${className}`}
      aria-label={children ? undefined : tip}
      aria-disabled={barred ? true : undefined}
      aria-description={barred ?? (children ? tip : undefined)}
      aria-keyshortcuts={hotkey}
      data-tip={barred ?? keyed}
      data-repeatable={repeatable}
      {...rest}
    >
      {Icon && <Icon aria-hidden />}
      {children}
    </button>
  );
}
