import { once } from "node:events";
import { SMTPServer } from "smtp-server";
import { onTestFinished } from "vitest";
import { run } from "../../src/cli/program.js";

export const SITE = "https://ratings.example.org";
export const FROM = "Rating office <office@example.org>";

function decode(headers, body) {
  const encoding = /^content-transfer-encoding: (.*)/im.exec(headers)?.[1].trim();
  if (encoding === "base64") return Buffer.from(body, "base64").toString();
  if (encoding !== "quoted-printable") return body;
  return decodeURIComponent(body.replaceAll("=\r\n", "").replaceAll("%", "%25").replaceAll("=", "%"));
}

/**
 * A real SMTP server on loopback. `refuse` maps an address to the code that it is answered with, and `stall`, if set,
 * is called in place of accepting a message.
 */
export async function mailServer(options = {}) {
  const mailbox = { received: [], refuse: {}, stall: null };
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo({ address }, _, done) {
      const responseCode = mailbox.refuse[address];
      done(responseCode && Object.assign(new Error("Not now, or never"), { responseCode }));
    },
    async onData(stream, { envelope }, done) {
      const raw = Buffer.concat(await stream.toArray()).toString();
      const headers = raw.slice(0, raw.indexOf("\r\n\r\n"));
      const text = decode(headers, raw.slice(headers.length + 4)).replace(/[\u2068\u2069]/g, "");
      const message = { to: envelope.rcptTo.map(({ address }) => address), headers, text };
      if (mailbox.stall) return mailbox.stall(message);
      mailbox.received.push(message);
      done();
    },
    ...options,
  });
  // A sender that is killed resets its connection.
  server.on("error", () => undefined);
  await once(server.listen(0, "127.0.0.1"), "listening");
  mailbox.close = () => new Promise((resolve) => server.close(resolve));
  onTestFinished(mailbox.close);
  const url = `smtp://127.0.0.1:${server.server.address().port}`;
  return Object.assign(mailbox, { env: { RATEBOOK_SMTP: url, RATEBOOK_MAIL_FROM: FROM } });
}

/** `ratebook mail send`, at noon of a day. */
export async function sendMail(db, today, env, args = ["--public-url", SITE]) {
  let [out, err] = ["", ""];
  const code = await run(["mail", "send", "--db", db, "--format", "json", ...args], {
    out: (text) => {
      out += text;
    },
    err: (text) => {
      err += text;
    },
    env: { RATEBOOK_DEBUG: "1", ...env },
    clock: today && (() => new Date(`${today}T12:00`)),
  });
  return { code, err, ...(out && JSON.parse(out)) };
}

export const linkIn = ({ text }) => /https?:\/\/[^/\s]+(\S+)/.exec(text)[1];
