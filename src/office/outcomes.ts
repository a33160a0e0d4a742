// What a request with a ticket was answered, kept for its repeats. An answer may hold a link or a session, so it is
// encrypted under the request's own key, which is never stored.
import { createCipheriv, createDecipheriv, createHash, randomBytes, randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { digestOf, instant } from "./accounts/secrets.js";
import type { Office } from "./office.js";
import type { Ticket } from "./storage/tickets.js";

const TICKET_DAYS = 7;

/** How long a repeat waits for the answer to a request whose change is stored. The process may have died since. */
const PATIENCE_MS = 30_000;
const RETRY_MS = 50;

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** What became of the key before. */
export type KeyUse = "unused" | "this-sending" | "repeat" | "other-content";

export class KeyedRequest {
  readonly ticket: Ticket;
  private readonly cipherKey: Buffer;

  /** `key` is a secret that only the sender has. `content` is all that the request says, or a digest of that. */
  constructor(
    private readonly office: Office,
    key: string,
    content: string,
  ) {
    this.cipherKey = createHash("sha256").update(`outcome ${key}`).digest();
    this.ticket = {
      key: digestOf(`key ${key}`),
      content: digestOf(`content ${key} ${content}`),
      sending: randomUUID(),
      expires: instant(office, TICKET_DAYS * 24 * 60),
    };
  }

  use(): Promise<KeyUse> {
    const { key, content, sending } = this.ticket;
    return this.office.read(async ({ db }) => {
      const rows = await db.selectFrom("tickets").select(["content", "sending"]).where("key", "=", key).execute();
      const same = rows.find((row) => row.content === content);
      if (same) return same.sending === sending ? "this-sending" : "repeat";
      return rows.length > 0 ? "other-content" : "unused";
    });
  }

  async keepOutcome(text: string): Promise<void> {
    const { key, content } = this.ticket;
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.cipherKey, nonce);
    const outcome = Buffer.concat([nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()]);
    await this.office.database.write(async (db) => {
      await db.deleteFrom("tickets").where("expires", "<=", instant(this.office)).execute();
      await db.updateTable("tickets").set({ outcome }).where("key", "=", key).where("content", "=", content).execute();
    });
  }

  /** Waits for the first sending to be answered. Null if it never was. */
  async firstOutcome(): Promise<string | null> {
    const { key, content } = this.ticket;
    for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await sleep(RETRY_MS)) {
      const row = await this.office.read(({ db }) =>
        db
          .selectFrom("tickets")
          .select("outcome")
          .where("key", "=", key)
          .where("content", "=", content)
          .executeTakeFirst(),
      );
      if (!row) break;
      if (row.outcome) return this.decrypted(row.outcome);
    }
    return null;
  }

  private decrypted(outcome: Uint8Array): string {
    const decipher = createDecipheriv(CIPHER, this.cipherKey, outcome.subarray(0, NONCE_BYTES));
    decipher.setAuthTag(outcome.subarray(-TAG_BYTES));
    return Buffer.concat([decipher.update(outcome.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
  }
}
