import type { LucideIcon } from "lucide-react";
import { createContext, type ReactElement, type ReactNode, use } from "react";
import type { Company } from "../../../company/company.ts";
import { coinsInWords } from "../../../company/journal.ts";
import {
  closeDeal,
  type Deal,
  dealRefusal,
  priceOfDeal,
  wagesOfDeal,
  waived,
  type Waivers,
  whereaboutsOf,
} from "../../../company/port/deal.ts";
import type { DiceSource } from "../../../dice/roller.ts";
import { isRefusal, type Refusal } from "../../../rules/refusal.ts";
import { counted, onlyStrings } from "../../../rules/words.ts";
import { Button } from "../../../ui/widgets/button.tsx";
import { focusInvalidField } from "../../../ui/widgets/typed-field.tsx";
import type { CompanyPageProps } from "../company-page.ts";
import { COMPANY_RULES } from "../company-rules.ts";
import "./port.css";

export const WaiversContext = createContext<Waivers>({});

/** The dice are given only when the deal is closed. */
type Quote = (company: Company, dice?: DiceSource) => Deal | Refusal;

export type PortProps = Pick<CompanyPageProps, "company" | "change">;

interface DealProps extends PortProps {
  readonly quote: Quote;
  readonly children: ReactNode;
  readonly icon?: LucideIcon;
  readonly isPrimary?: boolean;
  /** Tells it from its fellows in other rows. */
  readonly name?: string;
  onDone?(this: void): void;
}

interface Offer {
  /** Missing if there is nothing to be done. */
  readonly deal: Deal | undefined;
  readonly reason: string | undefined;
}

function withWaivers(deal: Deal | Refusal, waivers: Waivers): Deal | Refusal {
  return isRefusal(deal) ? deal : waived(deal, waivers);
}

function useOffer({ company, quote }: DealProps): Offer {
  const deal = withWaivers(quote(company), use(WaiversContext));
  return isRefusal(deal)
    ? { deal: undefined, reason: deal.refused }
    : { deal, reason: dealRefusal(deal, whereaboutsOf(company))?.refused };
}

function priceInWords(copper: number): string {
  return copper < 0 ? `+${coinsInWords(-copper)}` : coinsInWords(copper);
}

function termsInWords(deal: Deal): string {
  const price = priceOfDeal(deal);
  return onlyStrings([price !== 0 && priceInWords(price), deal.days > 0 && counted(deal.days, "day")]).join(" · ");
}

function OfferButton({ offer, ...props }: DealProps & { readonly offer: Offer }): ReactElement {
  const { change, quote, children, icon, isPrimary, name, onDone } = props;
  const waivers = use(WaiversContext);
  const terms = offer.deal && termsInWords(offer.deal);
  const close = async (form: Element | null): Promise<void> => {
    if (focusInvalidField(form)) return;
    // A refusal is tried all the same, so that its reason is shown to a finger too.
    const refusal = await change((company, dice) =>
      closeDeal(withWaivers(quote(company, dice), waivers), COMPANY_RULES, whereaboutsOf(company)),
    );
    if (!refusal) onDone?.();
  };
  return (
    <Button
      className={`deal-button ${isPrimary && !offer.reason ? "primary" : ""}`}
      icon={icon}
      aria-label={name && onlyStrings([name, terms || null]).join(", ")}
      disabledReason={offer.reason}
      onClick={({ currentTarget }) =>
        void close(
          currentTarget.closest("dialog:not(.company)") ?? currentTarget.closest("tr, .port-job, .company-card"),
        )
      }
    >
      {children} {terms && <span className="terms">{terms}</span>}
    </Button>
  );
}

/** A button that shows its price and its days, or why it cannot be used. */
export function DealButton(props: DealProps): ReactElement {
  return <OfferButton {...props} offer={useOffer(props)} />;
}

/** The same under its bill, with the wages that its days will cost. */
export function DealBill({
  warnings = [],
  ...props
}: DealProps & { readonly warnings?: readonly string[] }): ReactElement {
  const offer = useOffer(props);
  const { deal, reason } = offer;
  const isFree = use(WaiversContext).price;
  const wages = deal ? wagesOfDeal(deal, COMPANY_RULES) : 0;
  return (
    <div className="deal-bill">
      <ul>
        {deal?.items.map(({ label, copper }, place) => (
          <li key={place}>
            <span>{label}</span>
            {copper !== 0 && <span>{priceInWords(copper)}</span>}
          </li>
        ))}
        {wages > 0 && (
          <li className="muted">
            <span>And wages, as the days pass</span>
            <span>{coinsInWords(wages)}</span>
          </li>
        )}
      </ul>
      {!isFree &&
        warnings.map((warning) => (
          <p key={warning} className="danger">
            {warning}
          </p>
        ))}
      {reason && <p className={deal ? "danger" : "muted"}>{reason}</p>}
      <OfferButton {...props} offer={offer} />
    </div>
  );
}
