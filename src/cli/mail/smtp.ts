import { createTransport } from "nodemailer";
import { error, isEmailAddress, Refusal, warning } from "../../chess/index.js";
import { knownLanguage, loadWords } from "../../messages/index.js";
import { type Courier, type Delivery, getOfficeName, type Office } from "../../office/index.js";
import { wordLetter } from "../../web/mail/text.js";
import { isLoopback } from "../../web/security.js";
import type { Context } from "../context.js";

export interface MailServer {
  readonly url: URL;
  /** `ADDRESS`, or `NAME <ADDRESS>`. */
  readonly from: string;
}

const TIMEOUTS = { connectionTimeout: 15_000, greetingTimeout: 15_000, socketTimeout: 60_000 };

const addressIn = (from: string): string => /<([^<>]*)>$/.exec(from)?.[1] ?? from;

/** Undefined where the host has named none. A refusal never repeats the URL, which may hold a password. */
export function mailServerOf({ io: { env } }: Context): MailServer | undefined {
  const [address, from] = [env.RATEBOOK_SMTP?.trim(), env.RATEBOOK_MAIL_FROM?.trim() ?? ""];
  if (!address) return undefined;
  if (!/^smtps?:\/\/[^/?#]/i.test(address) || !URL.canParse(address)) throw new Refusal(error("mail.bad-server"));
  if (/\p{Cc}/u.test(from) || !isEmailAddress(addressIn(from))) throw new Refusal(error("mail.bad-sender"));
  return { url: new URL(address), from };
}

/** Only an answer to the recipient or to the text is about this letter. Any other failure would meet the next too. */
function deliveryOf(cause: Error & { command?: string; responseCode?: number }): Delivery {
  const { message: fault, command, responseCode = 0 } = cause;
  if (command !== "RCPT TO" && command !== "DATA") return { outcome: "unreachable", fault };
  return { outcome: responseCode >= 500 ? "refused" : "deferred", fault };
}

export function smtpCourier(context: Context, office: Office, { url, from }: MailServer, site?: URL): Courier {
  if (!site) context.report([warning("mail.no-site")]);
  // A relay on this machine has a certificate that nobody signed. Anywhere else, a password never travels in clear.
  const security = isLoopback(url.hostname)
    ? { tls: { rejectUnauthorized: false } }
    : { requireTLS: url.username !== "" };
  const transport = createTransport({ url: url.href, ...TIMEOUTS, ...security });
  return async (letter) => {
    const words = await loadWords(knownLanguage(letter.language) ?? context.words.language);
    const name = (await getOfficeName(office)) ?? "Ratebook";
    return transport
      .sendMail({
        from,
        to: { name: "", address: letter.address },
        messageId: `<${letter.uuid}@${addressIn(from).split("@")[1]}>`,
        headers: { "Auto-Submitted": "auto-generated", "Content-Language": words.language },
        ...wordLetter(words, letter, { name, site }),
      })
      .then((): Delivery => ({ outcome: "sent" }), deliveryOf);
  };
}
