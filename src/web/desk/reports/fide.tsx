import type { Problem } from "../../../chess/index.js";
import type { WebContext } from "../../env.js";
import { Actions, Card, Notice } from "../../ui/index.js";
import { Go, Problems, screen } from "../kit/index.js";

/** What the TRF at `trfPath` lacks for FIDE, above the links to it. */
export function fideScreen(
  c: WebContext,
  back: readonly [path: string, label: string],
  trfPath: string,
  missing: readonly Problem[],
): Response {
  const { words } = c.var;
  return screen(
    c,
    { title: words.text("staff.duty.trf"), lead: words.text("staff.fide.lead"), back, narrow: true },
    <>
      {missing.length === 0 && <Notice tone="good">{words.text("staff.fide.complete")}</Notice>}
      <Problems problems={missing} />
      <Card>
        <Actions>
          <Go to={trfPath} query={{ version: 26 }} kind="primary">
            TRF26
          </Go>
          <Go to={trfPath}>TRF16</Go>
        </Actions>
      </Card>
    </>,
  );
}
