import { withoutBidiControls } from "../view/text/bidi.ts";

/** Text is taken to be JSON. */
export function download(fileName: string, contents: string | Blob): void {
  const blob = typeof contents === "string" ? new Blob([contents], { type: "application/json" }) : contents;
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: withoutBidiControls(fileName) }).click();
  URL.revokeObjectURL(href);
}
