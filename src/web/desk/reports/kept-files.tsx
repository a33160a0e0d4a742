// A browser forgets a chosen file once its form is sent. So a page that shows the form again carries the file itself.
import { error, Refusal } from "../../../chess/index.js";
import type { Upload } from "../../../office/index.js";
import { Field, Hidden, type Html, isolated, useWords } from "../../ui/index.js";
import { type Filled, tidyFileName } from "../kit/index.js";

/** As base64 this fits the limit on an arbiter's request. */
const MOST_MEGABYTES = 10;
const MOST_FILES = 200;

function isSmall(files: readonly Upload[]): boolean {
  return (
    files.length <= MOST_FILES && files.reduce((sum, { bytes }) => sum + bytes.length, 0) <= MOST_MEGABYTES * 2 ** 20
  );
}

export function requireFiles(files: readonly Upload[]): void {
  if (files.length === 0) throw new Refusal(error("staff.needs-file"));
  if (isSmall(files)) return;
  throw new Refusal(error("staff.reports-too-large", { files: MOST_FILES, megabytes: MOST_MEGABYTES }));
}

/** The files that were chosen now, or else those that the page carried. */
export async function reportFilesOf(form: Filled): Promise<Upload[]> {
  const chosen = await form.files("file");
  if (chosen.length > 0) return chosen;
  const names = form.all("kept-name");
  return form
    .all("kept-bytes")
    .map((text, index) => ({ name: tidyFileName(names[index] ?? ""), bytes: Buffer.from(text, "base64") }));
}

interface ReportFileProps {
  readonly files: readonly Upload[];
  readonly multiple?: boolean;
  readonly optional?: boolean;
  /** For a file that is no report. */
  readonly label?: string;
  readonly hint?: string;
}

export function ReportFileField({ files, multiple = false, optional = false, label, hint }: ReportFileProps): Html {
  const words = useWords();
  const kept = isSmall(files) ? files : [];
  const names = kept.map(({ name }) => isolated(name));
  return (
    <>
      <Field
        name="file"
        type="file"
        label={kept.length > 0 ? words.text("staff.file.other", { names }) : (label ?? words.text("staff.file.report"))}
        hint={hint ?? words.text("staff.file.report.hint")}
        multiple={multiple}
        required={!optional && kept.length === 0}
      />
      {kept.map(({ name, bytes }) => (
        <>
          <Hidden name="kept-name" value={name} />
          <Hidden name="kept-bytes" value={Buffer.from(bytes).toString("base64")} />
        </>
      ))}
    </>
  );
}
