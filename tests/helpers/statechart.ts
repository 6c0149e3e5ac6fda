// Reads a machine's own states and transitions, to check that tests visit them all and to draw them.

export function statesUnder(node) {
  return Object.values<any>(node.states).flatMap((child) => [child, ...statesUnder(child)]);
}

/** Those that lead to another state. */
export function transitionsOf(node) {
  return [...[...node.transitions.values()].flat(), ...(node.always ?? [])].filter(({ target }) => target?.length);
}

const inWords = (name) => name.replaceAll(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

function guardInWords(guard) {
  if (typeof guard === "string") return inWords(guard);
  if (guard.guards) return guard.guards.map(guardInWords).join(", ");
  return `${inWords(guard.type)} ${[guard.params].flat().join(" or ")}`;
}

function labelOf({ eventType, guard }) {
  const event = eventType.replace(/^xstate\.(done|error|after)\..*/, "$1");
  return [event, guard && `[${guardInWords(guard)}]`].filter(Boolean).join(" ");
}

/** Its own name, and its parent's too if another state of the machine has the same. */
function idOf({ key, parent, machine }) {
  return statesUnder(machine.root).filter((other) => other.key === key).length > 1 ? `${parent.key}_${key}` : key;
}

function stateLines(node, indent) {
  const children = Object.values<any>(node.states);
  return [
    ...(node.type === "compound" ? [`[*] --> ${idOf(node.initial.target[0])}`] : []),
    ...children.flatMap((child) =>
      child.type === "atomic" ? idOf(child) : [`state ${idOf(child)} {`, ...stateLines(child, "  "), "}"],
    ),
  ].map((line) => indent + line);
}

/** A machine's region as a Mermaid state diagram. Events that the region takes in every state start from "any". */
export function mermaidOf(region) {
  const arrows = new Map<string, string[]>();
  for (const node of [region, ...statesUnder(region)])
    for (const transition of transitionsOf(node)) {
      const arrow = `${node === region ? "any" : idOf(node)} --> ${idOf(transition.target[0])}`;
      arrows.set(arrow, [...(arrows.get(arrow) ?? []), labelOf(transition)].filter(Boolean));
    }
  const lines = [...arrows].map(([arrow, labels]) => `  ${[arrow, labels.join(", ")].filter(Boolean).join(": ")}`);
  return ["stateDiagram-v2", ...stateLines(region, "  "), ...lines].join("\n");
}
