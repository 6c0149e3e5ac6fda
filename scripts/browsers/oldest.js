import { createRequire } from "node:module";

/** The oldest browsers that Weathergage runs in, by MDN's names for them. Firefox 128 is an ESR. */
export const OLDEST = { chrome: "108", safari: "16.4", safari_ios: "16.4", firefox: "128" };

/** The same, as Vite names them. */
export const TARGETS = Object.entries(OLDEST).map(([browser, version]) => browser.replace("safari_", "") + version);

/** MDN's record of which browser has what. It is large, so it is read only when it is asked for. */
export function compatData() {
  return createRequire(import.meta.url)("@mdn/browser-compat-data");
}

function isAtMost(version, limit) {
  return version.replace("≤", "").localeCompare(limit, "en", { numeric: true }) <= 0;
}

function holdsIn(version, { version_added: added, version_removed: removed, flags, prefix, alternative_name: alias }) {
  return added && !flags && !prefix && !alias && isAtMost(added, version) && !(removed && isAtMost(removed, version));
}

/** Those of the oldest browsers that lack a feature of MDN's record, such as `["chrome 108"]`. */
export function lackingIn(feature) {
  const support = feature?.__compat?.support;
  if (!support) return [];
  return Object.entries(OLDEST)
    .filter(([browser, version]) => ![support[browser] ?? []].flat().some((record) => holdsIn(version, record)))
    .map((browser) => browser.join(" "));
}

/** The members of an interface or a built-in, each as `[name, feature]`. */
export function membersOf(owner) {
  return Object.entries(owner)
    .filter(([key]) => !key.startsWith("__"))
    .map(([key, feature]) => [key.replace(/_static$/, ""), feature]);
}
