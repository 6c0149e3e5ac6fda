export const rows = [];

export function report(measure, value, unit, target) {
  const { atMost, atLeast } = target || {};
  const met = value <= (atMost ?? Infinity) && value >= (atLeast ?? -Infinity);
  rows.push({
    measure,
    value: `${value.toFixed(1)} ${unit}`,
    target: target ? `${atMost === undefined ? "≥" : "≤"} ${(atMost ?? atLeast).toFixed(1)}` : "",
    verdict: target ? (met ? "met" : "MISSED") : "",
  });
  console.error(`${measure}: ${rows.at(-1).value}`);
}
