export const TOOLS = {
  ping: { name: "ping", hint: "Point at a place, for everyone to see" },
  ruler: { name: "ruler", hint: "Drag to measure, for everyone to see" },
  fog: { name: "fog", hint: "Drag to paint fog. Zoom out for a broader brush" },
  unfog: { name: "unfog", hint: "Drag to lift the fog" },
} as const;
