import {
  countRequests,
  dayToGrant,
  listClubRecords,
  listRequests,
  type OfficeRequest,
  takesRequests,
  usesLicences,
} from "../../../office/index.js";
import type { WebContext } from "../../env.js";
import { Failure } from "../../errors.js";
import { allow } from "../../guard.js";
import {
  Actions,
  Button,
  Card,
  DateText,
  dateText,
  Empty,
  EventLink,
  Facts,
  Fieldset,
  Form,
  type Html,
  isolated,
  Name,
  PAGE_SIZE,
  Pagination,
  PlayerLink,
  pageNumber,
  Table,
  useWords,
} from "../../ui/index.js";
import {
  actorOf,
  addForm,
  atDesk,
  DateInput,
  done,
  type Filled,
  Go,
  idOf,
  Lines,
  Link,
  type Routes,
  screen,
  Tick,
} from "../kit/index.js";
import { REPORTS_PATH, State } from "../reports/parts.js";
import { caseTabs, clubOf, REQUESTS_PATH } from "./parts.js";

/** What is asked for, in a line. */
function Asked({
  request: { kind, report, event, club, day, value, playerClub, state },
}: {
  request: OfficeRequest;
}): Html {
  const words = useWords();
  if (report !== null) return <EventLink id={report} name={event ?? ""} />;
  const values = { club: isolated(club ?? ""), value: value ?? "", day: day === null ? "" : dateText(day, words) };
  return (
    <>
      {words.text(`staff.request.asks.${kind}`, values)}{" "}
      {kind === "transfer" && state === "open" && playerClub && (
        <small>{words.text("staff.request.present-club", { club: isolated(playerClub) })}</small>
      )}
    </>
  );
}

export function RequestTable({
  requests,
  answerable,
}: {
  requests: readonly OfficeRequest[];
  answerable: boolean;
}): Html {
  const words = useWords();
  const standing = ({ id, state, reasons }: OfficeRequest): Html =>
    answerable && state === "open" ? (
      <Go to={`${REQUESTS_PATH}/${id}`} small>
        {words.text("staff.request.answer")}
      </Go>
    ) : (
      <>
        <State state={state} />
        {reasons && (
          <small>
            <bdi>{reasons}</bdi>
          </small>
        )}
      </>
    );
  return (
    <Table
      label={words.text("staff.requests.filed")}
      rows={requests}
      stacked
      columns={[
        {
          heading: words.text("staff.player"),
          main: true,
          cell: ({ player, playerName, playerTitle }) => (
            <PlayerLink id={player} name={playerName} title={playerTitle} />
          ),
        },
        { heading: words.text("staff.request.what"), cell: (request) => <Asked request={request} /> },
        { heading: words.column("filed"), cell: ({ filed }) => <DateText day={filed} /> },
        { heading: words.column("state"), cell: standing },
      ]}
    />
  );
}

/** Only those that the office has a use for. */
async function askingButtons(c: WebContext): Promise<Html> {
  const { office, pools, words } = c.var;
  const forms = [
    [pools.some((pool) => takesRequests(office, pool)), "file", words.text("staff.request.file")],
    [(await listClubRecords(office)).length > 1, "transfer", words.text("staff.request.transfer")],
    [await usesLicences(office), "licences", words.text("staff.request.licences")],
  ] as const;
  return <>{forms.map(([isUsed, path, label]) => isUsed && <Go to={`${REQUESTS_PATH}/${path}`}>{label}</Go>)}</>;
}

async function showAll(c: WebContext): Promise<Response> {
  const { words, office } = c.var;
  const page = pageNumber(c.req.query("page"));
  const slice = { offset: (page - 1) * PAGE_SIZE, limit: PAGE_SIZE };
  const requests = await listRequests(office, { club: clubOf(c), ...slice });
  const isOpen = ({ state }: OfficeRequest): number => Number(state === "open");
  return screen(
    c,
    { title: words.text("staff.requests"), actions: !atDesk(c) && (await askingButtons(c)) },
    <>
      {await caseTabs(c)}
      {requests.length > 0 ? (
        <RequestTable
          requests={requests.toSorted((a, b) => isOpen(b) - isOpen(a) || b.id - a.id)}
          answerable={atDesk(c)}
        />
      ) : (
        <Empty title={words.text("staff.requests.none")} />
      )}
      <Pagination page={page} total={await countRequests(office, clubOf(c))} />
    </>,
  );
}

/** A club asks for many licences at once, and they can be answered at once. */
async function askedWith(c: WebContext, { id, kind, club, day }: OfficeRequest): Promise<OfficeRequest[]> {
  const open = kind === "licence" ? await listRequests(c.var.office, { club: club!, state: "open" }) : [];
  return open.filter((other) => other.id !== id && other.kind === kind && other.day === day);
}

async function showAnswer(c: WebContext, form: Filled): Promise<Response> {
  const { words, office } = c.var;
  const [request] = await listRequests(office, { id: idOf(c) });
  if (!request) throw new Failure(404);
  const { kind, player, playerName, playerTitle, report, event, club, filed, state } = request;
  const [day, others] = [dayToGrant(request, office.today()), await askedWith(c, request)];
  return screen(
    c,
    {
      title: words.text(`staff.request.title.${kind}`),
      back: [REQUESTS_PATH, words.text("staff.requests")],
      form,
      narrow: true,
    },
    <Card>
      <Facts
        items={[
          [words.text("staff.player"), <PlayerLink id={player} name={playerName} title={playerTitle} />],
          report === null
            ? [words.text("staff.request.what"), <Asked request={request} />]
            : [words.column("event"), <Link to={`${REPORTS_PATH}/${report}`}>{event}</Link>],
          [words.column("club"), club && <Name name={club} />],
          [words.column("filed"), <DateText day={filed} />],
          [words.column("state"), <State state={state} />],
        ]}
      />
      {state === "open" && (
        <Form>
          {day !== null && (
            <DateInput
              name="day"
              label={words.column(kind === "licence" ? "licensed_until" : "from")}
              day={day}
              required
            />
          )}
          {others.length > 0 && (
            <Fieldset legend={words.text("staff.request.also")}>
              {others.map((other) => (
                <Tick
                  name="also"
                  value={String(other.id)}
                  label={<PlayerLink id={null} name={other.playerName} title={other.playerTitle} />}
                  checked
                />
              ))}
            </Fieldset>
          )}
          <Lines
            name="why"
            label={words.text("staff.reasons")}
            hint={words.text("staff.request.reasons.hint")}
            rows={2}
          />
          <Actions>
            <Button name="answer" value="granted">
              {words.text("staff.request.grant")}
            </Button>
            <Button name="answer" value="declined" kind="danger">
              {words.text("staff.request.decline")}
            </Button>
          </Actions>
        </Form>
      )}
    </Card>,
  );
}

export function addRequests(routes: Routes): void {
  routes.get(REQUESTS_PATH, allow("officer", "club"), showAll);
  addForm(routes, `${REQUESTS_PATH}/:id`, ["officer"], showAnswer, async (c, form) => {
    const ids = [idOf(c), ...form.all("also").map(Number)];
    const answer = form.choice("answer", ["granted", "declined"]);
    await c.var.jobs.run("answerRequests", actorOf(c, form), ids, answer, form.day("day"));
    return done(c, REQUESTS_PATH, "staff.done.answered");
  });
}
