// Settings are typed under English names. A reader is told them in words of their own language.
import type { Words } from "./index.js";

/** An outside rulebook may have settings that no catalogue names. */
export function settingName(name: string, words: Words): string {
  return words.has(`setting.name.${name}`) ? words.text(`setting.name.${name}`) : name;
}

export function settingValue(value: string, words: Words): string {
  return words.has(`setting.value.${value}`) ? words.text(`setting.value.${value}`) : value;
}

/** In English it is what `--set` takes. */
export function settingText(name: string, value: string | null, words: Words): string {
  if (words.language === "en") return value === null ? name : `${name}=${value}`;
  const label = settingName(name, words);
  return words.text("setting.quoted", { text: value === null ? label : `${label}: ${settingValue(value, words)}` });
}
