import { type ReactElement, useState } from "react";
import { MAX_QUANTITY } from "../../../company/company.ts";
import { lotNamed } from "../../../company/hold.ts";
import { buyDeal, sellDeal, usualOffer, WARES } from "../../../company/port/trade.ts";
import type { Ware } from "../../../company/port/upkeep.ts";
import { NumberField } from "../../../ui/widgets/number-field.tsx";
import { CoinField } from "../accounts/coin-field.tsx";
import { COMPANY_RULES } from "../company-rules.ts";
import { DealButton, type PortProps } from "./deal-button.tsx";

/** Goods are offered for sale whole, and anything else one at a time. */
function WareRow({ ware, ...props }: PortProps & { readonly ware: Ware }): ReactElement {
  const { name, kind, pounds, worth } = ware;
  const held = lotNamed(props.company, name)?.quantity ?? 0;
  const [typed, setTyped] = useState<number | null>(null);
  const [price, setPrice] = useState<number | null>(null);
  const quantity = typed ?? ((kind === "goods" && held) || 1);
  return (
    <tr>
      <th scope="row">
        {name} <small>{pounds.toLocaleString("en")} lb</small>
      </th>
      <td>{held > 0 ? held.toLocaleString("en") : "–"}</td>
      <td>
        <NumberField
          label={`How many: ${name}`}
          labelPlace="hidden"
          value={quantity}
          min={1}
          max={MAX_QUANTITY}
          onChange={setTyped}
        />
      </td>
      <td>
        <CoinField label={`Price of one: ${name}`} labelPlace="hidden" value={price ?? worth} onChange={setPrice} />
      </td>
      <td>
        <DealButton
          {...props}
          name={`Buy ${name}`}
          quote={(now) => buyDeal(now, COMPANY_RULES, { ...ware, quantity }, price ?? worth)}
        >
          Buy
        </DealButton>
      </td>
      <td>
        <DealButton
          {...props}
          name={`Sell ${name}`}
          quote={(now) => sellDeal(now, name, quantity, price ?? usualOffer(ware))}
        >
          Sell
        </DealButton>
      </td>
    </tr>
  );
}

export function MarketTab(props: PortProps): ReactElement {
  const { company } = props;
  // What has been sold out keeps its row, so that none moves under the pointer.
  const [atFirst] = useState(company.hold);
  const all: Ware[] = [...atFirst, ...WARES, ...company.hold];
  const wares = [...new Map(all.map((ware) => [ware.name.toLowerCase(), lotNamed(company, ware.name) ?? ware]))];
  return (
    <section className="company-card" aria-label="Market">
      <table className="port-table market">
        <thead>
          <tr>
            <th>Stores and goods</th>
            <th>In the hold</th>
            <th>How many</th>
            <th>Price of one</th>
            <td colSpan={2} />
          </tr>
        </thead>
        <tbody>
          {wares.map(([key, ware]) => (
            <WareRow key={key} {...props} ware={ware} />
          ))}
        </tbody>
      </table>
      <small>
        Goods sell at their worth and stores at half. Type a price to haggle, or to make this port a dear one.
      </small>
    </section>
  );
}
