import { webAddress } from "./read-code.ts";

/** What the address of a players' page says about it. */
export interface PageAddress {
  /** The site whose relay it uses. */
  readonly site: string;
  /** It is the table's screen, and asks for no name. */
  readonly isDisplay: boolean;
  /** What follows the `#`. */
  readonly code: string;
}

/** A static copy has only `display/`, so there a link that names a hub makes that the page to join by. */
export function readPageAddress(address: URL): PageAddress {
  const hub = webAddress(address.searchParams.get("hub") ?? "");
  const isInFolder = /\/display\/(index\.html)?$/.test(address.pathname);
  return {
    site: hub ? hub.origin + hub.pathname.replace(/\/?$/, "/") : new URL(isInFolder ? ".." : ".", address).href,
    isDisplay: !hub && (isInFolder || address.pathname.endsWith("/display")),
    code: address.hash.slice(1),
  };
}
