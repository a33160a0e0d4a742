import { compareText, groupBy } from "../../chess/index.js";
import { loadPolicy } from "../calendar/policy.js";
import { type ClubRecord, loadClubs } from "../clubs/clubs.js";
import type { Office, Session } from "../office.js";
import { loadPools } from "../pools.js";
import { appealEntries, type LedgerEntry, type Posting, paymentEntries } from "./entries.js";
import { eventEntries } from "./event-fees.js";
import { licenceEntries } from "./licence-fees.js";
import type { Money } from "./money.js";
import { loadTariff } from "./tariff.js";

export interface StatementEntry extends LedgerEntry {
  /** In its currency, after it. */
  readonly balance: number;
}

/** Private. */
export interface ClubBalance {
  readonly id: number;
  readonly club: string;
  /** What the club owes, in each currency. */
  readonly balances: readonly Money[];
}

/** Private. */
export interface Statement extends ClubBalance {
  /** The oldest first. */
  readonly entries: readonly StatementEntry[];
}

async function loadPostings(session: Session, only?: ClubRecord): Promise<Posting[]> {
  const books = { session, only, clubs: await loadClubs(session), tariff: await loadTariff(session) };
  const postings: Posting[][] = [];
  for (const source of [licenceEntries, eventEntries, appealEntries, paymentEntries])
    postings.push(await source(books));
  return postings.flat().filter(({ cents }) => cents !== 0);
}

function statementOf({ id, name }: ClubRecord, postings: readonly Posting[]): Statement {
  const owed = new Map<string, number>();
  const entries = postings
    .toSorted((a, b) => a.date - b.date)
    .map(({ date, kind, what, cents, currency, reference, player }) => {
      const balance = (owed.get(currency) ?? 0) + cents;
      owed.set(currency, balance);
      return { date, kind, what, cents, currency, balance, reference, player };
    });
  const balances = Array.from(owed, ([currency, cents]) => ({ currency, cents }));
  return { id, club: name, balances: balances.sort((a, b) => compareText(a.currency, b.currency)), entries };
}

export async function loadStatement(session: Session, reference: string | number): Promise<Statement> {
  const club = (await loadClubs(session)).find(reference);
  return statementOf(club, await loadPostings(session, club));
}

export function getStatement(office: Office, club: string | number): Promise<Statement> {
  return office.read((session) => loadStatement(session, club));
}

/** Every club, by name. */
export function listBalances(office: Office): Promise<ClubBalance[]> {
  return office.read(async (session) => {
    const clubs = await loadClubs(session);
    const postingsOf = groupBy(await loadPostings(session), ({ club }) => clubs.withId(club));
    return clubs.all.map((record) => {
      const { id, club, balances } = statementOf(record, postingsOf.get(record) ?? []);
      return { id, club, balances };
    });
  });
}

/** An office has statements once anything can be on one. Until then nothing speaks of them. */
export function usesStatements(office: Office): Promise<boolean> {
  return office.read(async (session) => {
    const { db } = session;
    const signs = [
      db.selectFrom("tariffs").select("seq as id").limit(1),
      db.selectFrom("payments").select("id").limit(1),
      db.selectFrom("appeals").select("id").where("fee", "like", "{%").limit(1),
    ];
    for (const sign of signs) if (await sign.executeTakeFirst()) return true;
    const hasDuties = (await loadPools(session)).some(({ rules }) => office.findRulebook(rules)?.duties);
    return hasDuties && (await loadPolicy(session)) !== null;
  });
}
