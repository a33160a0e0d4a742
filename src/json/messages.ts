import type { Message, Problem, Severity } from "../chess/index.js";
import type { Words } from "../messages/index.js";
import { type Note, type Reason, reasonMessage } from "../rating/index.js";

export interface MessageJson {
  code: string;
  message: string;
}

export interface NoteJson extends MessageJson {
  article: string | null;
}

export interface ProblemJson extends MessageJson {
  severity: Severity;
  file: string | null;
  line: number | null;
}

export function messageJson(what: Message, words: Words): MessageJson {
  return { code: what.code, message: words.say(what) };
}

export function noteJson(note: Note, words: Words): NoteJson {
  return { ...messageJson(note, words), article: note.article };
}

export function reasonJson(reason: Pick<Reason, "code" | "article" | "values">, words: Words): NoteJson {
  return { code: reason.code, message: words.say(reasonMessage(reason)), article: reason.article };
}

export function problemJson(problem: Problem, words: Words): ProblemJson {
  const { severity, file = null, line = null } = problem;
  return { severity, ...messageJson(problem, words), file, line };
}
