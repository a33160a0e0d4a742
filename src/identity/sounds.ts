import { mix } from "./hash-index.js";
import { BETWEEN_WORDS, plainAt, plainCodeAt, tidy } from "./words.js";

const ASCII = 128;
/** Above every letter that a rule names. */
const RULED_LETTERS = 0x600;
const SPACE = BETWEEN_WORDS.charCodeAt(0);
const LONGEST_SOUND = 2048;

/** Reads `from>to` pairs. */
function rules(text: string): string[][] {
  return text.split(" ").map((rule) => rule.split(">"));
}

/**
 * Makes keys for looking words up: all the spellings of a word share one. Some different words do
 * too, so a key only finds candidates, and `likeness` judges them.
 *
 * Single letters are replaced or dropped, then each may merge with the one before it, and a doubled
 * letter counts once. It works in one buffer, because a register of a million names goes through it.
 */
export class Sound {
  private readonly letters = Uint16Array.from({ length: RULED_LETTERS }, (_, code) => code);
  private readonly pairs = new Uint8Array(ASCII * ASCII);
  /** The first cell stays 0, so that every letter has one before it. */
  private readonly buffer = new Uint16Array(LONGEST_SOUND);
  private last = 0;

  constructor(letterRules: string, pairRules: string) {
    for (const [from, to] of rules(letterRules)) this.letters[from!.charCodeAt(0)] = to!.charCodeAt(0) || 0;
    for (const [from, to] of rules(pairRules)) {
      this.pairs[from!.charCodeAt(0) * ASCII + from!.charCodeAt(1)] = to!.charCodeAt(0);
    }
  }

  of(plain: string): string {
    this.append(plain);
    let sound = "";
    for (let at = 1; at <= this.last; at++) sound += String.fromCharCode(this.buffer[at]!);
    this.last = 0;
    return sound;
  }

  hash(plain: string): number {
    this.append(plain);
    return this.takeHash();
  }

  /** Writes the hashes of the name's first words, titles included, and returns how many there are. */
  hashWords(name: string, hashes: Int32Array): number {
    const text = tidy(name);
    let count = 0;
    let inWord = false;
    for (let at = 0; at <= text.length && count < hashes.length; at++) {
      const code = at === text.length ? SPACE : plainCodeAt(text, at);
      if (code !== 0 && code !== SPACE) {
        this.push(code);
        inWord = true;
        continue;
      }
      const letters = code === SPACE ? BETWEEN_WORDS : plainAt(text, at);
      if (letters !== BETWEEN_WORDS) {
        this.append(letters);
        inWord ||= letters !== "";
      } else if (inWord) {
        hashes[count++] = this.takeHash();
        inWord = false;
      }
    }
    return count;
  }

  private append(plain: string): void {
    for (let at = 0; at < plain.length; at++) this.push(plain.charCodeAt(at));
  }

  private push(letter: number): void {
    const { buffer, pairs } = this;
    let code = letter < RULED_LETTERS ? this.letters[letter]! : letter;
    if (code === 0) return;
    let last = this.last;
    while ((buffer[last]! | code) < ASCII && pairs[buffer[last]! * ASCII + code] !== 0) {
      code = pairs[buffer[last--]! * ASCII + code]!;
    }
    if (code !== buffer[last] && last < LONGEST_SOUND - 1) buffer[++last] = code;
    this.last = last;
  }

  private takeHash(): number {
    let hash = 1;
    for (let at = 1; at <= this.last; at++) hash = Math.imul(hash ^ this.buffer[at]!, 0x01000193);
    this.last = 0;
    return mix(hash, 1);
  }
}

const LETTERS = "y>i b>v c>k x>h";
const CONSONANT_PAIRS = "ph>f kh>h ks>h hs>h dh>d gh>g mp>v mv>v nt>d nd>d gk>g ng>g";

/**
 * Joins the ways to write an umlaut or a Greek letter in Latin letters. A and E stand for αυ and ευ,
 * and h for both χ and ξ, since people type x for either.
 */
export const SPOKEN = new Sound(
  LETTERS,
  `ae>a oe>o ue>u ou>u ai>e ei>i oi>i au>A av>A af>A Av>A Af>A eu>E ev>E ef>E Ev>E Ef>E gi>i ${CONSONANT_PAIRS}`,
);

/** As SPOKEN with every vowel kept, since the beginning of a word may stop between two that merge: Bako of Μπακογιάννης. */
export const SPELT_OUT = new Sound(LETTERS, CONSONANT_PAIRS);

/** The consonants that a Hebrew word and its Latin spellings have in common. */
export const CONSONANTS = new Sound(
  "a> e> i> o> u> y> j> h> b> v> w> f> p> c> k> q> x>s z>s " +
    "א> ב> ג>g ד>d ה> ו> ז>s ח> ט>t י> כ> ל>l מ>m נ>n ס>s ע> פ> צ>s ק> ר>r ש>s ת>t",
  "ts>s",
);
