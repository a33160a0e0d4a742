import { setTimeout as sleep } from "node:timers/promises";
import { error, message, type Problem, Refusal, warning } from "../../chess/index.js";
import { type Courier, type Delivered, deliverMail, noteMailServer, type Office } from "../../office/index.js";
import { type Context, EXIT } from "../context.js";
import type { OfficeOptions } from "../office/options.js";
import { respond } from "../office/print.js";
import { withOffice } from "../office/session.js";
import { mailServerOf, smtpCourier } from "./smtp.js";

const LOOK_EVERY_MS = 2000;
/** A server that is down is not asked again for every letter that waits. */
const PAUSE_AFTER_FAULT_MS = 30_000;

function problemsOf({ faults }: Delivered): Problem[] {
  return faults.map((fault) => warning("mail.not-sent", fault));
}

export async function send(context: Context, options: OfficeOptions & { readonly publicUrl?: URL }): Promise<void> {
  const server = mailServerOf(context);
  if (!server) throw new Refusal(error("mail.no-server"));
  const delivered = await withOffice(context, options, async (office) => {
    await noteMailServer(office);
    return deliverMail(office, smtpCourier(context, office, server, options.publicUrl), { all: true });
  });
  const { sent, failed, waiting } = delivered;
  context.report(problemsOf(delivered));
  respond(context, options, { sent, failed, waiting }, () =>
    context.print(message("mail.outcome", { sent, failed, waiting })),
  );
  if (delivered.faults.length > 0) context.exitCode = EXIT.refused;
}

/** Sends for as long as the site runs. Returns how to stop, which waits for the letter in hand. */
export function keepSending(
  context: Context,
  office: Office,
  courier: Courier,
  log: (cause: Error) => void,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const round = async (): Promise<boolean> => {
    await noteMailServer(office);
    const delivered = await deliverMail(office, courier, { signal });
    context.report(problemsOf(delivered));
    return delivered.faults.length === delivered.failed;
  };
  const running = (async (): Promise<void> => {
    while (!signal.aborted) {
      const wentWell = await round().catch((cause) => void log(cause));
      await sleep(wentWell ? LOOK_EVERY_MS : PAUSE_AFTER_FAULT_MS, undefined, { signal }).catch(() => undefined);
    }
  })();
  return () => {
    stopping.abort();
    return running;
  };
}
