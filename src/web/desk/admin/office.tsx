import { mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { formatDay } from "../../../chess/index.js";
import { getCountry, getOfficeName, nameOffice } from "../../../office/index.js";
import { POLICY_PATH } from "../../calendar/parts.js";
import type { WebContext } from "../../env.js";
import { allow } from "../../guard.js";
import { streamed } from "../../jobs/memory.js";
import { STATEMENTS_PATH } from "../../ledger/parts.js";
import { Actions, Button, Card, Form, Grid } from "../../ui/index.js";
import { actorOf, addForm, attachment, done, type Filled, Go, Input, type Routes } from "../kit/index.js";
import { CountryChoice } from "./country.js";
import { adminScreen, OFFICE_PATH } from "./parts.js";

const BACKUP_PATH = `${OFFICE_PATH}/backup`;

async function nameOf(c: WebContext): Promise<string> {
  return (await getOfficeName(c.var.office)) ?? c.var.name;
}

async function show(c: WebContext, form: Filled): Promise<Response> {
  const { words } = c.var;
  const name = await nameOf(c);
  return adminScreen(
    c,
    { form },
    <Grid>
      <Card title={words.text("staff.backup")}>
        <p>{words.text("staff.backup.about")}</p>
        <Form action={BACKUP_PATH}>
          <Button>{words.text("staff.backup.download")}</Button>
        </Form>
      </Card>
      <Card title={words.text("staff.setup.office")}>
        <Form>
          <Input
            name="name"
            label={words.text("staff.office-name")}
            hint={words.text("staff.office-name.hint")}
            value={name}
            required
          />
          <CountryChoice value={await getCountry(c.var.office)} />
          <Button kind="secondary">{words.text("staff.save")}</Button>
        </Form>
      </Card>
      <Card title={words.text("calendar.extras")}>
        <p>{words.text("calendar.extras.about")}</p>
        <Actions>
          <Go to={POLICY_PATH}>{words.text("calendar.settings")}</Go>
          <Go to={STATEMENTS_PATH}>{words.text("statement.all")}</Go>
        </Actions>
      </Card>
    </Grid>,
  );
}

/** The file is removed as soon as it is open, so that no copy stays behind however the download ends. */
async function download(c: WebContext): Promise<Response> {
  const folder = await mkdtemp(join(tmpdir(), "ratebook-backup-"));
  try {
    await c.var.jobs.run("backUpOffice", join(folder, "backup"));
    const stream = (await open(join(folder, "backup"))).createReadStream();
    return attachment(c, `ratebook-${formatDay(c.var.today)}.db`, streamed(stream));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

export function addOffice(routes: Routes): void {
  addForm(
    routes,
    OFFICE_PATH,
    ["administrator"],
    show,
    async (c, form) => {
      await nameOffice(c.var.office, actorOf(c), form.text("name"), form.changes().country);
      return done(c, OFFICE_PATH, "staff.done.saved");
    },
    { fields: async (c) => ({ name: await nameOf(c), country: (await getCountry(c.var.office)) ?? "" }) },
  );
  routes.post(BACKUP_PATH, allow("administrator"), download);
}
