// Bundles the command and the library into dist/. Bundling keeps start-up short: a command loads a
// few files in place of a few hundred.
import { execSync } from "node:child_process";
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";

/** Libraries of many small files that most commands load. The rest stay in node_modules. */
const INLINED = ["commander", "iconv-lite", "intl-messageformat", "jschardet", "kysely"];

const dependencies = Object.keys(JSON.parse(readFileSync("package.json", "utf8")).dependencies);
const common = {
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20",
  // Node 20 has them. Without this, each use of such a literal would build its RegExp again.
  supported: { "regexp-unicode-property-escapes": true },
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  logLevel: "warning",
};

function licencesOf({ inputs }) {
  const folders = new Set(
    Object.keys(inputs).flatMap((path) => /.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []),
  );
  const texts = [...folders].sort().map((folder) => {
    const file = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
    return `${folder.replace(/.*node_modules\//, "")}\n\n${readFileSync(`${folder}/${file}`, "utf8")}`;
  });
  return texts.join("\n\n");
}

rmSync("dist", { recursive: true, force: true });
// The server finds its worker and its assets beside its own code, which is among the chunks.
const { metafile } = await build({
  ...common,
  entryPoints: { ratebook: "src/cli/main.ts", "chunks/start-worker": "src/cli/serve/worker.ts" },
  external: dependencies.filter((name) => !INLINED.includes(name)),
  // The inlined CommonJS libraries require Node's own modules.
  banner: { js: 'const require = process.getBuiltinModule("module").createRequire(import.meta.url);' },
  // Every thread keeps the source. Without its indents, and in ASCII as by default, that is a quarter less.
  minifyWhitespace: true,
  lineLimit: 200,
  metafile: true,
});
cpSync("src/web/assets", "dist/chunks/assets", { recursive: true });
writeFileSync("dist/THIRD-PARTY-LICENSES.txt", licencesOf(metafile));
chmodSync("dist/ratebook.js", 0o755);

await build({ ...common, charset: "utf8", entryPoints: ["src/index.ts", "src/files.ts"], external: dependencies });
execSync("npx --no tsc -- --project tsconfig.library.json", { stdio: "inherit" });
