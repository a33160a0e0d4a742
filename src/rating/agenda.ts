import { appendTo, type Day, formatDay, groupBy, isListedOn, type Problem, warning } from "../chess/index.js";
import type { Turn } from "./period.js";
import type { RosterMember } from "./roster.js";
import type { SeatedEvent, Stage } from "./seating.js";
import type { Tally } from "./tally.js";
import type { Ruling } from "./views.js";

/** A decision, on its way to one member. */
type Delivery = readonly [member: RosterMember, ruling: Ruling];

const NO_DECISIONS: Turn["decisions"] = new Map();

/** Says whom each list has to rate, in which periods, and with which decisions. */
export class Agenda {
  private readonly appointments = new Map<Day, RosterMember[]>();
  /** For a decision about everyone in an event: those who have played in it, and whether it has reached them. */
  private readonly audiences = new Map<Ruling, Map<RosterMember, boolean>>();

  constructor(
    private readonly stage: Stage,
    private readonly tally: Tally,
  ) {}

  /** Has a member rated on the first list from this day on, though they don't play. */
  rateAgain(member: RosterMember, from: Day): void {
    const list = this.stage.roster.listFrom(from);
    if (list !== null) appendTo(this.appointments, list, member);
  }

  /** The periods of the list that the tally has begun. Where lists follow events, what is no event's comes first. */
  turnsOf(list: Day, warnings: Problem[]): Turn[] {
    const { tally } = this;
    const called = (this.appointments.get(list) ?? []).filter(({ details }) => isListedOn(details, list));
    this.appointments.delete(list);
    const deliveries = [...tally.events.flatMap((event) => this.toEveryoneIn(event)), ...this.toNamed(list, warnings)];
    for (const member of [...called, ...deliveries.map(([member]) => member)]) tally.include(member);
    if (this.stage.calendar.after) {
      return [{ events: tally.events, members: this.inQuickestOrder(tally.members), decisions: byMember(deliveries) }];
    }
    const ids = new Set(tally.events.map(({ id }) => id));
    const byEvent = groupBy(deliveries, ([, { event }]) => (event && ids.has(event.id) ? event.id : null));
    const turnOf = (events: SeatedEvent[], members: RosterMember[]): Turn => {
      const decisions = byMember(byEvent.get(events[0]?.id ?? null) ?? []);
      const mayRepeat = decisions.size > 0 || events[0]?.sheets.length !== 1;
      return { events, members: mayRepeat ? [...new Set([...members, ...decisions.keys()])] : members, decisions };
    };
    return [turnOf([], called), ...tally.events.map((event) => turnOf([event], this.membersIn(event, "paired")))];
  }

  /** What is near in memory is quicker: that is event by event, or the register's order once most of it has played. */
  private inQuickestOrder(members: readonly RosterMember[]): RosterMember[] {
    const { roster } = this.stage;
    if (4 * members.length < roster.members.length) return members.slice();
    return roster.members.filter(({ lookedAt }) => lookedAt === roster.list);
  }

  private toNamed(list: Day, warnings: Problem[]): Delivery[] {
    return this.stage.schedule.rulingsOn(list).flatMap((ruling): Delivery[] => {
      if (ruling.member === null) return [];
      const { kind, decision } = ruling;
      const member = this.stage.roster.members[ruling.member]!;
      member.decisions = [...member.decisions, ruling];
      if (!isListedOn(member.details, list)) {
        warnings.push(warning("decision.not-listed", { kind, player: member.id, list: formatDay(list) }, decision));
      }
      // A member who has left may still have games to be rated, and opponents meet their rating.
      const { member: isMember, registered } = member.details;
      return isMember && (registered ?? list) <= list ? [[member, ruling]] : [];
    });
  }

  /** Each member gets such a decision once, whichever instalments they play in. */
  private toEveryoneIn(event: SeatedEvent): Delivery[] {
    const { rulebook, schedule } = this.stage;
    return event.decisions.flatMap((ruling) => {
      const isForEveryone = ruling.player === null && rulebook.decisions![ruling.kind]!.names === "player-or-event";
      if (!isForEveryone || ruling.list <= schedule.opening!) return [];
      const audience = this.audiences.get(ruling) ?? new Map<RosterMember, boolean>();
      this.audiences.set(ruling, audience);
      for (const member of this.membersIn(event, "played")) if (!audience.has(member)) audience.set(member, false);
      if (ruling.list > event.list) return [];
      const waiting = [...audience.keys()].filter((member) => !audience.get(member));
      for (const member of waiting) audience.set(member, true);
      return waiting.map((member): Delivery => [member, ruling]);
    });
  }

  private membersIn({ sheets }: SeatedEvent, who: "paired" | "played"): RosterMember[] {
    const { ledger } = this.stage;
    const members: RosterMember[] = [];
    for (const { index, seats, excluded } of sheets) {
      seats.forEach(({ member }, entrant) => {
        const entry = ledger.firstEntry[index]! + entrant;
        const hasPlayed = !excluded && ledger.playedEnd[entry]! > ledger.firstSide[entry]!;
        if (member && (who === "paired" ? ledger.hasGames(entry) : hasPlayed)) members.push(member);
      });
    }
    return members;
  }
}

function byMember(deliveries: readonly Delivery[]): Turn["decisions"] {
  if (deliveries.length === 0) return NO_DECISIONS;
  const decisions = new Map<RosterMember, Ruling[]>();
  for (const [member, ruling] of deliveries) appendTo(decisions, member, ruling);
  return decisions;
}
