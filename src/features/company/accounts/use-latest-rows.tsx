import { type ReactElement, useState } from "react";
import { Button } from "../../../ui/widgets/button.tsx";

const ROWS_AT_A_TIME = 150;

/** The last of a long list, newest first, and the button that shows more of it. */
export function useLatestRows<Row>(rows: readonly Row[]): { shown: Row[]; more: ReactElement | null } {
  const [most, setMost] = useState(ROWS_AT_A_TIME);
  const more = <Button onClick={() => setMost(most + ROWS_AT_A_TIME)}>Show earlier ones</Button>;
  return { shown: rows.slice(-most).toReversed(), more: rows.length > most ? more : null };
}
