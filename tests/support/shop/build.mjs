// node build.mjs esbuild|vite|webpack: writes dist/app.js and dist/app.css, minified, with maps.
import { execFileSync } from "node:child_process";
import process from "node:process";

const tool = process.argv[2];
const sass = ["--style=compressed", "--embed-sources", "src/style.scss", "dist/app.css"];

if (tool === "esbuild") {
  const { build } = await import("esbuild");
  const options = { bundle: true, minify: true, sourcemap: true, charset: "utf8" };
  await build({ entryPoints: ["src/main.ts"], outfile: "dist/app.js", ...options });
} else if (tool === "vite") {
  const { build } = await import("vite");
  const rollupOptions = { input: "src/main.ts", output: { entryFileNames: "app.js", format: "iife" } };
  await build({ logLevel: "error", build: { sourcemap: true, rollupOptions } });
} else {
  const { default: webpack } = await import("webpack");
  const config = {
    mode: "production",
    devtool: "source-map",
    entry: "./src/main.ts",
    output: { filename: "app.js" },
    resolve: { extensions: [".ts"] },
    module: { rules: [{ test: /\.ts$/, loader: "esbuild-loader" }] },
  };
  const stats = await new Promise((done, fail) => webpack(config, (e, s) => (e ? fail(e) : done(s))));
  if (stats.hasErrors()) throw new Error(stats.toString());
}
execFileSync("node_modules/.bin/sass", sass);
