import type { Words } from "../../messages/index.js";
import type { Letter } from "../../office/index.js";

export interface Sender {
  /** The office's name. */
  readonly name: string;
  /** The site's configured address. With none, a letter can only name the page. */
  readonly site: URL | undefined;
}

/** The subject takes no values, so nothing that a user typed can reach a header. */
export function wordLetter(
  words: Words,
  { kind, values, path, account }: Letter & { readonly account: string },
  { name, site }: Sender,
): { subject: string; text: string } {
  const paragraphs = [
    words.text(`mail.${kind}.text`, { ...values, account }),
    site ? site.origin + path : words.text("mail.on-the-site", { path }),
    words.text("mail.signature", { office: name, account }),
  ];
  return { subject: words.text(`mail.${kind}.subject`), text: `${paragraphs.join("\n\n")}\n` };
}
