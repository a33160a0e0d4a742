import type { Context } from "hono";
import type { Day } from "../chess/index.js";
import type { Words } from "../messages/index.js";
import type { Account, Office, Pool, Role } from "../office/index.js";
import type { RequestJobs, Send } from "./jobs/request.js";

export type { Role };

export type User = Account;

/** The parts that stay out of sight in an office that doesn't use them. They are read again only when a fact changes. */
export type Uses = Readonly<Record<"calendar" | "clubs" | "decisions" | "statements", boolean>>;

/** What every handler finds in `c.var`, and every component in `useSite()`. */
export interface Site {
  office: Office;
  jobs: RequestJobs;
  words: Words;
  today: Day;
  /** The office's version and turn when the request came. */
  version: number;
  turn: number;
  /** True if the page shows what was there before a change that is still being loaded. */
  isOutdated: boolean;
  /** Empty in an office that is not set up yet. */
  pools: readonly Pool[];
  /** The one that `?pool=` names, or else the first. */
  pool: Pool | null;
  uses: Uses;
  user: User | null;
  /** The token that a form must send back. */
  csrf: string;
  /** What the page shows of the office, which its forms send back. */
  saw: string;
  /** By a field's name, the value that someone else has saved there while its form was open. */
  conflicts: ReadonlyMap<string, string>;
  /** True for a form that has been carried out before with other values, as after the Back button. */
  isResent: boolean;
  /** The federation's name, for the header. */
  name: string;
  /** The request's address as the visitor sees it, behind a proxy too. */
  url: URL;
  /** The visitor's IP address; null if there is no socket. */
  client: string | null;
}

/** `c.env` in a worker, which has neither the socket nor the lanes. */
export interface HandedOver {
  readonly client: string | null;
  readonly send: Send;
}

export interface Env {
  Variables: Site;
}

export type WebContext = Context<Env>;
