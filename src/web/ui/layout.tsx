import type { Child } from "hono/jsx";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { message } from "../../chess/index.js";
import { LANGUAGES, type Language } from "../../messages/index.js";
import type { WebContext } from "../env.js";
import { SIGN_IN_PATH } from "../guard.js";
import { ASSETS } from "../static.js";
import { withBytes } from "./bytes.js";
import { Form } from "./forms.js";
import { ACCOUNT_PATH, currentItem, deskMenuOf, type MenuItem, mainMenuOf, SIGN_OUT_PATH } from "./navigation.js";
import { PastTheEnd } from "./parts.js";
import { classes, type Html, href, hrefHere, type Parent, SiteContext, useSite } from "./site.js";

export interface PageOptions {
  readonly title: string;
  readonly status?: ContentfulStatusCode;
  /** One column of reading width, as for a form. */
  readonly narrow?: boolean;
  /** True if the page differs by pool, and so offers the switch. */
  readonly pooled?: boolean;
  /** True if its query means the same in every pool, so that the switch keeps it. */
  readonly keepsQuery?: boolean;
  /** Spans the whole window, between the header and the body. */
  readonly banner?: Child;
}

/** Each in its own language, whatever the page's. */
export const LANGUAGE_NAMES = Object.fromEntries(
  LANGUAGES.map((language) => {
    const name = new Intl.DisplayNames(language, { type: "language" }).of(language)!;
    return [language, name[0]!.toUpperCase() + name.slice(1)];
  }),
) as Record<Language, string>;

/** A whole page. Its components are synchronous: load their data first. */
export function page(c: WebContext, options: PageOptions, body: Child): Response {
  const document = (
    <SiteContext.Provider value={c.var}>
      <Document {...options}>{body}</Document>
    </SiteContext.Provider>
  );
  try {
    const bytes = Buffer.from(`<!doctype html>${document}`);
    return withBytes(c.body(bytes, options.status ?? 200, { "Content-Type": "text/html; charset=UTF-8" }), bytes);
  } catch (cause) {
    if (cause instanceof PastTheEnd) return c.redirect(cause.last, 303);
    throw cause;
  }
}

function Document({ title, narrow, pooled, keepsQuery = false, banner, children }: PageOptions & Parent): Html {
  const { words, name, pools } = useSite();
  return (
    <html lang={words.language} dir={words.direction}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title === name ? name : `${title} · ${name}`}</title>
        <link rel="stylesheet" href={ASSETS.style.path} />
        <link rel="icon" href={ASSETS.icon.path} />
        <script type="module" src={ASSETS.script.path} />
      </head>
      <body>
        <a class="skip" href="#main">
          {words.text("web.skip")}
        </a>
        <Header />
        {pooled && pools.length > 1 && <PoolSwitch keepsQuery={keepsQuery} />}
        <main id="main">
          {banner}
          <div class={classes("wrap page", narrow && "narrow")}>{children}</div>
        </main>
        <Footer />
      </body>
    </html>
  );
}

function Header(): Html {
  const site = useSite();
  const { words, name, user, uses } = site;
  const menu = mainMenuOf(uses);
  return (
    <header class="masthead">
      <div class="wrap masthead-row">
        <a class="brand" href={href(site, "/")}>
          <img src={ASSETS.icon.path} alt="" width="30" height="30" />
          <span>
            <bdi>{name}</bdi>
          </span>
        </a>
        <nav class="main-menu" aria-label={words.text("web.nav.main")}>
          <Menu items={menu} />
        </nav>
        <div class="utilities">
          <LanguageSwitch />
          {!user && <a href={SIGN_IN_PATH}>{words.text("web.nav.sign-in")}</a>}
          <details class="dropdown phone-menu">
            <summary>{words.text("web.nav.menu")}</summary>
            <Menu items={user ? menu : [...menu, { path: SIGN_IN_PATH, label: message("web.nav.sign-in") }]} />
          </details>
        </div>
      </div>
      {user && (
        <nav class="desk-menu" aria-label={words.text("web.nav.desk")}>
          <div class="wrap">
            <Menu items={deskMenuOf(user.role, uses)} />
            <div class="account">
              <a href={ACCOUNT_PATH}>
                <bdi>{user.name}</bdi>
              </a>
              <Form action={SIGN_OUT_PATH} inline>
                <button type="submit">{words.text("web.nav.sign-out")}</button>
              </Form>
            </div>
          </div>
        </nav>
      )}
    </header>
  );
}

function Menu({ items }: { items: readonly MenuItem[] }): Html {
  const site = useSite();
  const current = currentItem(items, site.url.pathname);
  return (
    <ul>
      {items.map((item) => (
        <li>
          <a href={href(site, item.path)} aria-current={item === current ? "page" : undefined}>
            {site.words.say(item.label)}
          </a>
        </li>
      ))}
    </ul>
  );
}

function LanguageSwitch(): Html {
  const site = useSite();
  const { words } = site;
  return (
    <details class="dropdown">
      <summary>
        <span class="visually-hidden">{words.text("web.nav.language")} </span>
        {words.language.toUpperCase()}
      </summary>
      <ul>
        {LANGUAGES.map((lang) => (
          <li>
            <a
              href={hrefHere(site, { lang })}
              lang={lang}
              rel="nofollow"
              aria-current={lang === words.language && "true"}
            >
              {LANGUAGE_NAMES[lang]}
            </a>
          </li>
        ))}
      </ul>
    </details>
  );
}

/** As a rule the rest of the query is dropped, since one pool's lists and editions are not another's. */
function PoolSwitch({ keepsQuery }: { keepsQuery: boolean }): Html {
  const site = useSite();
  const { words, pools, pool } = site;
  const address = (name: string): string =>
    keepsQuery ? hrefHere(site, { pool: name }) : `?${new URLSearchParams({ pool: name })}`;
  return (
    <nav class="pool-switch" aria-label={words.text("web.nav.pool")}>
      <ul class="wrap">
        {pools.map(({ name }) => (
          <li>
            <a href={address(name)} aria-current={name === pool?.name && "true"}>
              <bdi>{name}</bdi>
            </a>
          </li>
        ))}
      </ul>
    </nav>
  );
}

function Footer(): Html {
  const { words, name } = useSite();
  return (
    <footer class="footer">
      <div class="wrap">
        <p>
          <strong>
            <bdi>{name}</bdi>
          </strong>
          {words.text("web.footer.promise")}
        </p>
        <a href="/api/v1/openapi.json">{words.text("web.footer.api")}</a>
      </div>
    </footer>
  );
}
