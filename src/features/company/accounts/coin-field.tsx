import type { ReactElement } from "react";
import { coinsInWords } from "../../../company/journal.ts";
import { type FieldProps, TypedField } from "../../../ui/widgets/typed-field.tsx";
import { parseCoins } from "./parse-coins.ts";

/** Its value is in copper pieces. */
export function CoinField(props: FieldProps<number>): ReactElement {
  return <TypedField {...props} parse={parseCoins} format={coinsInWords} />;
}
