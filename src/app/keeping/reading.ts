/** The battle on the table, as the librarian may handle it. */
export interface Reading {
  openId(): string | null;
  resume(id: string): Promise<unknown>;
  rename(name: string): void;
  close(): void;
  notify(notice: string): void;
  reassure(notice: string): void;
}
