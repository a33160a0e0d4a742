import { groupBy } from "../../chess/index.js";
import { loadAccounts } from "../accounts/accounts.js";
import type { Session } from "../office.js";
import { holding, selectAmong } from "../storage/queries.js";
import { type NewLetter, post } from "./outbox.js";

const MOST_NAMED = 5;

/** Tells the senders what has become of reports, and the officers of those that are held. Many make one letter. */
export async function mailReports(session: Session, ids: readonly number[]): Promise<void> {
  const sent = await selectAmong(ids, (some) =>
    session.db
      .selectFrom("reports")
      .innerJoin("sendings", "sendings.report", "reports.id")
      .innerJoin("accounts", "accounts.id", "sendings.account")
      .select(["reports.id", "reports.name", "state", "account", "role"])
      .where("reports.id", "in", some)
      .where(holding("reports"))
      .orderBy("reports.id")
      .execute(),
  );
  const letters: NewLetter[] = [];
  for (const reports of groupBy(sent, ({ account, state }) => `${account} ${state === "held"}`).values()) {
    const { id, account, role, state } = reports[0]!;
    const event = reports.slice(0, MOST_NAMED).map(({ name }) => name);
    const about = {
      values: { event: reports.length > MOST_NAMED ? [...event, "…"] : event },
      path: reports.length > 1 ? "/desk/reports" : `/desk/reports/${id}`,
    };
    // Only an arbiter has a page of their own reports. An officer sees the outcome as they work.
    if (role === "arbiter")
      letters.push({ ...about, to: [account], kind: state === "held" ? "report-held" : "report-accepted" });
    if (state !== "held") continue;
    const officers = await loadAccounts(session, { roles: ["officer", "administrator"] });
    const to = officers.map((officer) => officer.id);
    if (!to.includes(account)) letters.push({ ...about, to, kind: "report-to-review" });
  }
  await post(session, letters);
}
