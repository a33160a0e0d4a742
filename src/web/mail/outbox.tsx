import { knownLanguage, loadWords } from "../../messages/index.js";
import { hasMailServer, listOutbox, ONE_TIME_LINKS, type OutboxLetter } from "../../office/index.js";
import { adminScreen, OUTBOX_PATH } from "../desk/admin/parts.js";
import { Prose, type Routes } from "../desk/kit/index.js";
import type { WebContext } from "../env.js";
import { allow } from "../guard.js";
import { Badge, Card, Empty, Facts, type Html, Name, Notice, Pagination, pageNumber, TimeText } from "../ui/index.js";
import { wordLetter } from "./text.js";

const LETTERS_A_PAGE = 20;
const TONES = { waiting: "warn", sent: "good", failed: "bad", dropped: "neutral" } as const;

/** As its reader gets it, but for a one-time link, which exists only in the letter that is sent. */
async function letterCard(c: WebContext, letter: OutboxLetter): Promise<Html> {
  const { words, name, url } = c.var;
  const { kind, path, account, address, language, state, written, fault } = letter;
  const readers = await loadWords(knownLanguage(language) ?? words.language);
  const shown = { ...letter, path: kind in ONE_TIME_LINKS ? `${path}…` : path };
  const { subject, text } = wordLetter(readers, shown, { name, site: url });
  return (
    <Card title={subject} aside={<Badge tone={TONES[state]}>{words.text(`mail.state.${state}`)}</Badge>}>
      <Facts
        items={[
          [words.text("staff.account-name"), <Name name={account} />],
          [words.column("email"), address && <Name name={address} />],
          [words.text("staff.log.when"), <TimeText at={written} />],
          [words.text("mail.fault"), fault && <bdi>{fault}</bdi>],
        ]}
      />
      <Prose>{text}</Prose>
    </Card>
  );
}

async function show(c: WebContext): Promise<Response> {
  const { words, office } = c.var;
  const page = pageNumber(c.req.query("page"));
  const { letters, total } = await listOutbox(office, (page - 1) * LETTERS_A_PAGE, LETTERS_A_PAGE);
  return adminScreen(
    c,
    { lead: words.text("mail.outbox.lead") },
    <>
      {!(await hasMailServer(office)) && <Notice tone="warn">{words.text("mail.outbox.no-server")}</Notice>}
      {total === 0 && <Empty title={words.text("mail.outbox.empty")} />}
      {await Promise.all(letters.map((letter) => letterCard(c, letter)))}
      <Pagination page={page} total={total} size={LETTERS_A_PAGE} />
    </>,
  );
}

export function addOutbox(routes: Routes): void {
  routes.get(OUTBOX_PATH, allow("administrator"), show);
}
