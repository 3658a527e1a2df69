// Bundles the page among the classes of this module, so that it goes into the jar.
import { createHash } from "node:crypto";
import { readFile, rm, writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { build } from "esbuild";

const OUT = "target/classes/org/arkush/page";

/** @type {typeof import("./browsers.json")} */
const browsers = JSON.parse(await readFile("browsers.json", "utf8"));

const target = browsers.map(({ engine, version }) => engine + version);

await rm(OUT, { recursive: true, force: true });
const { metafile } = await build({
  entryPoints: ["src/app.tsx", "src/old-browser.ts", "src/style/all.css", "src/icon.svg", "src/icon-*.png"],
  outdir: OUT,
  entryNames: "[name]-[hash]",
  loader: { ".svg": "copy", ".png": "copy", ".woff2": "file" },
  target,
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

/** @param {string} text */
const hashOf = (text) => createHash("sha256").update(text).digest("hex").slice(0, 12).toUpperCase();

// The pictures leave a margin, so that a phone may cut them to any shape.
const icons = Object.entries({ small: "192x192", large: "512x512" }).map(([name, sizes]) => ({
  src: address(builtFrom(`icon-${name}.png`).file),
  sizes,
  type: "image/png",
  purpose: "any maskable",
}));
const manifest = JSON.stringify({ ...JSON.parse(await readFile("src/manifest.json", "utf8")), icons });
const manifestFile = `${OUT}/app-${hashOf(manifest)}.webmanifest`;
await writeFile(manifestFile, manifest);

// Without these, the browser would ask for the shared code only after it has read the first script.
const preloads = builtFrom("app.tsx")
  .imports.filter(({ kind }) => kind === "import-statement")
  .map(({ path }) => `<link rel="modulepreload" href="${address(path)}">`);

const index = (await readFile("src/index.html", "utf8"))
  .replace(/"\.\/([^"]+)"/g, (_, source) => `"${address(builtFrom(source).file)}"`)
  .replace("{manifest}", address(manifestFile))
  .replace("{preloads}", preloads.join(""))
  .replaceAll("{browsers}", browsers.map(({ name, version }) => `${name} ${version}`).join(", "));
// The document names the other files by their hashes, so its own hash changes with any of them.
const release = hashOf(index);
await writeFile(`${OUT}/index.html`, index.replace("{release}", release));

await build({
  entryPoints: ["src/service-worker.ts"],
  outdir: OUT,
  define: { RELEASE: JSON.stringify(release), FILES: JSON.stringify(Object.keys(metafile.outputs).map(address)) },
  target,
  bundle: true,
  minify: true,
});
