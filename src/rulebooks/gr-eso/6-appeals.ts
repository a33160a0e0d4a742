import { addMonths, message } from "../../chess/index.js";
import { type AppealFee, type AppealOutcome, type AppealRules, cite } from "../../rating/index.js";

function refund({ upheld, ground, contested, corrected }: AppealOutcome): ReturnType<AppealFee["refund"]> {
  if (!upheld) return { returned: false, why: cite("6.4", message("gr-eso.fee.not-upheld")) };
  if (ground === "organiser-error") return { returned: false, why: cite("6.5", message("gr-eso.fee.organiser-error")) };
  if (ground === "results-left-out")
    return { returned: true, why: cite("6.4.1", message("gr-eso.fee.results-left-out")) };
  if (ground === "office-error") return { returned: true, why: cite("6.4.2", message("gr-eso.fee.office-error")) };
  if (corrected !== null) {
    if (contested.rating === null) return { returned: true, why: cite("6.4.4", message("gr-eso.fee.first-rating")) };
    const gain = corrected - contested.rating;
    const k = Number(contested.columns.k);
    if (gain > 2 * k) return { returned: true, why: cite("6.4.3", message("gr-eso.fee.large-gain", { gain, k })) };
  }
  return { returned: false, why: cite("6.4", message("gr-eso.fee.no-ground")) };
}

export const APPEALS: AppealRules = {
  article: "6",
  filedBy: "club",
  needsEvidence: true,
  instances: [message("instance.federation")],
  fee: { amount: 30, currency: "EUR", refund },
  deadline: message("gr-eso.appeal-deadline"),
  lastDay: (published) => addMonths(published, 1),
};
