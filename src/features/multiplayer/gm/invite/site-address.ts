import type { ParsedField } from "../../../../ui/widgets/field-parsers.ts";

const NOT_AN_ADDRESS = { problem: "Type a web address, such as table.example.org or https://example.org/table." };

/** A bare number or a name on the local network has no certificate. */
const PLAIN_HOST = /^(\d+(\.\d+){3}|\[.*\]|[^.]+|.*\.(local|lan|localhost))$/;

/** A site's address as it was typed or pasted. What follows `?` or `#` is dropped, since it may hold a key. */
export function parseSiteAddress(typed: string): ParsedField<string> {
  const text = typed.replaceAll(/^[\s<"'“‘]+|[\s>"'”’.,]+$/g, "");
  const hasScheme = /^[a-z][\w+.-]*:\/\//i.test(text);
  if (/\s/.test(text) || (!hasScheme && /^https?[:/;]/i.test(text))) return NOT_AN_ADDRESS;
  let url;
  try {
    url = new URL(hasScheme ? text : `https://${text}`);
    if (!hasScheme && PLAIN_HOST.test(url.hostname)) url = new URL(`http://${text}`);
  } catch {
    return NOT_AN_ADDRESS;
  }
  if (!/^https?:$/.test(url.protocol)) return { problem: "The address must start with https:// or http://." };
  if (url.username || url.password) return { problem: "Leave the name and password out: every player would see them." };
  const folder = url.pathname.replace(/(\/(join|display))?(\/index\.html)?\/*$/, "");
  return { value: `${url.origin}${folder}/` };
}

/** A page that came over https may open no plain connection, except to its own computer. */
export function parseHubAddress(typed: string, pageProtocol: string): ParsedField<string> {
  const parsed = parseSiteAddress(typed);
  const isPlain = "value" in parsed && /^http:\/\/(?!(localhost|127\.0\.0\.1)[:/])/.test(parsed.value);
  return isPlain && pageProtocol === "https:"
    ? { problem: "This page came over https, so the browser needs a hub whose address starts with https:// too." }
    : parsed;
}

/** The players' page of a host or a hub. */
export function joinPageAt(site: string): string {
  return `${site}join`;
}

/** A static site has no `join`, so its players' page is told which hub to use. */
export function joinPageThrough(hub: string, site: string): string {
  return `${site}display/?hub=${encodeURIComponent(hub).replaceAll(/%3A|%2F/g, decodeURIComponent)}`;
}
