// Entries from a spreadsheet: the file is checked and shown, and then entered.
import { error, Refusal } from "../../../chess/index.js";
import {
  type EnteredFile,
  type EntryOutcome,
  sectionLabel,
  type TournamentView,
  type Upload,
} from "../../../office/index.js";
import { Encoding, encodingOf } from "../../desk/kit/controls.js";
import type { Filled } from "../../desk/kit/filled.js";
import { countUpload } from "../../desk/kit/routes.js";
import type { WebContext } from "../../env.js";
import {
  Actions,
  Badge,
  Button,
  Card,
  Field,
  Form,
  Hidden,
  type Html,
  LinkButton,
  Name,
  Notice,
  ProblemList,
  Table,
  type Tone,
  useWords,
} from "../../ui/index.js";
import { tournamentPage } from "../frame.js";
import { ownTournament, pathOf, runnerOf, Sent } from "../request.js";

const LARGEST_KB = 1024;
/** Of those who are entered without a doubt, this many are enough to see that the file was read rightly. */
const MOST_SHOWN = 300;

const TONES: Readonly<Record<EntryOutcome["outcome"], Tone>> = {
  "left-out": "warn",
  guest: "info",
  member: "good",
  already: "neutral",
};

function UploadCard(): Html {
  const words = useWords();
  return (
    <Card title={words.text("opens.import.title")}>
      <Form upload>
        <Field
          name="file"
          type="file"
          label={words.text("opens.import.file")}
          hint={words.text("opens.import.hint")}
          required
        />
        <Encoding />
        <Button>{words.text("opens.import.check")}</Button>
      </Form>
    </Card>
  );
}

function Preview({
  view,
  file,
  encoding,
  rows,
  counts,
}: EnteredFile & { view: TournamentView; file: Upload; encoding: string | undefined }): Html {
  const words = useWords();
  const kinds = Object.keys(TONES);
  const entering = counts.members + counts.guests;
  const doubtfulFirst = rows.toSorted((a, b) => kinds.indexOf(a.outcome) - kinds.indexOf(b.outcome));
  const labels = new Map(view.sections.map((section) => [section.id, words.say(sectionLabel(section))]));
  return (
    <Card title={words.text("opens.import.title")}>
      <Notice tone={counts.left > 0 ? "warn" : "info"}>{words.text("opens.import.summary", counts)}</Notice>
      <Form>
        <Hidden name="file-name" value={file.name} />
        <Hidden name="encoding" value={encoding} />
        <Hidden name="content" value={Buffer.from(file.bytes).toString("base64")} />
        <Actions>
          {entering > 0 && <Button>{words.text("opens.import.confirm", { count: entering })}</Button>}
          <LinkButton href={pathOf(view, "/run/import")}>{words.text("opens.import.another")}</LinkButton>
        </Actions>
      </Form>
      <Table<EntryOutcome>
        label={file.name}
        rows={doubtfulFirst.slice(0, counts.left + MOST_SHOWN)}
        stacked
        columns={[
          {
            heading: words.column("name"),
            main: true,
            cell: ({ name, id }) => <Name name={id === null ? name : `${name} (${id})`} />,
          },
          { heading: words.text("opens.import.line"), numeric: true, cell: ({ line }) => line },
          { heading: words.column("rating"), numeric: true, cell: ({ rating }) => rating },
          view.sections.length > 0 && {
            heading: words.text("opens.section"),
            cell: (row) => <bdi>{labels.get(row.tournament ?? 0)}</bdi>,
          },
          {
            heading: words.column("state"),
            cell: ({ outcome, why }) => (
              <span>
                <Badge tone={TONES[outcome]}>{words.text(`opens.outcome.${outcome}`)}</Badge> {why && words.say(why)}
              </span>
            ),
          },
        ]}
      />
    </Card>
  );
}

export async function showEntryList(c: WebContext, { data, problems }: Filled): Promise<Response> {
  return tournamentPage(c, await ownTournament(c), "entries", <UploadCard />, data && new Sent(data, problems));
}

/** The page that shows the file carries it to the confirmation. */
export async function takeEntryList(c: WebContext, form: Filled): Promise<Response> {
  const view = await ownTournament(c);
  const isConfirmed = form.has("content");
  const file = isConfirmed
    ? { name: form.text("file-name"), bytes: Buffer.from(form.raw("content"), "base64") }
    : await form.file("file");
  if (file.bytes.length > LARGEST_KB * 1024)
    throw new Refusal(error("web.failure.over-limit", { kilobytes: LARGEST_KB }));
  if (!isConfirmed) await countUpload(c);
  const encoding = encodingOf(form);
  const entered = await c.var.jobs.run("enterUpload", runnerOf(c), view.id, file, { dryRun: !isConfirmed, encoding });
  if (isConfirmed) {
    const filled = entered.rows.flatMap(({ outcome, tournament }) => (outcome === "already" ? [] : (tournament ?? [])));
    const shown = filled.includes(view.id) ? view.id : (filled[0] ?? view.id);
    return c.redirect(`/tournaments/${shown}/run/entries#players`, 303);
  }
  return tournamentPage(c, view, "entries", [
    <ProblemList problems={entered.problems} />,
    <Preview view={view} file={file} encoding={encoding} {...entered} />,
  ]);
}
