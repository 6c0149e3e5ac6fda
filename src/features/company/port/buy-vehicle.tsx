import { type ReactElement, useState } from "react";
import { coinsInWords } from "../../../company/journal.ts";
import { buyVehicleDeal, newPriceOf } from "../../../company/port/trade.ts";
import { Dialog } from "../../../ui/widgets/dialog.tsx";
import { TraitField } from "../../../ui/widgets/trait-field.tsx";
import { ShipPicture } from "../../../ui/widgets/unit-graphics.tsx";
import type { PaletteItem } from "../../../view/panels/palette.ts";
import { CoinField } from "../accounts/coin-field.tsx";
import { COMPANY_RULES } from "../company-rules.ts";
import { useVehicleDesigns } from "../fleet/use-vehicle-designs.ts";
import { MemberPicker } from "../members/member-picker.tsx";
import { DealBill, type PortProps } from "./deal-button.tsx";

type Props = PortProps & { onClose(this: void): void };

function Purchase({ item: { unit, look }, onClose, ...props }: Props & { readonly item: PaletteItem }): ReactElement {
  const [name, setName] = useState(unit.name);
  const [price, setPrice] = useState(newPriceOf(COMPANY_RULES, unit));
  return (
    <Dialog ignoresOutsideClicks className="purchase" title={`Buy ${unit.name}`} onClose={onClose}>
      <div className="berth">
        <ShipPicture look={look} />
      </div>
      <div className="fields">
        <TraitField
          trait={{ key: "name", label: "Name", kind: "text" }}
          value={name}
          onChange={(value) => setName(String(value))}
        />
        <CoinField label="Price" value={price} onChange={setPrice} />
      </div>
      <DealBill
        {...props}
        isPrimary
        quote={(now) => buyVehicleDeal(now, COMPANY_RULES, { ...unit, name }, price)}
        onDone={onClose}
      >
        Buy
      </DealBill>
    </Dialog>
  );
}

/** Any book's vehicle or the GM's own design, and then its name and price. */
export function BuyVehicle(props: Props): ReactElement {
  const [picked, setPicked] = useState<PaletteItem | null>(null);
  const sections = useVehicleDesigns().map(({ heading, items }) => ({
    heading,
    items: items.map((item) => ({
      ...item,
      caption: coinsInWords(newPriceOf(COMPANY_RULES, item.unit)),
      add: () => setPicked(item),
    })),
  }));
  return picked ? (
    <Purchase {...props} item={picked} />
  ) : (
    <MemberPicker title="Buy a vehicle" sections={sections} onClose={props.onClose} />
  );
}
