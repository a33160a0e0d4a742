import type { WebContext } from "../../env.js";
import { Card } from "../../ui/index.js";
import { addForm, asksEncoding, Encoding, type Filled, type Routes } from "../kit/index.js";
import { DetailFields } from "./details.js";
import { type Findings, intakeScreen, takeIn, UPLOAD_PATH } from "./intake.js";
import { ReportFileField, reportFilesOf } from "./kept-files.js";
import { CORRECTION_AS_SEEN, correctedReport } from "./own.js";
import { REPORTS_PATH } from "./parts.js";

async function show(c: WebContext, form: Filled, findings?: Findings): Promise<Response> {
  const { words } = c.var;
  const corrected = await correctedReport(c);
  const isEncodingAsked = asksEncoding([...form.problems, ...(findings?.problems ?? [])]);
  return intakeScreen(
    c,
    form,
    findings,
    <>
      <Card>
        <ReportFileField files={await reportFilesOf(form)} multiple={!corrected} />
        {isEncodingAsked && <Encoding />}
      </Card>
      <Card title={words.text("staff.details.lacking")}>
        <p class="hint">{words.text("staff.details.lacking.hint")}</p>
        <DetailFields>{!isEncodingAsked && <Encoding />} </DetailFields>
      </Card>
    </>,
    corrected,
  );
}

async function act(c: WebContext, form: Filled): Promise<Response> {
  const outcome = await takeIn(c, form, await reportFilesOf(form));
  return outcome instanceof Response ? outcome : show(c, form, outcome);
}

export function addUpload(routes: Routes): void {
  addForm(routes, UPLOAD_PATH, ["officer", "arbiter"], show, act);
  addForm(routes, `${REPORTS_PATH}/:id/replace`, ["officer", "arbiter"], show, act, CORRECTION_AS_SEEN);
}
