import { noticeText } from "../../messages/notices.js";
import type { Edition, ListNotice } from "../../office/index.js";
import { dateText, type Html, Notice, useWords } from "../ui/index.js";

const MOST_ON_A_LIST = 3;

/** The latest that were given since an edition came out, and that are about it or put it in force again. */
export function noticesOf({ list, published }: Edition, notices: readonly ListNotice[]): ListNotice[] {
  const isAbout = ({ kind, first, last }: ListNotice): boolean =>
    list <= last && (first <= list || kind === "retraction");
  return notices.filter((notice) => notice.date >= published && isAbout(notice)).slice(0, MOST_ON_A_LIST);
}

export function ListNotices({ notices }: { notices: readonly ListNotice[] }): Html {
  const words = useWords();
  return (
    <>
      {notices.map((notice) => (
        <Notice tone={notice.kind === "retraction" ? "warn" : "neutral"}>
          <bdi>{noticeText(notice, words, (day) => dateText(day, words))}</bdi>
        </Notice>
      ))}
    </>
  );
}
