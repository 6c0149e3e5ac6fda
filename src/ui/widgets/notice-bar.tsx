import { X } from "lucide-react";
import type { ReactElement } from "react";
import { Button } from "./button.tsx";

export function NoticeBar({
  notice,
  welcome,
  onDismiss,
}: {
  readonly notice: string;
  readonly welcome?: boolean;
  onDismiss(this: void): void;
}): ReactElement {
  return (
    <div className={`notice panel ${welcome ? "good-news" : ""}`} role="alert">
      <p>{notice}</p>
      <Button icon={X} aria-label="Dismiss" onClick={onDismiss} />
    </div>
  );
}
