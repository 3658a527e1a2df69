// Bundles the page among the classes of this module, so that it goes into the jar.
import { readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";

const OUT = "target/classes/org/arkush/page";

/** @type {typeof import("./browsers.json")} */
const browsers = JSON.parse(await readFile("browsers.json", "utf8"));

await rm(OUT, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/app.tsx", "src/old-browser.ts", "src/style/all.css", "src/icon.svg"],
  outdir: OUT,
  entryNames: "[name]-[hash]",
  loader: { ".svg": "copy", ".woff2": "file" },
  target: browsers.map(({ engine, version }) => engine + version),
  format: "esm",
  charset: "utf8",
  bundle: true,
  splitting: true,
  minify: true,
  metafile: true,
});

/** @param {string} source */
function builtFrom(source) {
  const found = Object.entries(metafile.outputs).find(([, { inputs }]) => `src/${source}` in inputs);
  if (!found) throw new Error(`index.html names ${source}, which is not an entry point`);
  return { file: found[0], imports: found[1].imports };
}

/** @param {string} file */
const address = (file) => `/page/${basename(file)}`;

// Without these, the browser would ask for the shared code only after it has read the first script.
const preloads = builtFrom("app.tsx")
  .imports.filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `<link rel="modulepreload" href="${address(path)}">`);

const index = (await readFile("src/index.html", "utf8"))
  .replace(/"\.\/([^"]+)"/g, (_, source) => `"${address(builtFrom(source).file)}"`)
  .replace("{preloads}", preloads.join(""))
  .replaceAll("{browsers}", browsers.map(({ name, version }) => `${name} ${version}`).join(", "));
await writeFile(`${OUT}/index.html`, index);
