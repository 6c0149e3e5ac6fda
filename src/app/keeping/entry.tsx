import type { ComponentType } from "react";
import { OwnBattles } from "../../panels/library/own-battles.tsx";
import { Librarian } from "./librarian.ts";
import type { Mirror } from "./mirror.ts";
import type { Reading } from "./reading.ts";

export async function ownBattles(reading: Reading, mirror: Mirror | null): Promise<ComponentType> {
  const librarian = new Librarian(reading, mirror);
  await librarian.takeStock();
  return () => <OwnBattles library={librarian} />;
}
