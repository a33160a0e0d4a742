import { type Day, error, formatDay, message, type Problem, Refusal } from "../../chess/index.js";
import type { AppealGround, AppealRules } from "../../rating/index.js";
import { loadAccounts } from "../accounts/accounts.js";
import { admitClub } from "../clubs/clubs.js";
import { findEdition, type StoredEdition } from "../lists/editions.js";
import { post } from "../mail/outbox.js";
import { type Actor, type Office, requireWhy, type Writing } from "../office.js";
import { appealRulesOf, type PoolName } from "../pools.js";
import { findPerson } from "../register/lookup.js";
import type { MemberRecord } from "../register/records.js";
import { nextId } from "../storage/queries.js";
import { type Appeal, type AppealStep, loadAppeal, loadAppeals } from "./cases.js";

export interface NewAppeal {
  readonly pool?: PoolName;
  /** Against the latest edition of the list in force on this day; by default, of the latest list. */
  readonly on?: Day | undefined;
  readonly player: string;
  /** What is said to be wrong. */
  readonly claim: string;
  readonly evidence?: string | undefined;
  /** The club that files it. Some regulations take an appeal only from the member's own. */
  readonly club?: string | undefined;
  /** By default, the actor. */
  readonly filedBy?: string | undefined;
  /** The day on which it came in; by default, today. For officers to set. */
  readonly filed?: Day | undefined;
}

function objections(
  rules: AppealRules,
  edition: StoredEdition,
  person: MemberRecord,
  { club, claim }: { club: string | null; claim: string },
  filed: Day,
): Problem[] {
  const article = rules.article ?? "";
  const problems: Problem[] = [];
  if (claim.trim() === "") problems.push(error("office.appeal-needs-claim"));
  if (rules.filedBy === "club" && (club === null || (person.club !== null && club !== person.club))) {
    problems.push(
      person.club === null
        ? error("office.appeal-needs-club", { article })
        : error("office.appeal-needs-own-club", { article, club: person.club }),
    );
  }
  const list = formatDay(edition.list);
  if (filed < edition.published)
    problems.push(error("office.appeal-early", { list, published: formatDay(edition.published) }));
  if (edition.appeals_until !== null && filed > edition.appeals_until) {
    problems.push(error("office.appeal-late", { list, until: formatDay(edition.appeals_until), article }));
  }
  return problems;
}

async function addStep(
  writing: Writing,
  appeal: number,
  instance: number,
  outcome: AppealStep["outcome"],
  ground: AppealGround | null = null,
): Promise<void> {
  const { db, seq, today: date, actor } = writing;
  await db
    .insertInto("appeal_steps")
    .values({ appeal, seq, date, instance, outcome, ground, reasons: actor.why ?? null })
    .execute();
  const { member, club } = await db
    .selectFrom("appeals")
    .selectAll()
    .where("id", "=", appeal)
    .executeTakeFirstOrThrow();
  const values = { id: String(appeal), outcome };
  writing.log(message("log.appeal-step", values), { member });
  if (outcome === "escalated") return;
  const officials = (await loadAccounts(writing, { roles: ["club"] })).filter((account) => account.club === club);
  const to = officials.map(({ id }) => id);
  await post(writing, { to, member, kind: "appeal-decided", values, path: `/desk/appeals/${appeal}` });
}

/** Refuses one that is late or from the wrong party. One with no evidence is dismissed at once, where the regulation says so. */
export function fileAppeal(office: Office, actor: Actor, request: NewAppeal): Promise<Appeal> {
  return office.write(actor, async (writing) => {
    const { pool, edition } = await findEdition(writing, { pool: request.pool, on: request.on });
    const { person, keys } = await findPerson(writing, request.player);
    const rules = appealRulesOf(office, pool);
    const { filed = writing.today, filedBy = actor.name, claim } = request;
    const club = await admitClub(writing, request.club);
    const problems = objections(rules, edition, person, { club, claim }, filed);
    if (problems.length > 0) throw new Refusal(problems);
    // Filed twice, it would cost its club two fees.
    const waiting = await loadAppeals(writing, { pool: pool.name, members: keys, state: "open" });
    const twin = waiting.find((other) => other.list === edition.list && other.claim?.trim() === claim.trim());
    if (twin) throw new Refusal(error("office.appeal-repeated", { id: String(twin.id) }));

    const id = await nextId(writing.db, "appeals");
    const evidence = request.evidence?.trim() || null;
    const fee = rules.fee && JSON.stringify({ amount: rules.fee.amount, currency: rules.fee.currency });
    const parties = { member: person.key, filed_by: filedBy, club };
    await writing.db
      .insertInto("appeals")
      .values({ id, seq: writing.seq, edition: edition.id, ...parties, filed, claim, evidence, fee })
      .execute();
    writing.log(message("log.appeal-filed", { id: String(id), list: formatDay(edition.list) }), {
      pool: pool.id,
      member: person.key,
    });
    if (rules.needsEvidence && evidence === null) await addStep(writing, id, 0, "dismissed");
    return loadAppeal(writing, id);
  });
}

function escalations({ steps }: Appeal): number {
  return steps.filter(({ outcome }) => outcome === "escalated").length;
}

export interface Verdict {
  readonly outcome: "upheld" | "rejected" | "dismissed";
  /** What it was found to be about, which can decide the refund. */
  readonly ground?: AppealGround | undefined;
}

/**
 * The decision of the instance that has the appeal; the actor's `why` is its reasons. It moves no
 * rating: the fact that was wrong is corrected, before or after, and a revision follows from that.
 */
export async function decideAppeal(
  office: Office,
  actor: Actor,
  id: number,
  { outcome, ground }: Verdict,
): Promise<Appeal> {
  requireWhy(actor);
  return office.write(actor, async (writing) => {
    const appeal = await loadAppeal(writing, id);
    if (appeal.state !== "open")
      throw new Refusal(error("office.appeal-decided", { id: String(id), state: appeal.state }));
    await addStep(writing, id, escalations(appeal), outcome, ground ?? null);
    return loadAppeal(writing, id);
  });
}

/** Takes a decided appeal to the next instance. */
export function escalateAppeal(office: Office, actor: Actor, id: number): Promise<Appeal> {
  return office.write(actor, async (writing) => {
    const appeal = await loadAppeal(writing, id);
    if (appeal.state === "open")
      throw new Refusal(error("office.appeal-undecided", { id: String(id), instance: appeal.instance }));
    if (!appeal.canEscalate)
      throw new Refusal(error("office.appeal-final", { id: String(id), instance: appeal.instance }));
    await addStep(writing, id, escalations(appeal) + 1, "escalated");
    return loadAppeal(writing, id);
  });
}
