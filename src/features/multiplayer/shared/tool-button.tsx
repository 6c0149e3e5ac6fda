import { CloudFog, Eraser, MapPin, Ruler } from "lucide-react";
import type { ReactElement } from "react";
import { useOrders } from "../../../controls/controls.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import type { UiState } from "../../../view/screen.ts";
import { TOOLS } from "../../../view/tools.ts";

const ICONS_AND_TIPS = {
  ping: [MapPin, "Ping"],
  ruler: [Ruler, "Ruler"],
  fog: [CloudFog, "Paint fog"],
  unfog: [Eraser, "Lift fog"],
} as const;

export function ToolButton({
  name,
  held,
}: {
  readonly name: keyof typeof TOOLS;
  readonly held: UiState["tool"];
}): ReactElement {
  const controls = useOrders();
  const [icon, tip] = ICONS_AND_TIPS[name];
  const pressed = held === TOOLS[name];
  return (
    <Button
      icon={icon}
      tip={tip}
      aria-pressed={pressed}
      onClick={() => controls.take({ tool: pressed ? null : TOOLS[name], placing: null, casting: null })}
    />
  );
}
