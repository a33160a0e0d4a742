import { type Appeal, isSameClub, listAppeals } from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { allow } from "../../guard.js";
import {
  ChessTitle,
  DateText,
  Empty,
  type Html,
  Name,
  nameText,
  PAGE_SIZE,
  Pagination,
  pageNumber,
  Table,
  useWords,
} from "../../ui/index.js";
import { Go, Link, type Routes, screen } from "../kit/index.js";
import { State } from "../reports/parts.js";
import { APPEALS_PATH, caseTabs, clubOf } from "./parts.js";

export function AppealTable({ appeals }: { appeals: readonly Appeal[] }): Html {
  const words = useWords();
  return (
    <Table
      label={words.text("staff.appeals.filed")}
      rows={appeals}
      stacked
      columns={[
        {
          heading: words.text("staff.player"),
          main: true,
          cell: ({ id, playerName, playerTitle }) => (
            <>
              <ChessTitle title={playerTitle} />
              <Link to={`${APPEALS_PATH}/${id}`}>{nameText(playerName, words)}</Link>
            </>
          ),
        },
        { heading: words.column("club"), cell: ({ club }) => club && <Name name={club} /> },
        { heading: words.column("list"), cell: ({ list }) => <DateText day={list} /> },
        { heading: words.column("filed"), cell: ({ filed }) => <DateText day={filed} /> },
        { heading: words.column("state"), cell: ({ state }) => <State state={state} /> },
      ]}
    />
  );
}

export function mayRead(c: WebContext, appeal: Appeal): boolean {
  const club = clubOf(c);
  return club === undefined || isSameClub(appeal.club, club);
}

async function showAll(c: WebContext): Promise<Response> {
  const { words, office } = c.var;
  const appeals = (await listAppeals(office)).filter((appeal) => mayRead(c, appeal)).reverse();
  const page = pageNumber(c.req.query("page"));
  return screen(
    c,
    {
      title: words.text("staff.appeals"),
      actions: (
        <Go to={`${APPEALS_PATH}/file`} kind="primary">
          {words.text("staff.appeal.file")}
        </Go>
      ),
    },
    <>
      {await caseTabs(c)}
      {appeals.length > 0 ? (
        <AppealTable appeals={appeals.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE)} />
      ) : (
        <Empty title={words.text("staff.appeals.none")} />
      )}
      <Pagination page={page} total={appeals.length} />
    </>,
  );
}

export function addAppealList(routes: Routes): void {
  routes.get(APPEALS_PATH, allow("officer", "club"), showAll);
}
