// Files each message under the first word of its code, in order, and writes each language's index.
// A language has an index of its own so that it is bundled, and loaded, apart from the others.
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const ROOT = "src/messages";

const identifier = (part) => `${part.replace(/-(\w)/g, (_, letter) => letter.toUpperCase())}Texts`;

function tidy(folder) {
  const files = readdirSync(folder).filter((name) => name.endsWith(".json"));
  const texts = Object.assign({}, ...files.map((name) => JSON.parse(readFileSync(`${folder}/${name}`, "utf8"))));
  const parts = new Map();
  for (const code of Object.keys(texts).sort()) {
    const [part] = code.split(".");
    parts.set(part, { ...parts.get(part), [code]: texts[code] });
  }
  for (const [part, messages] of parts)
    writeFileSync(`${folder}/${part}.json`, `${JSON.stringify(messages, null, 2)}\n`);
  for (const name of files) if (!parts.has(name.replace(".json", ""))) rmSync(`${folder}/${name}`);
  const index = [
    "// biome-ignore-all assist/source/organizeImports: written by `npm run catalogues`",
    ...Array.from(parts.keys(), (part) => `import ${identifier(part)} from "./${part}.json" with { type: "json" };`),
    "",
    "export default {",
    ...Array.from(parts.keys(), (part) => `  ...${identifier(part)},`),
    "} as Readonly<Record<string, string>>;",
    "",
  ];
  writeFileSync(`${folder}/index.ts`, index.join("\n"));
}

for (const entry of readdirSync(ROOT, { withFileTypes: true })) if (entry.isDirectory()) tidy(`${ROOT}/${entry.name}`);
