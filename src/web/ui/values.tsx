// Names, figures and dates, each isolated so that it reads right in a page of either direction.
import { type Day, formatDay } from "../../chess/index.js";
import type { Language, Words } from "../../messages/index.js";
import { type Html, href, type Parent, playerHref, type Query, segment, useSite, useWords } from "./site.js";

const DATE_FORMATS = new Map<Language, { format: Intl.DateTimeFormat; known: Map<Day, [iso: string, text: string]> }>();

function spellings(day: Day, { language, direction }: Words): [iso: string, text: string] {
  if (!DATE_FORMATS.has(language)) {
    // A month's name would turn a Hebrew date around, so that one is all figures.
    const dateStyle = direction === "rtl" ? "short" : "medium";
    const format = new Intl.DateTimeFormat(language === "en" ? "en-GB" : language, { dateStyle, timeZone: "UTC" });
    DATE_FORMATS.set(language, { format, known: new Map() });
  }
  const { format, known } = DATE_FORMATS.get(language)!;
  if (!known.has(day)) known.set(day, [formatDay(day), format.format(new Date(formatDay(day)))]);
  return known.get(day)!;
}

/** A date as a value in a sentence. */
export function dateText(day: Day, words: Words): string {
  return spellings(day, words)[1];
}

/** A name as a value in a sentence, where no element can isolate it. */
export function isolated(name: string): string {
  return `\u2068${name}\u2069`;
}

export function DateText({ day }: { day: Day }): Html {
  const [iso, text] = spellings(day, useWords());
  return <time datetime={iso}>{text}</time>;
}

/** An ISO instant, to the minute and in UTC. */
export function TimeText({ at }: { at: string }): Html {
  return <time datetime={at}>{at.slice(0, 16).replace("T", " ")}</time>;
}

export function DateRange({ start, end }: { start: Day; end: Day }): Html {
  if (start === end) return <DateText day={start} />;
  return (
    <span>
      <DateText day={start} /> – <DateText day={end} />
    </span>
  );
}

export function Figure({ children }: Parent): Html {
  return <span class="figure">{children}</span>;
}

/** A signed change. It may be an exact decimal, as text. */
export function Change({ value }: { value: number | string | null }): Html | null {
  if (value === null) return null;
  const size = String(value).replace(/^[+−-]/, "");
  if (Number(size) === 0) return <span class="figure change">0</span>;
  const isLoss = /^[−-]/.test(String(value));
  return <span class={isLoss ? "figure change loss" : "figure change gain"}>{(isLoss ? "−" : "+") + size}</span>;
}

/** Someone who was anonymised has an empty name. */
export function nameText(name: string, words: Words): string {
  return name || words.text("web.anonymous");
}

export function Name({ name }: { name: string }): Html {
  return <bdi>{name || nameText(name, useWords())}</bdi>;
}

/** A player's title, before their name. */
export function ChessTitle({ title }: { title: string | null | undefined }): Html | null {
  return title ? (
    <>
      <bdi class="chess-title">{title}</bdi>{" "}
    </>
  ) : null;
}

interface PlayerLinkProps {
  readonly id: string | null | undefined;
  readonly name: string;
  readonly title?: string | null | undefined;
  readonly query?: Query | undefined;
}

/** With no id, as for a guest, only the name. */
export function PlayerLink({ id, name, title, query }: PlayerLinkProps): Html {
  const site = useSite();
  const shown = <Name name={name} />;
  return (
    <>
      <ChessTitle title={title} />
      {id == null ? shown : <a href={playerHref(site, id, query)}>{shown}</a>}
    </>
  );
}

export function ClubLink({ club }: { club: string | null }): Html | null {
  if (club === null) return null;
  return (
    <a class="quiet" href={href(useSite(), `/clubs/${segment(club)}`)}>
      <bdi>{club}</bdi>
    </a>
  );
}

export function EventLink({ id, name }: { id: number; name: string }): Html {
  return (
    <a href={href(useSite(), `/events/${id}`)}>
      <bdi>{name}</bdi>
    </a>
  );
}
