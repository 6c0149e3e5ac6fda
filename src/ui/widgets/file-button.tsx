import { FolderOpen } from "lucide-react";
import { type ReactElement, useRef } from "react";
import { Button } from "./button.tsx";

export const JSON_FILES = ".json,.jsonc,.jsonl,application/json";
export const PICTURE_FILES = "image/png,image/jpeg,image/webp";
export const MAP_FILES = `${PICTURE_FILES},.dd2vtt,.df2vtt,.uvtt`;

export function FileButton({
  label,
  accept = JSON_FILES,
  onPick,
}: {
  readonly label: string;
  readonly accept?: string;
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
        accept={accept}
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
