import {
  Anchor,
  BookOpen,
  Coins,
  Compass,
  Library,
  type LucideIcon,
  Moon,
  Package,
  Sailboat,
  Swords,
  Users,
} from "lucide-react";
import { type ComponentType, lazy } from "react";
import type { CompanyPageProps } from "./company-page.ts";

interface CompanyPage {
  readonly id: string;
  readonly title: string;
  readonly icon: LucideIcon;
  readonly Page: ComponentType<CompanyPageProps>;
  /** It fills the whole area, which then has no padding and does not scroll. */
  readonly bare?: boolean;
}

export const PAGES: readonly CompanyPage[] = [
  { id: "party", title: "Party", icon: Users, Page: lazy(() => import("./party/party-page.tsx")) },
  { id: "fleet", title: "Fleet", icon: Sailboat, Page: lazy(() => import("./fleet/fleet-page.tsx")) },
  { id: "hold", title: "Hold", icon: Package, Page: lazy(() => import("./accounts/hold-page.tsx")) },
  { id: "purse", title: "Purse", icon: Coins, Page: lazy(() => import("./accounts/purse-page.tsx")) },
  { id: "rest", title: "Rest", icon: Moon, Page: lazy(() => import("./port/rest-page.tsx")) },
  { id: "port", title: "Port", icon: Anchor, Page: lazy(() => import("./port/port-page.tsx")) },
  { id: "voyage", title: "Voyage", icon: Compass, Page: lazy(() => import("../voyage/voyage-page.tsx")), bare: true },
  { id: "fight", title: "Next fight", icon: Swords, Page: lazy(() => import("../encounters/fight-page.tsx")) },
  { id: "journal", title: "Journal", icon: BookOpen, Page: lazy(() => import("./accounts/journal-page.tsx")) },
  { id: "companies", title: "Companies", icon: Library, Page: lazy(() => import("./companies-page.tsx")) },
];

/** The buttons in the header that lead on to play. */
export const HEADER_BUTTONS: readonly ComponentType<CompanyPageProps>[] = [
  lazy(() => import("./homecoming/muster-button.tsx")),
];
