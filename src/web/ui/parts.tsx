import type { Child } from "hono/jsx";
import { classes, type Html, hrefHere, type Parent, useSite } from "./site.js";

export type Tone = "neutral" | "good" | "warn" | "bad" | "info";

interface PageHeaderProps extends Parent {
  readonly title: Child;
  /** A short line above the title: where the page belongs. */
  readonly eyebrow?: Child;
  readonly lead?: Child;
}

/** Its children are the page's main actions. */
export function PageHeader({ title, eyebrow, lead, children }: PageHeaderProps): Html {
  return (
    <div class="page-header">
      <div>
        {eyebrow && <p class="eyebrow">{eyebrow}</p>}
        <h1>{title}</h1>
        {lead && <p class="lead">{lead}</p>}
      </div>
      {children && <Actions>{children}</Actions>}
    </div>
  );
}

interface CardProps extends Parent {
  readonly title?: Child;
  /** Beside the title: a link, a badge. */
  readonly aside?: Child;
  readonly id?: string;
  readonly class?: string;
}

/** A table inside it runs from edge to edge. */
export function Card({ title, aside, id, class: more, children }: CardProps): Html {
  return (
    <section class={classes("card", more)} id={id}>
      {title && (
        <div class="card-head">
          <h2>{title}</h2>
          {aside}
        </div>
      )}
      {children}
    </section>
  );
}

/** Side by side where there is room. */
export function Grid({ children }: Parent): Html {
  return <div class="grid">{children}</div>;
}

export function Actions({ children }: Parent): Html {
  return <div class="actions">{children}</div>;
}

export function Badge({ tone = "neutral", children }: Parent & { tone?: Tone }): Html {
  return <span class={`badge ${tone}`}>{children}</span>;
}

export type ButtonKind = "primary" | "secondary" | "danger";

interface LinkButtonProps extends Parent {
  readonly href: string;
  readonly kind?: ButtonKind;
  readonly small?: boolean;
  readonly rel?: string;
}

export function LinkButton({ kind = "secondary", small, children, ...link }: LinkButtonProps): Html {
  return (
    <a class={classes("button", kind, small && "small")} {...link}>
      {children}
    </a>
  );
}

/** Labels with their values. One with no value is left out. */
export function Facts({ items }: { items: readonly (readonly [label: string, value: Child])[] }): Html {
  return (
    <dl class="facts">
      {items
        .filter(([, value]) => value != null && value !== "" && value !== false)
        .map(([label, value]) => (
          <div>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
    </dl>
  );
}

export function Empty({ title, children }: Parent & { title: string }): Html {
  return (
    <div class="empty">
      <p class="empty-title">{title}</p>
      {children && <div>{children}</div>}
    </div>
  );
}

/** Folded away until asked for. */
export function Disclosure({ summary, open, children }: Parent & { summary: Child; open?: boolean }): Html {
  return (
    <details class="disclosure" open={open}>
      <summary>{summary}</summary>
      {children}
    </details>
  );
}

export interface Tab {
  readonly href: string;
  readonly label: Child;
  readonly current: boolean;
}

export function Tabs({ label, tabs }: { label: string; tabs: readonly Tab[] }): Html {
  return (
    <nav class="tabs" aria-label={label}>
      {tabs.map((tab) => (
        <a href={tab.href} aria-current={tab.current ? "page" : undefined}>
          {tab.label}
        </a>
      ))}
    </nav>
  );
}

export const PAGE_SIZE = 50;

/** The page that `?page=` asks for, from 1. */
export function pageNumber(text: string | undefined): number {
  return /^[1-9]\d{0,6}$/.test(text ?? "") ? Number(text) : 1;
}

interface PaginationProps {
  readonly page: number;
  readonly total: number;
  readonly size?: number;
  /** The id of what is paged, where that is far down. */
  readonly anchor?: string;
}

/** Thrown while a page is drawn, which then leads to the last page instead. A table may have shrunk since the link. */
export class PastTheEnd extends Error {
  constructor(readonly last: string) {
    super(last);
  }
}

export function Pagination({ page, total, size = PAGE_SIZE, anchor }: PaginationProps): Html | null {
  const site = useSite();
  const { words } = site;
  const pages = Math.max(1, Math.ceil(total / size));
  const address = (to: number): string => hrefHere(site, { page: to === 1 ? null : to }) + (anchor ? `#${anchor}` : "");
  if (page > pages) throw new PastTheEnd(site.url.pathname + address(pages));
  if (pages === 1) return null;
  const step = (to: number, rel: string, label: string): Html => (
    <LinkButton href={address(to)} rel={rel} small>
      {label}
    </LinkButton>
  );
  return (
    <nav class="pagination" aria-label={words.text("web.pages")}>
      <span>{page > 1 && step(page - 1, "prev", words.text("web.pages.previous"))}</span>
      <span>{words.text("web.pages.place", { page, pages })}</span>
      <span>{page < pages && step(page + 1, "next", words.text("web.pages.next"))}</span>
    </nav>
  );
}
