import { createPlayer, type Player } from "../../chess/index.js";

/** Numbers from 0 up to 1, the same in every run. */
export type Chance = () => number;

export function seededChance(seed: number): Chance {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

export function pick<Item>(items: readonly Item[], chance: Chance): Item {
  return items[Math.floor(chance() * items.length)]!;
}

export interface InventedMember extends Player {
  /** How well they really play, which their ratings come to show. */
  readonly strength: number;
}

/** Made-up surnames in four languages, a woman's form after the slash, with men's and women's first names. */
const CLUBS = [
  {
    club: "Σ.Ο. Ακρογιάλι",
    surnames:
      "Βελοράκης/Βελοράκη Ταρμένος/Ταρμένου Δορβέλης/Δορβέλη Καλμίδης/Καλμίδου Σαρβένος/Σαρβένου Λυμπράκος/Λυμπράκου",
    men: "Νίκος Σταύρος Πέτρος Ανδρέας",
    women: "Ελένη Ζωή Δανάη Μυρτώ",
  },
  {
    club: "KS Wieża Północna",
    surnames: "Wierzbolski/Wierzbolska Łąkomirski/Łąkomirska Dobrzewit Zawiłowski/Zawiłowska Kruszobór Jastrzębik",
    men: "Adam Marek Paweł Łukasz",
    women: "Ewa Anna Zofia Kinga",
  },
  {
    club: "Circolo del Faro",
    surnames: "Valdorini Lunarossa Tessaldi Morvenna Ferralba Belcorvo",
    men: "Marco Pietro Luca Niccolò",
    women: "Giulia Chiara Sara Elena",
  },
  {
    club: "מועדון המגדלור",
    surnames: "הרזלון ברתלמי שבלים אורמזר גלנרית כרמשי",
    men: "יואב דניאל איתן עומר",
    women: "נועה תמר מאיה שירה",
  },
  {
    club: "Harbour Knights",
    surnames: "Brennick Callowen Dunmarrow Elvaston Halvorn Tolvanik",
    men: "Erik Oliver Samuel Hugo",
    women: "Ada Ingrid Claire Priya",
  },
];

const CATEGORY_FROM = [
  [2400, "IMc"],
  [2250, "Mc"],
  [2050, "Kc"],
  [1750, "Ic"],
  [0, "IIc"],
] as const;

export function inventPeople(thisYear: number, chance: Chance): InventedMember[] {
  const people: InventedMember[] = [];
  for (const { club, surnames, men, women } of CLUBS) {
    for (const forms of surnames.split(" ")) {
      for (const [index, man] of men.split(" ").entries()) {
        const isWoman = chance() < 0.3;
        const surname = forms.split("/").at(isWoman ? -1 : 0);
        const isJunior = chance() < 0.25;
        const strength = Math.round(isJunior ? 1450 + 450 * chance() : 1550 + 500 * (chance() + chance() ** 2));
        const player = createPlayer({
          id: String(1001 + people.length),
          name: `${surname}, ${isWoman ? women.split(" ")[index] : man}`,
          club,
          sex: isWoman ? "f" : "m",
          born: String(thisYear - Math.floor(isJunior ? 11 + 7 * chance() : 20 + 55 * chance())),
          // Juniors start underrated, as they do everywhere.
          rating: chance() < 0.15 ? null : Math.max(1400, strength - Math.round((isJunior ? 250 : 60) * chance())),
          category: CATEGORY_FROM.find(([from]) => strength >= from)![1],
        });
        people.push({ ...player, strength });
      }
    }
  }
  return people;
}
