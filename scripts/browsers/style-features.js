import postcss from "postcss";
import { compatData, lackingIn, membersOf } from "./oldest.js";

/** CSS functions, which MDN files under the types that they give. */
function functionsIn(types) {
  return membersOf(types).flatMap(([name, feature]) => [
    ...(feature.__compat?.description?.includes(`${name}()`) ? [[name, feature]] : []),
    ...functionsIn(feature),
  ]);
}

const matches = (text, pattern) => Array.from(text.matchAll(pattern), ([, found]) => found);

/** What a style sheet uses outside `@supports` that one of the oldest browsers lacks, as `[name, browsers]`. */
export function tooNewInStyles(code) {
  const { properties, selectors, types, "at-rules": atRules } = compatData().css;
  const functions = new Map(functionsIn(types));
  const used = new Map();
  const sheet = postcss.parse(code);
  sheet.walkAtRules("supports", (guarded) => void guarded.remove());
  sheet.walkAtRules(({ name, params }) => {
    used.set(`@${name}`, atRules[name]);
    for (const test of matches(params, /\(([\w-]+)/g)) used.set(`@${name} ${test}`, atRules[name]?.[test]);
  });
  sheet.walkRules(({ selector }) => {
    for (const name of matches(selector, /:([a-z][\w-]*)/g)) used.set(`:${name}`, selectors[name]);
  });
  sheet.walkDecls(({ prop, value, parent }) => {
    // The build adds the prefixed property that an older browser needs.
    if (prop.startsWith("-webkit-") || parent.some((other) => other.prop === `-webkit-${prop}`)) return;
    used.set(prop, properties[prop]);
    for (const word of matches(value, /(?<![\w-])([a-z][\w-]*)/g))
      used.set(`${prop}: ${word}`, properties[prop]?.[word]);
    for (const name of matches(value, /([\w-]+)\(/g)) used.set(`${name}()`, functions.get(name));
    for (const unit of matches(value, /\d([a-z]+)/g)) used.set(`the unit ${unit}`, types.length[unit]);
  });
  return [...used].map(([name, feature]) => [name, lackingIn(feature)]).filter(([, { length }]) => length > 0);
}
