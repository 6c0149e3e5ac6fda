import { parseSync, Visitor } from "vite";
import { compatData, lackingIn, membersOf } from "./oldest.js";

/** Every name that MDN knows, as `Global`, `Global.member` and `.member`, with the features that go by it. */
function featuresByName() {
  const { api, javascript } = compatData();
  const { Intl, WebAssembly: _, Temporal: __, ...builtins } = javascript.builtins;
  const features = new Map();
  const add = (name, feature) => features.set(name, [...(features.get(name) ?? []), feature]);
  for (const [owner, whole] of Object.entries({ ...api, ...builtins, Intl })) {
    add(owner, whole);
    for (const [member, feature] of membersOf(whole)) {
      add(`${owner}.${member}`, feature);
      if (owner === "Window") add(member, feature);
      // A member of something that is itself too new is reached only through that.
      if (lackingIn(whole).length === 0) add(`.${member}`, feature);
    }
  }
  return features;
}

/** An iterator's `map` and its kin are new, though an array's are not. */
function givesIterator({ callee, arguments: given }) {
  const method = callee?.property?.name;
  return method === "matchAll" || (["keys", "values", "entries"].includes(method) && given.length === 0);
}

let known;

/**
 * What a script uses that one of the oldest browsers lacks, as `[name, browsers]`. A script has no types,
 * so a method counts only if everything of that name is too new.
 */
export function tooNewInScript(code) {
  known ??= featuresByName();
  const [used, declared] = [new Set(), new Set()];
  const use = ({ type, name, object, property, computed }) => {
    if (type === "Identifier") used.add(name);
    if (type !== "MemberExpression" || computed) return;
    used.add(`.${property.name}`).add(`${object.name}.${property.name}`);
    if (givesIterator(object)) used.add(`Iterator.${property.name}`);
  };
  const declare = ({ id }) => declared.add(id?.name);
  new Visitor({
    CallExpression: ({ callee }) => use(callee),
    NewExpression: ({ callee }) => use(callee),
    MemberExpression: ({ object, property }) =>
      /^[A-Z]/.test(object.name ?? "") && used.add(object.name).add(`${object.name}.${property.name}`),
    FunctionDeclaration: declare,
    ClassDeclaration: declare,
    VariableDeclarator: declare,
  }).visit(parseSync("script.js", code).program);
  return [...used].flatMap((name) => {
    const lacking = declared.has(name.split(".")[0]) ? [] : (known.get(name) ?? []).map(lackingIn);
    return lacking.length > 0 && lacking.every(({ length }) => length > 0) ? [[name, lacking[0]]] : [];
  });
}
