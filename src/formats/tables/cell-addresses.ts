const ROW_OR_CELL = /<(?:\w{1,20}:)?(row|c)(?=[\s/>])([^<>]*)>/g;
const UNADDRESSED = /<(?:\w{1,20}:)?(?:row|c)(?=[\s/>])(?![^<>]*?\sr\s*=)/;
const ADDRESS = /\sr\s*=\s*["']([A-Z]*)([^"']*)/;
const UP_TO_LAST_ROW = /^.*(?=<(?:\w{1,20}:)?row[\s/>])/s;
/** XFD, the last that the format has. */
const LAST_COLUMN = 16_384;

/** Where the last row of some XML starts; 0 if none does. */
export function lastRowAt(xml: string): number {
  return UP_TO_LAST_ROW.exec(xml)?.[0].length ?? 0;
}

/** Of the first tag that has one. A row's has column 0. */
export function addressIn(xml: string): { row: number; column: number } | null {
  const [address, letters = "", digits = ""] = ADDRESS.exec(xml) ?? [];
  if (!address) return null;
  let column = 0;
  for (const letter of letters) column = column * 26 + Number.parseInt(letter, 36) - 9;
  return { row: /^\d+$/.test(digits) ? Number(digits) : Number.POSITIVE_INFINITY, column };
}

function lettersOf(column: number): string {
  return column === 0 ? "" : lettersOf(Math.floor((column - 1) / 26)) + String.fromCharCode(65 + ((column - 1) % 26));
}

/** A row or cell with no address is the one after the last. read-excel-file needs every cell's spelt out. */
export class CellAddresses {
  private row = 0;

  /** Takes a sheet's XML in pieces of whole rows. Null if a row is wider than any sheet. */
  addTo(xml: string): string | null {
    if (!UNADDRESSED.test(xml)) {
      this.row = addressIn(xml.slice(lastRowAt(xml)))?.row ?? this.row;
      return xml;
    }
    const pieces: string[] = [];
    let [copied, column] = [0, 0];
    for (const { 0: tag, 1: element, 2: attributes, index } of xml.matchAll(ROW_OR_CELL)) {
      const address = addressIn(attributes!);
      this.row = address?.row ?? this.row + (element === "row" ? 1 : 0);
      column = element === "row" ? 0 : (address?.column ?? column + 1);
      if (address || element === "row") continue;
      if (column > LAST_COLUMN) return null;
      const nameEnd = index + tag.length - attributes!.length - 1;
      pieces.push(xml.slice(copied, nameEnd), ` r="${lettersOf(column)}${this.row}"`);
      copied = nameEnd;
    }
    return pieces.join("") + xml.slice(copied);
  }
}
