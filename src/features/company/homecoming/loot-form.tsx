import { Plus, Trash2 } from "lucide-react";
import type { ReactElement } from "react";
import type { Loot } from "../../../battle/unit.ts";
import { lootInWords } from "../../../company/battles/ending-words.ts";
import type { Spoils } from "../../../company/battles/spoils.ts";
import { MAX_POUNDS_EACH, MAX_QUANTITY } from "../../../company/company.ts";
import { MAX_NAME_LENGTH } from "../../../rules/limits.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { parseText } from "../../../ui/widgets/field-parsers.ts";
import { NumberField } from "../../../ui/widgets/number-field.tsx";
import { TypedField } from "../../../ui/widgets/typed-field.tsx";
import { CoinField } from "../accounts/coin-field.tsx";
import { Row } from "./card-parts.tsx";

type Goods = Loot["goods"][number];

const NEW_GOODS: Goods = { name: "Treasure", quantity: 1, pounds: 1, worth: 0 };

function GoodsRow({
  goods,
  onChange,
}: {
  readonly goods: Goods;
  onChange(this: void, goods: Goods[]): void;
}): ReactElement {
  const { name, quantity, pounds, worth } = goods;
  const change = (changes: Partial<Goods>): void => onChange([{ ...goods, ...changes }]);
  return (
    <div className="loot-goods">
      <TypedField
        label={`Name of ${name}`}
        labelPlace="hidden"
        value={name}
        parse={(text) => parseText(text, MAX_NAME_LENGTH)}
        onChange={(value) => change({ name: value })}
      />
      <NumberField
        label={`Quantity of ${name}`}
        labelPlace="hidden"
        value={quantity}
        min={0}
        max={MAX_QUANTITY}
        onChange={(value) => change({ quantity: value })}
      />
      <NumberField
        label={`Pounds each of ${name}`}
        labelPlace="hidden"
        value={pounds}
        min={0}
        max={MAX_POUNDS_EACH}
        step="any"
        onChange={(value) => change({ pounds: value })}
      />
      <CoinField
        label={`Worth each of ${name}`}
        labelPlace="hidden"
        value={worth}
        onChange={(value) => change({ worth: value })}
      />
      <Button icon={Trash2} tip={`Leave ${name} behind`} onClick={() => onChange([])} />
    </div>
  );
}

interface LootFormProps extends Pick<Spoils, "finds"> {
  readonly loot: Loot;
  onChange(this: void, loot: Loot): void;
}

export function LootForm({ loot, finds, onChange }: LootFormProps): ReactElement {
  const { coins, goods } = loot;
  return (
    <section className="ending-loot" aria-label="Loot">
      <Row label="Coins">
        <CoinField
          className="coins"
          label="Coins"
          labelPlace="hidden"
          value={coins}
          onChange={(copper) => onChange({ coins: copper, goods })}
        />
      </Row>
      {goods.length > 0 && (
        <div className="loot-goods" aria-hidden>
          {["Goods", "Quantity", "lb each", "Worth each"].map((heading) => (
            <small key={heading}>{heading}</small>
          ))}
        </div>
      )}
      {goods.map((lot, place) => (
        <GoodsRow
          key={place}
          goods={lot}
          onChange={(lots) => onChange({ coins, goods: goods.toSpliced(place, 1, ...lots) })}
        />
      ))}
      <Button icon={Plus} onClick={() => onChange({ coins, goods: [...goods, NEW_GOODS] })}>
        Add goods
      </Button>
      {finds.length > 0 && (
        <details>
          <summary>Where it was found</summary>
          <ul>
            {finds.map(({ source, loot: found }, place) => (
              <li key={place}>
                <span className="muted">{source}:</span> {lootInWords(found)}
              </li>
            ))}
          </ul>
        </details>
      )}
    </section>
  );
}
