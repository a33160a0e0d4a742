import type { Message } from "../chess/index.js";
import type { Words } from "./index.js";

/** A sum in hundredths, or what is written of a prize that is no money. */
export function prizeText(prize: number | string, currency: string | null, words: Words): string {
  if (typeof prize === "string") return prize;
  const sum = (prize / 100).toLocaleString(words.language, { minimumFractionDigits: prize % 100 === 0 ? 0 : 2 });
  return currency ? `${sum} ${currency}` : sum;
}

/** Both count from 0. */
interface Offer {
  readonly category: number;
  readonly place: number;
  readonly prize: number | string;
}

/** Which prize someone has, or which they share. `categories` are their names. */
export function prizeReason(
  { own, shared }: { readonly own: Offer | null; readonly shared: readonly Offer[] },
  categories: readonly Message[],
  words: Words,
): string {
  const placesOf = (offers: readonly Offer[]): string =>
    categories
      .flatMap((category, index) => {
        const places = offers.filter((offer) => offer.category === index).map(({ place }) => place + 1);
        const [first, last] = [Math.min(...places), Math.max(...places)];
        return places.length === 0 ? [] : words.text("opens.place", { category, first, last, count: places.length });
      })
      .join("; ");
  const alone = own && (shared.length === 0 || typeof own.prize === "string") && placesOf([own]);
  return [alone, shared.length > 0 && words.text("opens.share-of", { prizes: placesOf(shared) })]
    .filter(Boolean)
    .join("; ");
}
