import { type Day, formatDay, message } from "../chess/index.js";
import type { RosterMember } from "./roster.js";
import type { Stage } from "./seating.js";
import type { Setting, SettingTexts } from "./settings.js";
import { Transcript } from "./steps.js";
import { type AnyWorking, Working } from "./working.js";

const PREVIOUS = message("step.previous");

/** The steps of the list that a replay stands on, for the members whom someone asked about. */
export class Transcripts {
  /** How members came by their opening ratings, where that was not straight from the register. */
  readonly openings = new Map<RosterMember, AnyWorking>();
  private texts: SettingTexts = {};
  private explains: ((player: number) => boolean) | undefined;
  private written = new Map<RosterMember, Transcript>();

  constructor(private readonly stage: Stage) {}

  begin(texts: SettingTexts, explains?: (player: number) => boolean): void {
    this.texts = texts;
    this.explains = explains;
    this.written = new Map();
  }

  /** A member's rating for a rule to work on. It keeps its steps only if someone asked about them. */
  start({ rating, index }: RosterMember): AnyWorking {
    return Working.of(rating, this.explains?.(index)) as AnyWorking;
  }

  write(member: RosterMember, working: AnyWorking): void {
    if (working.lines) this.of(member).write(working);
  }

  /** Says once that a rating in a member's calculation is the opening one, for want of an earlier list. */
  writeMissed(member: RosterMember, list: Day): void {
    if (!this.explains?.(member.index)) return;
    const what = message("step.opening-stands-in", { list: formatDay(list) });
    const { steps } = this.of(member);
    if (steps.some(({ code, values }) => code === what.code && values?.list === what.values?.list)) return;
    this.write(member, Working.of(null, true).noting(null, what));
  }

  /** A transcript begins with where the member's rating comes from: their opening, or the previous list. */
  of(member: RosterMember): Transcript {
    let transcript = this.written.get(member);
    if (transcript) return transcript;
    const { rulebook, roster, schedule } = this.stage;
    transcript = new Transcript(rulebook.settings as Record<string, Setting>, this.texts);
    const isFirst = roster.list === (schedule.opening ?? roster.list) || roster.list === member.firstList;
    const opening = isFirst && this.openings.get(member);
    if (opening) transcript.write(opening);
    if (!transcript.hasRating) transcript.write(fromPrevious(member.previous));
    this.written.set(member, transcript);
    return transcript;
  }
}

export function fromPrevious(previous: number | null): AnyWorking {
  return previous === null ? Working.of(null, true) : Working.of(null, true).becomes(previous, null, PREVIOUS);
}
