import { Fragment, options, type VNode } from "preact";
import { bidiIsolated, withoutBidiControls } from "../view/text/bidi.ts";

function withText(children: unknown, shown: (text: string) => string): unknown {
  if (typeof children === "string") return shown(children);
  return Array.isArray(children) ? children.map((child) => withText(child, shown)) : children;
}

/**
 * From now on, isolates users' text in whatever is rendered, so that no panel has to remember to.
 * An element with `dir="auto"` holds users' prose alone, which keeps its own direction.
 */
export function isolateText(): void {
  const earlier = options.vnode?.bind(options);
  options.vnode = (node: VNode<{ dir?: unknown; title?: unknown }>): void => {
    const { type, props } = node;
    if (typeof type === "string" || type === Fragment) {
      Object.assign(props, {
        children: withText(props.children, props.dir === "auto" ? withoutBidiControls : bidiIsolated),
      });
      if (typeof props.title === "string") props.title = bidiIsolated(props.title);
    }
    earlier?.(node);
  };
}
