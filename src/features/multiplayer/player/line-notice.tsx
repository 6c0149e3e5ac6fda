import type { ReactElement } from "react";
import { Button } from "../../../ui/widgets/button.tsx";
import { STATUS_WORDS } from "../joining/status-words.ts";
import type { PlayerScreenProps } from "./client-state.ts";

/** Says that the line is broken or slow, what is still on its way, or what could not be carried out. */
export function LineNotice({ client, controls }: Omit<PlayerScreenProps, "screen">): ReactElement | null {
  const { status, isSlow, unanswered, failure } = client;
  const kind = unanswered.at(-1)?.request.kind;
  const what = kind && (kind === "order" ? "order" : kind === "reply" ? "answer" : "choice");
  if (status !== "connected")
    return (
      <p key="broken" className="line-notice notice panel" role="alert">
        {status === "connecting" ? "Reconnecting…" : STATUS_WORDS[status].text}
        {what && ` Your ${what} will be sent when the line is back.`}
        {unanswered.some(({ wasSent }) => !wasSent) && (
          <Button onClick={() => controls.takeBackUnsent()}>Take it back</Button>
        )}
      </p>
    );
  if (failure)
    return (
      <p key="failure" className="line-notice notice panel" role="alert">
        {failure}
      </p>
    );
  if (!what && !isSlow) return null;
  return (
    <p className={`line-notice notice panel passing ${isSlow ? "" : "sending"}`} role="status">
      {isSlow && "The line is slow. "}
      {what && `Your ${what} is on its way…`}
    </p>
  );
}
