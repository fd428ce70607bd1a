import type { VNode } from "preact";
import type { Offer } from "../../../rpg/build/offer.ts";
import type { RpgView } from "../../../rpg/view.ts";
import { offeredKeywords, offerWords } from "../../../text/rpg/build/offers.ts";
import { aboutOf, nameOf } from "../../../text/rpg/names.ts";
import { useApp } from "../../shell/app.ts";
import { Icon } from "../../ui/icon.tsx";
import { iconOf } from "../picture.tsx";

/** On an offer's card: what it does, what that changes, and what it works with. */
export function OfferDetails({ view, offer, note }: { view: RpgView; offer: Offer; note: string }): VNode {
  const { text } = useApp();
  const { rules, drawback, changes, partners, about } = offerWords(text, view, offer);
  // A shop has many cards and little room, and an improvement is of something already known.
  const tellsAbout = !view.shop && (offer.type === "relic" || (offer.type === "learn" && !offer.replaces));
  return (
    <>
      <span class="option-brief">{rules || about} </span>
      {drawback && <span class="option-note">{drawback} </span>}
      {changes && <span class="option-brief offer-changes">{changes} </span>}
      {partners && <span class="option-brief offer-partners">{partners} </span>}
      {rules && tellsAbout && <span class="option-about">{about} </span>}
      {note && <span class="option-note">{note}</span>}
    </>
  );
}

/** Under the cards: each keyword on them, explained once. */
export function OfferedKeywords({ view }: { view: RpgView }): VNode | null {
  const { text } = useApp();
  const keywords = offeredKeywords(text, view);
  if (keywords.length === 0) return null;
  return (
    <ul class="offer-keywords">
      {keywords.map((id) => (
        <li key={id}>
          <Icon name={iconOf(text, "status", id)} /> <b>{nameOf(text, "status", id)}</b> {aboutOf(text, "status", id)}
        </li>
      ))}
    </ul>
  );
}
