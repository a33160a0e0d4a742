import type { Ticket } from "../../office/index.js";
import type { GlanceName, JobArguments, JobName, JobResult } from "./table.js";

/** Plain data, so that it can be handed to another thread. */
export interface Job {
  readonly name: JobName;
  readonly args: readonly unknown[];
  readonly ticket?: Ticket | undefined;
}

export type Way = "run" | "ask" | "glance" | "enqueue" | "share" | "download";

export type Send = (way: Way, job: Job) => Promise<unknown>;

type Sender<Names extends JobName = JobName> = <Name extends Names>(
  name: Name,
  ...args: JobArguments<Name>
) => Promise<JobResult<Name>>;

/** The ways in which a request has long work done. */
export class RequestJobs {
  /** Work for someone who is signed in: a preview, a publication, an import. It goes before visitors' work. */
  readonly run = this.by("run");
  /** A quick answer from the register and the latest lists, which that lane keeps in memory. */
  readonly ask = this.by("ask");
  /** As `ask`, but while a change is being loaded it answers from what was there before. */
  readonly glance: Sender<GlanceName> = this.by("glance");
  /** Long work that anyone may ask for. It waits its turn, and is dropped if the visitor leaves. */
  readonly enqueue = this.by("enqueue");
  /** As `enqueue`, and all who ask for the same get one result until the office or the day changes. */
  readonly share = this.by("share");
  /** As `share`, for a file. It waits until no page does. */
  readonly download = this.by("download");

  constructor(
    readonly send: Send,
    private readonly ticket?: Ticket,
  ) {}

  /** The same jobs, of which those that write use the ticket. */
  withTicket(ticket: Ticket): RequestJobs {
    return new RequestJobs(this.send, ticket);
  }

  private by(way: Way): Sender {
    return (name, ...args) => this.send(way, { name, args, ticket: way === "run" ? this.ticket : undefined }) as never;
  }
}
