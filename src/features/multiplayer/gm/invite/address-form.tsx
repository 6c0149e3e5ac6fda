import type { ReactElement } from "react";
import { Button } from "../../../../ui/widgets/button.tsx";
import type { ParsedField } from "../../../../ui/widgets/field-parsers.ts";
import { TypedField } from "../../../../ui/widgets/typed-field.tsx";

interface AddressFormProps {
  readonly label: string;
  readonly address: string | undefined;
  parse(this: void, text: string): ParsedField<string>;
  onChange(this: void, address: string): void;
  onStop(this: void): void;
}

export function AddressForm({ label, address, parse, onChange, onStop }: AddressFormProps): ReactElement {
  return (
    <div className="address-form">
      <TypedField label={label} value={address ?? null} parse={parse} onChange={onChange} onClear={onStop} />
      {/* A press anywhere outside the field submits it, so the first button only has to be there. */}
      {address ? (
        <Button key="stop" onClick={onStop}>
          Stop using it
        </Button>
      ) : (
        <Button key="use" className="primary">
          Use it
        </Button>
      )}
    </div>
  );
}
