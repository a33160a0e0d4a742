import { expect, it } from "vitest";
import { SearchIndex } from "../../src/identity/index.js";

const NAMES = [
  "גולדשטיין דן",
  "רוזנברג נועה",
  "רבינוביץ' משה",
  "כהן אלכסנדר",
  "צ'רניאק חנה",
  "Μπακογιάννης Πέτρος",
  "Οικονόμου Ελένη",
  "Παππάς Ιωάννης",
  "Βασιλείου Μαρία",
  "Σ.Ο. Καλλιθέας",
  "Abramovich, Lea",
  "Silberman, Tom",
];
const index = new SearchIndex(NAMES.map((name) => ({ name, aliases: [] })));

it.each([
  ["Gold", "גולדשטיין דן"],
  ["Goldstein", "גולדשטיין דן"],
  ["Rosen", "רוזנברג נועה"],
  ["Rabinovich", "רבינוביץ' משה"],
  ["Rabinovitch", "רבינוביץ' משה"],
  ["Rabinowitz Moshe", "רבינוביץ' משה"],
  ["Alexander", "כהן אלכסנדר"],
  ["Alex Cohen", "כהן אלכסנדר"],
  ["Cherniak", "צ'רניאק חנה"],
  ["אברמוביץ'", "Abramovich, Lea"],
  ["זילבר", "Silberman, Tom"],
  ["סילבר", "Silberman, Tom"],
  ["Bako", "Μπακογιάννης Πέτρος"],
  ["Bakoyannis", "Μπακογιάννης Πέτρος"],
  ["Economou", "Οικονόμου Ελένη"],
  ["Econ", "Οικονόμου Ελένη"],
  ["Yannis", "Παππάς Ιωάννης"],
  ["Giannis Pappas", "Παππάς Ιωάννης"],
  ["Basile", "Βασιλείου Μαρία"],
  ["kallith", "Σ.Ο. Καλλιθέας"],
  ["Goldberg", null],
  ["Rabin Dan", null],
])("a search for %s finds %s", (text, name) => {
  expect(index.search(text, 10).map((at) => NAMES[at])).toEqual(name === null ? [] : [name]);
});
