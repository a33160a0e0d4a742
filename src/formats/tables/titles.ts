import { glossary } from "../fold.js";

/** Says which column a header's cell is the title of. */
export type Titles<Name extends string> = (title: string) => Name | undefined;

/** Each word before and after each other word: "white id", "id white". */
function paired(first: string, second: string): string {
  return first
    .split(",")
    .flatMap((one) => second.split(",").flatMap((other) => [one + other, other + one]))
    .join(",");
}

const ID = "id, code, ΑΜ, κωδικός, αριθμός μητρώου, identyfikator, kod, tessera, codice, מספר שחקן, מספר חבר, מזהה";
const FIDE_ID =
  "fide id, id fide, fide no, fide number, fide code, intl id, κωδικός fide, nr fide, codice fide, מספר פידה";
const RATING =
  "rating, elo, rtg, ελο, βαθμολογία, βαθμός αξιολόγησης, αξιολόγηση, ranking, punteggio, punteggio elo, דירוג, מד כושר";
const DATE = "date, ημερομηνία, ημ/νία, data, תאריך";
const EVENT = `tournament, event name, tournament name, διοργάνωση, τουρνουά, αγώνες, turniej, zawody, torneo, evento,
  manifestazione, תחרות, טורניר, אירוע, שם התחרות`;
const FEDERATION =
  "fed, feder, country, ομοσπονδία, χώρα, federacja, kraj, federazione, nazione, התאחדות, פדרציה, מדינה";
const WHITE = "white, λευκά, λευκός, λευκού, λευκών, białe, biały, białych, białego, bianco, לבן";
const BLACK = "black, μαύρα, μαύρος, μαύρου, μαύρων, czarne, czarny, czarnych, czarnego, nero, שחור";
const PLAYER = "player, παίκτης, σκακιστής, αθλητής, zawodnik, gracz, giocatore, שחקן";
const TEAM = "team, ομάδα, drużyna, squadra, קבוצה";
const NAME = "name, όνομα, nazwisko, nome, שם";

const PERSON = {
  id: `player id, id no, member id, national id, id number, membership number, ΑΜ ΕΣΟ, nr ewidencyjny, id fsi, ${ID}`,
  name: `${PLAYER}, full name, player name, όνομα, ονοματεπώνυμο, nazwisko i imię, imię i nazwisko, nazwisko imię, nome,
    nominativo, cognome e nome, nome e cognome, cognome nome, שם, שם מלא, שם השחקן, שם שחקן`,
  surname: "last name, family name, επώνυμο, επίθετο, nazwisko, cognome, שם משפחה",
  first_name: "given name, forename, μικρό όνομα, imię, שם פרטי",
  rating: `rtg nat, ${RATING}`,
};

const MEMBER = {
  ...PERSON,
  fide_id: FIDE_ID,
  sex: "gender, φύλο, płeć, sesso, מין, מגדר",
  born: `birth, birthday, birth date, date of birth, dob, birth year, year of birth, γέννηση, ημερομηνία γέννησης,
    ημ. γέννησης, έτος γέννησης, data urodzenia, rok urodzenia, data ur., rok ur., nascita, data di nascita, anno di nascita,
    nato il, תאריך לידה, שנת לידה`,
  club: "club name, σωματείο, σύλλογος, klub, circolo, società, מועדון, אגודה",
  federation: FEDERATION,
  title: "tit, fide title, τίτλος, tytuł, titolo, תואר",
};

const REGISTER = {
  ...MEMBER,
  aliases: "alias, other names, other spellings, άλλες γραφές, inne pisownie, altre grafie, שמות נוספים",
  registered: `joined, member since, registration date, εγγραφή, ημερομηνία εγγραφής, rejestracja, data rejestracji,
    iscrizione, data di iscrizione, תאריך רישום, תאריך הצטרפות`,
  left: "date left, αποχώρηση, διαγραφή, data wystąpienia, cessazione, תאריך עזיבה",
  member: "μέλος, członek, socio, tesserato, חבר",
  games: "rated games, παρτίδες, partie, liczba partii, partite, משחקים",
  peak: "highest rating, peak rating, μέγιστο, najwyższy ranking, massimo, שיא",
  status: "κατάσταση, stato, סטטוס, מצב",
  category: "κατηγορία, kategoria, kat., categoria, קטגוריה, דרגה",
  fide_rating: "rtg int, fide elo, elo fide, rating fide, ελο fide, ranking fide, דירוג פידה, מד כושר פידה",
  fide_rapid: "fide rapid rating, rapid fide, elo rapid fide, ranking fide szybkie, דירוג פידה מהיר",
  otb_rating: "otb, over the board rating, ranking pzszach",
  iccf_rating: "iccf, iccf elo, ranking iccf",
  email: "mail, email address, ηλεκτρονικό ταχυδρομείο, adres e-mail, posta elettronica, דוא״ל, אימייל",
  licensed_until: `licence until, license until, licence expires, license expires, λήξη δελτίου, licencja do,
    ważność licencji, scadenza tessera, תוקף רישיון`,
  history: "",
  performance: "απόδοση, ranking uzyskany, prestazione, רמת ביצוע",
  performance_games: "παρτίδες απόδοσης",
  k: "k factor, συντελεστής k, współczynnik k, fattore k, מקדם k",
};

