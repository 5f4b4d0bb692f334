// Minifies a folder's scripts once more. Oxc's choice of names compresses better than esbuild's.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { minifySync } from "oxc-minify";

const [folder, format, ...target] = process.argv.slice(2);
for (const name of readdirSync(folder).filter((name) => name.endsWith(".js"))) {
  const path = join(folder, name);
  const options = { module: format === "esm", compress: { target } };
  const { code, errors } = minifySync(name, readFileSync(path, "utf8"), options);
  if (errors.length) throw new Error(`${name}: ${errors[0].message}`);
  writeFileSync(path, code);
}
