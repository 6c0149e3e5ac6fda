import type { ReactElement } from "react";

export function SearchField({
  query,
  onChange,
}: {
  readonly query: string;
  onChange(this: void, query: string): void;
}): ReactElement {
  return (
    <input
      data-first
      type="search"
      aria-label="Search"
      placeholder="Search: galley, ballista, huge…"
      value={query}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
