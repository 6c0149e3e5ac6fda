import { CloudFog, Eraser, MapPin, Ruler } from "lucide-react";
import type { ReactElement } from "react";
import { useOrderControls } from "../../../controls/controls.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { type Tool, TOOLS } from "../../../view/tools.ts";

const ICONS_AND_TIPS = {
  ping: [MapPin, "Ping"],
  ruler: [Ruler, "Ruler"],
  fog: [CloudFog, "Paint fog"],
  unfog: [Eraser, "Lift fog"],
} as const;

export function ToolButton({ name, held }: { readonly name: keyof typeof TOOLS; readonly held: Tool }): ReactElement {
  const controls = useOrderControls();
  const [icon, tip] = ICONS_AND_TIPS[name];
  const pressed = held === TOOLS[name];
  return (
    <Button
      icon={icon}
      tip={tip}
      aria-pressed={pressed}
      onClick={() => (pressed ? controls.putDownTool() : controls.pickUpTool(TOOLS[name]))}
    />
  );
}
