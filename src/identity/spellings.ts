import { SPOKEN } from "./sounds.js";
import { plainAt, type Word } from "./words.js";

type Spellings = ReadonlyMap<string, readonly string[]>;

/** Reads `letters=one,another` entries; an empty spelling means that the letters may be left out. */
function spellings(...lines: string[]): Spellings {
  const entries = lines.flatMap((line) => line.split(" ")).map((entry) => entry.split("="));
  return new Map(entries.map(([letters, latin]) => [letters!, latin!.split(",")]));
}

const UMLAUTS = spellings("ä=a,ae ö=o,oe ü=u,ue ø=o,oe å=a,aa æ=ae,a œ=oe,o");

/** ELOT 743, and what people write instead. `^` is the start of the word. */
const GREEK = spellings(
  "α=a β=v,b γ=g,gh δ=d,dh ε=e ζ=z η=i,y θ=th ι=i,y κ=k,c λ=l μ=m ν=n ξ=x,ks ο=o π=p ρ=r σ=s,ss ς=s τ=t",
  "υ=y,i φ=f,ph χ=ch,h,kh,x ψ=ps ω=o ου=ou,u αυ=av,af,au ευ=ev,ef,eu ηυ=iv,if αι=e ει=i οι=i",
  "μπ=b,mb ντ=nd ^ντ=d γκ=g,ng γγ=ng,g γχ=nch γξ=nx γι=y ββ=v κκ=k λλ=l μμ=m νν=n ππ=p ρρ=r σσ=s ττ=t",
);

const HEBREW = spellings(
  "א= ב=b,v,w ג=g,j ד=d,dt ה=h, ו=v,w, ז=z,s,zh ח=ch,kh,h ט=t,th י=j, כ=k,c,ch,kh ל=l מ=m נ=n ס=s,c ע= פ=p,f,ph",
  "צ=tz,ts,z,c,ch,cz,tch ק=k,c,q,ck ר=r ש=sh,s,sch,sz ת=t,th קס=x כס=x",
);

const IS_GREEK = /\p{sc=Greek}/u;
const VOWELS = "aeiouy";

/**
 * For each number of letters of `word`, the positions in `latin` up to which it spells them. `skip` widens each
 * position by what may stand between two letters.
 */
function spell(word: string, latin: string, table: Spellings, skip: (at: number) => number): number[][] {
  const reached: number[][] = [[0]];
  for (let letters = 1; letters <= word.length; letters++) reached.push([]);
  const step = (from: number, to: number, options: readonly string[] = []): void => {
    let at = 0;
    for (const start of reached[from]!) {
      const last = skip(start);
      for (at = Math.max(at, start); at <= last; at++) {
        for (const option of options) if (latin.startsWith(option, at)) reached[to]!.push(at + option.length);
      }
    }
  };
  for (let from = 0; from < word.length; from++) {
    if (reached[from]!.length === 0) continue;
    reached[from]!.sort((a, b) => a - b);
    step(from, from + 1, table.get(word[from]!) ?? [word[from]!]);
    const pair = word.slice(from, from + 2);
    if (pair.length === 2) step(from, from + 2, table.get(pair));
    if (from === 0) step(from, from + 2, table.get(`^${pair}`));
  }
  return reached;
}

function spells(word: string, latin: string, table: Spellings): boolean {
  return spell(word, latin, table, (at) => at)[word.length]!.includes(latin.length);
}

function spellsInLatin({ written }: Word, latin: Word): boolean {
  if (IS_GREEK.test(latin.written)) return false;
  if (IS_GREEK.test(written)) return spells(written.normalize("NFD").replace(/\P{L}/gu, ""), latin.plain, GREEK);
  const withUmlauts = written.replace(/[^a-zäöüøåæœ]/g, (letter) => plainAt(letter, 0));
  return spells(withUmlauts, latin.plain, UMLAUTS);
}

/** Müller is both Mueller and Muller, but those two are not each other: nor are Michael and Michal. */
export function isSameWord(a: Word, b: Word): boolean {
  if (a.plain === b.plain) return true;
  if ((a.written === a.plain && b.written === b.plain) || SPOKEN.hash(a.plain) !== SPOKEN.hash(b.plain)) return false;
  return spellsInLatin(a, b) || spellsInLatin(b, a);
}

/** Hebrew leaves most vowels out and doubles no consonant, so this is a likeness and never a proof. */
export function transcribesHebrew(hebrew: string, latin: string, cutShort?: "hebrew" | "latin"): boolean {
  if (!transcribesInitial(hebrew, latin)) return false;
  const skip = (start: number): number => {
    let at = start;
    while (at < latin.length && (VOWELS.includes(latin[at]!) || latin[at] === latin[at - 1])) at++;
    return at;
  };
  const reached = spell(hebrew, latin, HEBREW, skip);
  if (cutShort === "hebrew") return reached[hebrew.length]!.length > 0;
  const ends = cutShort === "latin" ? reached : reached.slice(-1);
  return ends.some((positions) => positions.some((at) => skip(at) === latin.length));
}

/** Whether the two words can start with the same sound. */
export function transcribesInitial(hebrew: string, latin: string): boolean {
  const options = HEBREW.get(hebrew[0]!) ?? [];
  return options.some((option) => (option === "" ? VOWELS.includes(latin[0]!) : option[0] === latin[0]));
}
