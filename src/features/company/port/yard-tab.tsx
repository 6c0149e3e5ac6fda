import { Hammer, PencilRuler, Plus } from "lucide-react";
import { type ReactElement, useMemo, useState } from "react";
import { dearRepairWarnings } from "../../../company/port/dear-repairs.ts";
import { crewRepairDeal, jobDeal, jobsFor, shotDeal, yardRepairDeal } from "../../../company/port/repairs.ts";
import { offerFor, sellVehicleDeal } from "../../../company/port/trade.ts";
import { companyScene, isVehicle } from "../../../company/scene.ts";
import { isRefusal } from "../../../rules/refusal.ts";
import { quoteFor } from "../../../rules/shipyard/refit.ts";
import type { DowntimeJob } from "../../../rules/shipyard/shipyard-rules.ts";
import type { TraitValues } from "../../../rules/types/trait.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { TraitField } from "../../../ui/widgets/trait-field.tsx";
import { HullBar } from "../../../ui/widgets/unit-graphics.tsx";
import { vehicleView } from "../../shipyard/vehicle-view.ts";
import { CoinField } from "../accounts/coin-field.tsx";
import { COMPANY_RULES } from "../company-rules.ts";
import { MemberPicture, type MemberProps } from "../members/member-parts.tsx";
import { BuyVehicle } from "./buy-vehicle.tsx";
import { DealBill, DealButton, type PortProps } from "./deal-button.tsx";
import { RefitDialog } from "./refit-dialog.tsx";

/** One of the book's own jobs, with the same fields and sums as in the shipyard. */
function JobForm({ id, job, ...props }: PortProps & { readonly id: string; readonly job: DowntimeJob }): ReactElement {
  const [values, setValues] = useState<TraitValues>({});
  const sums = quoteFor(job, values);
  return (
    <div className="port-job" role="group" aria-label={job.title}>
      <b>{job.title}</b>
      <div className="fields">
        {job.fields.map((field) => (
          <TraitField
            key={field.key}
            trait={field}
            value={(field.key in values ? values[field.key] : field.value) ?? null}
            onChange={(value) => setValues({ ...values, [field.key]: value })}
          />
        ))}
      </div>
      <small>{isRefusal(sums) ? sums.refused : sums.lines.join(" ")}</small>
      <DealButton
        {...props}
        quote={(now, dice) => jobDeal(now, COMPANY_RULES, id, { job: job.id, values }, dice)}
        onDone={() => setValues({})}
      >
        Have it done
      </DealButton>
    </div>
  );
}

function VehicleWork({ scene, unit, ...props }: PortProps & MemberProps): ReactElement {
  const { id, name } = unit;
  const [isRefitting, setRefitting] = useState(false);
  const [showsJobs, setShowsJobs] = useState(false);
  const [offer, setOffer] = useState<number | null>(null);
  const view = vehicleView(scene, unit);
  return (
    <li className="company-card port-vehicle" aria-label={name}>
      <div>
        <div className="berth">
          <MemberPicture scene={scene} unit={unit} />
        </div>
        <div className="port-standing">
          <h4 className="name">{name}</h4>
          <b>
            {view.hp} / {view.maxHp} HP
          </b>
        </div>
        <HullBar unit={view} />
        <small className={view.damage.length > 0 ? "danger" : ""}>{view.damage.join(" · ") || view.kind}</small>
      </div>
      <section aria-label="Repairs">
        <DealBill
          {...props}
          icon={Hammer}
          warnings={dearRepairWarnings(props.company, COMPANY_RULES, id)}
          quote={(now) => yardRepairDeal(now, COMPANY_RULES, id)}
        >
          Repair in the yard
        </DealBill>
        <DealBill {...props} icon={Hammer} quote={(now) => crewRepairDeal(now, COMPANY_RULES, id)}>
          Repair from stores
        </DealBill>
      </section>
      <section aria-label="Other work">
        <Button icon={PencilRuler} tip="Change its build or its weapons" onClick={() => setRefitting(true)}>
          Refit…
        </Button>
        <DealButton {...props} quote={(now) => shotDeal(now, COMPANY_RULES, id)}>
          Restock its shot
        </DealButton>
        <Button
          tip="Part of a repair, and whatever else its book allows"
          aria-expanded={showsJobs}
          onClick={() => setShowsJobs(!showsJobs)}
        >
          Other jobs…
        </Button>
        <div className="port-sale">
          <CoinField label="A buyer offers" value={offer ?? offerFor(COMPANY_RULES, unit)} onChange={setOffer} />
          <DealButton
            {...props}
            name={`Sell ${name}`}
            quote={(now) => sellVehicleDeal(now, COMPANY_RULES, id, offer ?? undefined)}
          >
            Sell
          </DealButton>
        </div>
      </section>
      {showsJobs && (
        <div className="port-jobs">
          {jobsFor(props.company, COMPANY_RULES, id).map((job) => (
            <JobForm key={job.id} {...props} id={id} job={job} />
          ))}
        </div>
      )}
      {isRefitting && <RefitDialog {...props} scene={scene} unit={unit} onClose={() => setRefitting(false)} />}
    </li>
  );
}

export function YardTab(props: PortProps): ReactElement {
  const { company } = props;
  const [isBuying, setBuying] = useState(false);
  const scene = useMemo(() => companyScene(company, COMPANY_RULES), [company]);
  return (
    <div className="port-yard">
      <ul>
        {scene.battle.units
          .filter((unit) => isVehicle(scene, unit))
          .map((unit) => (
            <VehicleWork key={unit.id} {...props} scene={scene} unit={unit} />
          ))}
      </ul>
      <Button icon={Plus} onClick={() => setBuying(true)}>
        Buy a vehicle…
      </Button>
      {isBuying && <BuyVehicle {...props} onClose={() => setBuying(false)} />}
    </div>
  );
}
