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

/** Mermaid cannot draw an arrow from a state to one inside it, so that starts from a box called "any" within. */
const leadsInward = ({ source, target }) => statesUnder(source).includes(target[0]);

const sourceId = (transition) => `${idOf(transition.source)}${leadsInward(transition) ? "_any" : ""}`;

function stateLines(node) {
  return [
    `[*] --> ${idOf(node.initial.target[0])}`,
    ...(transitionsOf(node).some(leadsInward) ? [`${idOf(node)}_any: any`] : []),
    ...Object.values<any>(node.states).flatMap((child) =>
      child.type === "atomic"
        ? idOf(child) + (idOf(child) === child.key ? "" : `: ${child.key}`)
        : [`state ${idOf(child)} {`, ...stateLines(child), "}"],
    ),
  ].map((line) => `  ${line}`);
}

/** A machine's region as a Mermaid state diagram. */
export function mermaidOf(region, direction) {
  const arrows = new Map<string, string[]>();
  for (const transition of [region, ...statesUnder(region)].flatMap(transitionsOf)) {
    const arrow = `${sourceId(transition)} --> ${idOf(transition.target[0])}`;
    arrows.set(arrow, [...(arrows.get(arrow) ?? []), labelOf(transition)].filter(Boolean));
  }
  const lines = [...arrows].map(([arrow, labels]) => `  ${[arrow, labels.join(", ")].filter(Boolean).join(": ")}`);
  return ["stateDiagram-v2", `  direction ${direction}`, ...stateLines(region), ...lines].join("\n");
}