const EVENT_DETAILS = {
  event: EVENT,
  start: `start date, έναρξη, ημερομηνία έναρξης, początek, data rozpoczęcia, inizio, data inizio, data di inizio, התחלה,
    תאריך התחלה`,
  end: "end date, λήξη, ημερομηνία λήξης, koniec, data zakończenia, fine, data fine, data di fine, סיום, תאריך סיום",
  reported: "date reported, υποβολή, ημερομηνία υποβολής, zgłoszono, data zgłoszenia, data di invio, דווח, תאריך דיווח",
  announced: "date announced, ανακοίνωση, ogłoszono, data ogłoszenia, pubblicazione, פורסם, תאריך פרסום",
  time_control: `tc, rate of play, χρόνος σκέψης, ρυθμός, tempo, tempo gry, cadenza, tempo di riflessione, קצב, קצב משחק,
    זמן חשיבה`,
  system: "tournament type, σύστημα, system rozgrywek, sistema, שיטה",
  abroad: "εξωτερικό, za granicą, estero, all’estero, חו״ל, בחו״ל",
  recorded: "καταγραφή, zapis, trascrizione, רישום מהלכים",
  class: "κλάση, klasa, classe",
  type: "τύπος, typ, tipo, סוג",
  witness: "μάρτυρας, świadek, testimone, עד",
  previous_edition: "προηγούμενη διοργάνωση, poprzednia edycja, edizione precedente, תחרות קודמת",
  city: "site, place, location, πόλη, miasto, miejsce, città, luogo, עיר, מקום",
  federation: FEDERATION,
  deputies:
    "deputy, deputy arbiter, deputy chief arbiter, αναπληρωτής διαιτητής, zastępca sędziego, vice arbitro, סגן שופט",
  arbiter: `chief arbiter, διαιτητής, επικεφαλής διαιτητής, sędzia, sędzia główny, arbitro, arbitro principale, שופט,
    שופט ראשי`,
};

const ROUND = "rd, rnd, γύρος, runda, turno, סיבוב";

const GAMES = {
  ...EVENT_DETAILS,
  round: ROUND,
  date: `game date, ${DATE}`,
  white: `${WHITE}, ${paired(WHITE, `${NAME}, player`)}`,
  black: `${BLACK}, ${paired(BLACK, `${NAME}, player`)}`,
  white_id: paired(WHITE, `${ID}, מספר`),
  black_id: paired(BLACK, `${ID}, מספר`),
  white_fide_id: paired(WHITE, FIDE_ID),
  black_fide_id: paired(BLACK, FIDE_ID),
  white_rating: paired(WHITE, RATING),
  black_rating: paired(BLACK, RATING),
  result: "res, score, outcome, αποτέλεσμα, wynik, rezultat, risultato, esito, תוצאה",
  board: "bo, brd, σκακιέρα, szachownica, scacchiera, לוח",
  white_team: paired(WHITE, TEAM),
  black_team: paired(BLACK, TEAM),
  rated: "αξιολογείται, rankingowa, valida, מדורג",
};

const DECISIONS = {
  date: DATE,
  kind: "decision, είδος, απόφαση, rodzaj, decyzja, tipo, decisione, סוג, החלטה",
  player: `player id, ${PLAYER}`,
  event: EVENT,
  value: "τιμή, wartość, valore, ערך",
  note: "notes, comment, σημείωση, σημειώσεις, uwagi, uwaga, nota, הערה, הערות",
};

const LIST = {
  ...PERSON,
  games: REGISTER.games,
  status: REGISTER.status,
  category: REGISTER.category,
  date: `list, list date, ${DATE}`,
};

const CROSSTABLE = {
  ...EVENT_DETAILS,
  // Here "place" and its translations are the player's, in the standings.
  city: "πόλη, miasto, città, עיר",
  ...MEMBER,
  national_rating: "loc",
  number: "no, nr, n, sno, start no, num, α/α, αρ, lp, numero, מס, מספר",
  rank: "rk, pl, place, pos, position, θέση, κατάταξη, miejsce, m-ce, posizione, מקום",
  points: "pts, total, score, βαθμοί, σύνολο, punkty, pkt, suma, punti, totale, נקודות, נק, סה״כ",
  date: DATE,
};

export type PersonColumn = keyof typeof PERSON;
export type RegisterColumn = keyof typeof REGISTER;
export type EventColumn = keyof typeof EVENT_DETAILS;
export type GameColumn = keyof typeof GAMES;
export type DecisionColumn = keyof typeof DECISIONS;
export type ListColumn = keyof typeof LIST;
export type CrosstableColumn = keyof typeof CROSSTABLE;

export const EVENT_COLUMNS = Object.keys(EVENT_DETAILS) as EventColumn[];

export const registerTitles = glossary(REGISTER);
export const eventTitles = glossary(EVENT_DETAILS);
export const gameTitles = glossary(GAMES);
export const decisionTitles = glossary(DECISIONS);
export const listTitles = glossary(LIST);
export const crosstableTitles = glossary(CROSSTABLE);
export const roundTitles = glossary({ round: `r, γ, t, ס, ${ROUND}` });

const LONGEST_TITLE = 60;

export function isKnownTitle(title: string): boolean {
  return (
    title.length <= LONGEST_TITLE &&
    [gameTitles, registerTitles, decisionTitles, crosstableTitles].some((titles) => titles(title) !== undefined)
  );
}
