import { hasSent } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import type { ReportPage, ReportQuery } from "../../jobs/events.js";
import { readPage } from "../../public/parameters.js";
import { atDesk, idOf, type Sight, senderOf } from "../kit/index.js";

export const ENTRANTS_A_PAGE = 200;
export const MOST_TYPED_ROWS = 300;

/** Another's report is, for an arbiter, not there. */
export async function requireOwn(c: WebContext, id: number): Promise<void> {
  if (!atDesk(c) && !(await hasSent(c.var.office, senderOf(c).id, id))) throw new Failure(404);
}

/** The report in the path. */
export async function ownReport(c: WebContext, query: ReportQuery = readPage(c, ENTRANTS_A_PAGE)): Promise<ReportPage> {
  const id = idOf(c);
  await requireOwn(c, id);
  return c.var.jobs.run("reportPage", id, query);
}

/** Nobody changes a version of a report that they haven't seen, or answers about an event that has changed since. */
export const REPORT_AS_SEEN: Sight = {
  async basis(c) {
    const { versions, stamp, open } = await ownReport(c, { offset: 0, limit: 0 });
    return [versions.length, stamp, open.filter(({ kind }) => kind === "duplicate")];
  },
};

/** The report that the page's form corrects, if it is not one for a new report. */
export async function correctedReport(c: WebContext): Promise<ReportPage | undefined> {
  return c.req.param("id") === undefined ? undefined : ownReport(c, { offset: 0, limit: MOST_TYPED_ROWS });
}

/** What a check showed has to be so still when the correction is sent. */
export const CORRECTION_AS_SEEN: Sight = { ...REPORT_AS_SEEN, needsBasis: (form) => form.raw("intent") === "send" };
