import { Sailboat } from "lucide-react";
import type { ReactElement } from "react";
import { useControls } from "../../../controls/controls.ts";
import { Button } from "../../../ui/widgets/button.tsx";

export function SampleCompanyButton({ className }: { readonly className?: string }): ReactElement {
  const controls = useControls();
  const open = async (): Promise<void> => {
    await (await import("./open-sample.ts")).openSampleCompany();
    controls.showDialog("company");
  };
  return (
    <Button className={className} icon={Sailboat} onClick={() => void open()}>
      Try the sample company
    </Button>
  );
}
