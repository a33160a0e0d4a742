import { formatDay } from "../../chess/index.js";
import { writeCsvForExcel } from "../../formats/index.js";
import { statementTable } from "../../messages/statement.js";
import { isSameClub, listClubRecords, type Statement, type StatementEntry } from "../../office/index.js";
import { POLICY_PATH } from "../calendar/parts.js";
import { APPEALS_PATH } from "../desk/appeals/parts.js";
import { atDesk, attachment, Go, idOf, Link, More, screen } from "../desk/kit/index.js";
import { REPORTS_PATH } from "../desk/reports/parts.js";
import type { WebContext } from "../env.js";
import { Failure } from "../errors.js";
import {
  Card,
  DateText,
  Empty,
  Facts,
  type Html,
  href,
  PAGE_SIZE,
  Pagination,
  pageNumber,
  Table,
  useWords,
} from "../ui/index.js";
import { STATEMENTS_PATH, Sum, Sums, statementPath, TARIFF_PATH } from "./parts.js";

async function ownClub(c: WebContext): Promise<number> {
  const club = (await listClubRecords(c.var.office)).find(({ name }) => isSameClub(name, c.var.user!.club));
  if (!club) throw new Failure(404);
  return club.id;
}

/** Another's is, for a club, not there. */
export async function statementOf(c: WebContext): Promise<Statement> {
  if (!atDesk(c) && (await ownClub(c)) !== idOf(c)) throw new Failure(404);
  return c.var.jobs.run("getStatement", idOf(c));
}

export async function showBalances(c: WebContext): Promise<Response> {
  if (!atDesk(c)) return c.redirect(href(c.var, statementPath(await ownClub(c))), 303);
  const { words, jobs } = c.var;
  const [clubs, unbilled] = [await jobs.run("listBalances"), await jobs.run("listUnbilled")];
  const [title, page] = [words.text("statement.all"), pageNumber(c.req.query("page"))];
  const actions = <Go to={TARIFF_PATH}>{words.text("statement.tariff")}</Go>;
  return screen(
    c,
    { title, lead: words.text("statement.lead"), actions, narrow: true },
    <>
      {clubs.length === 0 ? (
        <Empty title={words.text("web.clubs.none")} />
      ) : (
        <Table
          label={title}
          rows={clubs.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
          columns={[
            {
              heading: words.column("club"),
              main: true,
              cell: ({ id, club }) => <Link to={statementPath(id)}>{club}</Link>,
            },
            { heading: words.column("balance"), numeric: true, cell: ({ balances }) => <Sums sums={balances} /> },
          ]}
        />
      )}
      <Pagination page={page} total={clubs.length} />
      {unbilled.length > 0 && (
        <Card title={words.text("statement.unbilled")}>
          <ul class="tasks">
            {unbilled.slice(-PAGE_SIZE).map((fee) => (
              <li>
                <Link to={c.var.uses.calendar ? `${REPORTS_PATH}/${fee.reference}` : POLICY_PATH}>
                  {words.say(fee.what)}
                </Link>
                <Sum {...fee} />
              </li>
            ))}
          </ul>
          <More count={unbilled.length - PAGE_SIZE} />
        </Card>
      )}
    </>,
  );
}

function What({ entry: { kind, what, reference } }: { entry: StatementEntry }): Html {
  const text = useWords().say(what);
  if (kind === "appeal-fee" || kind === "appeal-refund") return <Link to={`${APPEALS_PATH}/${reference}`}>{text}</Link>;
  if (["fide-fee", "rating-fee", "fee-credit"].includes(kind)) return <Link to={`/events/${reference}`}>{text}</Link>;
  return <bdi>{text}</bdi>;
}

export async function showStatement(c: WebContext): Promise<Response> {
  const { words } = c.var;
  const { id, club, balances, entries } = await statementOf(c);
  const [isOfficer, page] = [atDesk(c), pageNumber(c.req.query("page"))];
  const reversed = new Set(entries.flatMap(({ kind, reference }) => (kind === "reversal" ? reference : [])));
  const mayReverse = ({ kind, reference }: StatementEntry): boolean =>
    isOfficer && kind === "payment" && !reversed.has(reference!);
  const actions = (
    <>
      {isOfficer && (
        <Go to={`${statementPath(id)}/pay`} kind="primary">
          {words.text("statement.pay")}
        </Go>
      )}
      {entries.length > 0 && <Go to={`${statementPath(id)}/download`}>{words.text("statement.download")}</Go>}
    </>
  );
  const back = isOfficer ? ([STATEMENTS_PATH, words.text("statement.all")] as const) : undefined;
  const heading = { title: club, lead: words.text("statement.lead"), actions, ...(back && { back }) };
  if (entries.length === 0) return screen(c, heading, <Empty title={words.text("statement.none")} />);
  return screen(
    c,
    heading,
    <>
      <Card>
        <Facts items={[[words.column("balance"), <Sums sums={balances} />]]} />
      </Card>
      <Table
        label={words.text("statement.title")}
        rows={entries.toReversed().slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)}
        stacked
        columns={[
          { heading: words.column("what"), main: true, cell: (entry) => <What entry={entry} /> },
          { heading: words.column("date"), cell: ({ date }) => <DateText day={date} /> },
          { heading: words.column("amount"), numeric: true, cell: (entry) => <Sum {...entry} /> },
          {
            heading: words.column("balance"),
            numeric: true,
            cell: ({ balance, currency }) => <Sum cents={balance} currency={currency} />,
          },
          entries.some(mayReverse) && {
            heading: <span class="visually-hidden">{words.text("staff.action")}</span>,
            cell: (entry) =>
              mayReverse(entry) && (
                <Go to={`${statementPath(id)}/reverse`} query={{ payment: entry.reference }} small>
                  {words.text("statement.reverse")}
                </Go>
              ),
          },
        ]}
      />
      <Pagination page={page} total={entries.length} />
    </>,
  );
}

export async function downloadStatement(c: WebContext): Promise<Response> {
  const { words, today } = c.var;
  const { club, entries } = await statementOf(c);
  return attachment(c, `${club}-${formatDay(today)}.csv`, writeCsvForExcel(statementTable(entries, words)));
}
