import {
  type ChessEvent,
  createEntrant,
  type Entrant,
  entrantLabel,
  Games,
  isPlayed,
  type Problem,
  parseTitle,
  type System,
  secondsFor60Moves,
  warning,
} from "../chess/index.js";
import { type WriteTrfOptions, writeTrf } from "../formats/index.js";
import { lossesInTrf } from "../formats/trf/convert.js";
import { inLatin, isSpellable, latinSpelling } from "../identity/latin.js";
import { loadCountry } from "./country.js";
import { standInName } from "./erasure/returning.js";
import type { Session } from "./office.js";
import { publicMember } from "./register/members.js";
import type { MemberRecord } from "./register/records.js";
import type { Upload } from "./reports/stored.js";

export interface FideReport extends Upload {
  /** What FIDE needs and the file lacks, and what the format has no room for. */
  readonly missing: readonly Problem[];
}

export interface FideEvent {
  readonly name: string;
  readonly event: ChessEvent;
  /** By entrant: who they are in the register, and their rating here. */
  readonly known: readonly { readonly person: MemberRecord | undefined; readonly rating: number | null }[];
  /** Whether the file has members' dates of birth, which makes it private. */
  readonly births: boolean;
}

/** For an event whose report doesn't say by which rules it was paired. */
const SYSTEM_CODES: Readonly<Partial<Record<System, string>>> = {
  swiss: "CUSTOM_SWISS",
  "round-robin": "CUSTOM_ROUNDROBIN",
  scheveningen: "CUSTOM_SCHEVENINGEN",
  knockout: "CUSTOM_KNOCKOUT",
};

const MOST_NAMED = 20;

/** The event as a TRF for FIDE. It is all in ASCII, so that its columns hold whether a reader counts letters or bytes. */
export async function writeForFide(session: Session, sent: FideEvent, options: WriteTrfOptions): Promise<FideReport> {
  const country = await loadCountry(session);
  const { start, end, games, federation, abroad, system } = sent.event;
  const event: ChessEvent = {
    ...sent.event,
    federation: federation ?? (abroad ? null : country),
    entrants: sent.event.entrants.map((_, index) => forFide(sent, index, country)),
    games: start === end ? Games.of([...games].map((game) => ({ ...game, date: start }))) : games,
  };
  const latin = (text: string | null): string | null => text && inLatin(text);
  const { terms } = options;
  const teams = terms?.teamTerms?.teams.map((team) => ({ ...team, name: inLatin(team.name) }));
  const written = {
    ...event,
    entrants: event.entrants.map(({ name, id, title, team, ...entrant }) =>
      createEntrant({
        ...entrant,
        name: inLatin(name),
        id: latin(id),
        title: parseTitle(title ?? ""),
        team: latin(team),
      }),
    ),
  };
  const text = writeTrf(written, {
    ...options,
    terms: terms?.teamTerms && teams ? { ...terms, teamTerms: { ...terms.teamTerms, teams } } : terms,
    systemCode: options.systemCode ?? event.systemCode ?? (system && SYSTEM_CODES[system]),
    nationalFederation: country,
    marksAbsences: true,
  });
  // The games' own ratings give way to FIDE's on purpose.
  const losses = lossesInTrf(written).filter(({ values }) => values?.what !== "ratings");
  return {
    name: sent.name,
    bytes: new TextEncoder().encode(inLatin(text)),
    missing: [...missingIn(event, sent.births), ...losses],
  };
}

function forFide({ event, known, births }: FideEvent, index: number, country: string | null): Entrant {
  const entrant = event.entrants[index]!;
  const { person, rating } = known[index]!;
  const nationalRating = entrant.nationalRating ?? rating;
  if (!person || person.anonymous) {
    // Nobody has a FIDE rating without a FIDE id.
    const fideRating = entrant.fideId === null ? null : entrant.rating;
    const name = person ? standInName(person) : entrant.name;
    return { ...entrant, name, rating: fideRating, nationalRating, born: births ? entrant.born : null };
  }
  const { fideRating, fideRapid } = publicMember(person, event.start);
  const minutes = event.timeControl ? secondsFor60Moves(event.timeControl) / 60 : Number.POSITIVE_INFINITY;
  return {
    ...entrant,
    id: person.id === person.name ? null : person.id,
    name: latinSpelling([person.name, ...person.aliases, entrant.name]),
    sex: person.sex ?? entrant.sex,
    born: births ? (person.born ?? entrant.born) : null,
    federation: person.federation ?? entrant.federation ?? (person.member ? country : null),
    title: person.title ?? entrant.title,
    // Reports at times carry the national id in the place of FIDE's.
    fideId: person.fideId ?? (entrant.fideId === person.id ? null : entrant.fideId),
    // The register keeps no blitz rating. A player with no rating at a faster speed plays with the standard one.
    rating:
      (minutes <= 10 ? null : minutes < 60 ? (fideRapid ?? fideRating) : fideRating) ??
      (person.member ? null : entrant.rating),
    nationalRating,
  };
}

function missingIn(event: ChessEvent, births: boolean): Problem[] {
  const games = [...event.games];
  const dated = new Set(games.flatMap(({ round, date }) => (date === null ? [] : round)));
  const details = {
    city: event.city === null,
    federation: event.federation === null,
    arbiter: event.arbiter === null,
    timeControl: event.timeControl === null,
    dates: games.some(({ round }) => !dated.has(round)),
    colours: games.some(({ result, coloursKnown }) => isPlayed(result) && !coloursKnown),
    results: games.some(({ result }) => result === "*"),
    births: !births,
  };
  const whoLacks = {
    ids: ({ fideId }: Entrant) => fideId === null,
    births: ({ born }: Entrant) => births && born === null,
    names: ({ name }: Entrant) => name === "" || !isSpellable(name),
  };
  return [
    ...Object.entries(details).flatMap(([what, isMissing]) =>
      isMissing ? warning("fide-report.lacks", { what }) : [],
    ),
    ...Object.entries(whoLacks).flatMap(([what, lacks]) => {
      const names = event.entrants.filter(lacks).map(entrantLabel);
      const values = {
        what,
        count: names.length,
        names: names.slice(0, MOST_NAMED).join("; ") + (names.length > MOST_NAMED ? "; …" : ""),
      };
      return names.length > 0 ? warning("fide-report.players-lack", values) : [];
    }),
  ];
}
