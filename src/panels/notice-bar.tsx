import { X } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "./button.tsx";

export function NoticeBar({
  notice,
  onDismiss,
}: {
  readonly notice: string;
  onDismiss(this: void): void;
}): ReactElement {
  return (
    <div className="notice panel" role="alert">
      <p>{notice}</p>
      <Button icon={X} aria-label="Dismiss" onClick={onDismiss} />
    </div>
  );
}
