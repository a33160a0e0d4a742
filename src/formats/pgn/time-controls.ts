import { groupBy, secondsFor60Moves, type TimeControl, warning } from "../../chess/index.js";
import type { ProblemList } from "../problems.js";
import { parseTimeControl } from "../time-control.js";
import type { DatedGame } from "./editions.js";
import type { PgnTag } from "./scan.js";

const BULLET_SECONDS = [15, 30, 45, 60, 90, 120];

export interface Part {
  readonly timeControl: TimeControl | null;
  readonly games: readonly DatedGame[];
}

/** Reads each of a file's time controls once, and so warns of it once. */
export class TimeControls {
  private readonly read = new Map<string, TimeControl | null>();

  constructor(
    /** What the user gave, for games whose own is unreadable or in doubt. */
    private readonly given: TimeControl | null,
    private readonly problems: ProblemList,
  ) {}

  /** An event's games by their time for 60 moves, the most games first. Those that give none go with the most. */
  split(games: readonly DatedGame[]): Part[] {
    const bySeconds = groupBy(games, ({ tagged }) => {
      const control = this.of(tagged.timeControl);
      return control && secondsFor60Moves(control);
    });
    const untimed = bySeconds.get(null) ?? [];
    bySeconds.delete(null);
    const [main = [], ...others] = [...bySeconds]
      .sort((a, b) => b[1].length - a[1].length || b[0]! - a[0]!)
      .map(([, part]) => part);
    const whole = [...main, ...untimed].sort((a, b) => a.tagged.line - b.tagged.line);
    return [
      { timeControl: this.of(main[0]?.tagged.timeControl ?? null), games: whole },
      ...others.map((part) => ({ timeControl: this.of(part[0]!.tagged.timeControl), games: part })),
    ];
  }

  private of(tag: PgnTag | null): TimeControl | null {
    if (tag === null) return null;
    const { value: text, line } = tag;
    if (!this.read.has(text)) {
      const own = parseTimeControl(text, "seconds");
      const isDoubtful = own !== null && mayBeMinutes(own);
      const control = (isDoubtful ? null : own) ?? this.given;
      this.read.set(text, control);
      if (!control) {
        const values = { text };
        this.problems.add(
          isDoubtful ? warning("pgn.minutes-or-seconds", values) : warning("report.unreadable-time-control", values),
          line,
        );
      }
    }
    return this.read.get(text)!;
  }
}

/** PGN counts in seconds, and arbiters in minutes: `90+30`, `3+2` and `10+0` may be either, but not bullet's `60+1`. */
function mayBeMinutes({ text, stages: [first] }: TimeControl): boolean {
  const { moves, seconds, increment } = first!;
  if (/[^\d\s/+:]/.test(text) || seconds === 0 || seconds > 120) return false;
  return moves !== null || increment * 10 >= seconds || !BULLET_SECONDS.includes(seconds);
}
