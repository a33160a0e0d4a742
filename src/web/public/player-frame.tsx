import type { Child } from "hono/jsx";
import { getProfile, type Profile } from "../../office/index.js";
import { poolOf } from "../context.js";
import type { WebContext } from "../env.js";
import {
  Badge,
  ChessTitle,
  ClubLink,
  Facts,
  Figure,
  href,
  Name,
  nameText,
  PageHeader,
  page,
  segment,
  Tabs,
} from "../ui/index.js";
import { readSegment } from "./parameters.js";
import { ageText } from "./rows.js";

type Section = "" | "/live" | "/games";

export function readProfile(c: WebContext): Promise<Profile> {
  return getProfile(c.var.office, readSegment(c, "id"), poolOf(c));
}

export function playerPath({ member }: Pick<Profile, "member">, section: Section = ""): string {
  return `/players/${segment(member.id)}${section}`;
}

/** What all of a player's pages have: who they are, and the tabs. */
export function playerPage(c: WebContext, profile: Pick<Profile, "member">, section: Section, body: Child): Response {
  const { words } = c.var;
  const { id, name, title, club, ageGroup, federation, fideId, fideRating, member } = profile.member;
  const tab = (to: Section, label: string) => ({
    label,
    href: href(c.var, playerPath(profile, to)),
    current: to === section,
  });
  return page(
    c,
    { title: nameText(name, words), pooled: true },
    <>
      <PageHeader
        eyebrow={club && <ClubLink club={club} />}
        title={
          <>
            <ChessTitle title={title} />
            <Name name={name} />
          </>
        }
      >
        {!member && <Badge>{words.text("web.guest")}</Badge>}
      </PageHeader>
      <Facts
        items={[
          [words.column("id"), <bdi>{id}</bdi>],
          [words.text("web.age"), ageGroup && ageText(ageGroup, words)],
          [words.text("web.federation"), federation],
          [words.column("fide_id"), fideId && <Figure>{fideId}</Figure>],
          [words.column("fide_rating"), fideRating],
        ]}
      />
      <Tabs
        label={nameText(name, words)}
        tabs={[
          tab("", words.column("rating")),
          tab("/live", words.text("web.live.title")),
          tab("/games", words.column("games")),
        ]}
      />
      {body}
    </>,
  );
}
