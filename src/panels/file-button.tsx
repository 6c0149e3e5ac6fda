import { FolderOpen } from "lucide-react";
import { type ReactElement, useRef } from "react";
import { Button } from "./button.tsx";

export function FileButton({
  label,
  onPick,
}: {
  readonly label: string;
  onPick(this: void, file: File): void;
}): ReactElement {
  const picker = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button icon={FolderOpen} onClick={() => picker.current?.click()}>
        {label}
      </Button>
      <input
        ref={picker}
        type="file"
        accept=".json,.jsonc,application/json"
        hidden
        onChange={({ target }) => {
          const [file] = target.files ?? [];
          if (file) onPick(file);
          target.value = "";
        }}
      />
    </>
  );
}
