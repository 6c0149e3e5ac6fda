import type { ZodMiniType } from "zod/mini";
import { readJsonPreference, writePreference } from "../../../browser/preferences.ts";

export interface TabSetting<Value> {
  value: Value;
}

/**
 * A setting that can hide things from the players. Each tab has its own, which no other can change. A new tab starts
 * with the value that was set last. But while any open tab is hiding things, a new tab hides them too.
 */
export function tabSetting<Value>(
  key: "playerSafeMode" | "displaySettings",
  shape: ZodMiniType<Value>,
  defaultValue: Value,
  hides: (value: Value) => boolean,
): TabSetting<Value> {
  const forNewTabs = (): Value => readJsonPreference(key, shape) ?? defaultValue;
  let own = readJsonPreference(`tab.${key}`, shape) ?? forNewTabs();
  const keepHidden = (): void => {
    if (hides(own) && !hides(forNewTabs())) writePreference(key, JSON.stringify(own));
  };
  writePreference(`tab.${key}`, JSON.stringify(own));
  keepHidden();
  addEventListener("storage", keepHidden);
  return {
    get value() {
      return own;
    },
    set value(value) {
      own = value;
      for (const each of [key, `tab.${key}`] as const) writePreference(each, JSON.stringify(value));
    },
  };
}
