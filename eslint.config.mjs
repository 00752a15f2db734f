import { createRequire } from "node:module";

const require = createRequire(import.meta.url);
const requireTool = createRequire(new URL(".cache/js/", import.meta.url));
const globals = requireTool("globals");

// One list says what is left out of both checks. Tests and this file need no types, but are linted.
const lintOnly = ["tests", "eslint.config.mjs"];
const unchecked = require("./tsconfig.json").exclude.filter((path) => !lintOnly.includes(path));

export default [
  { ignores: [".*/", ...unchecked] },
  requireTool("@eslint/js").configs.recommended,
  { languageOptions: { globals: globals.browser } },
  { files: ["cdp_repl/{devtools,features}/**"], languageOptions: { globals: { api: "readonly" } } },
  {
    files: ["cdp_repl/{page,devtools,features}/**"],
    rules: { "no-restricted-properties": ["error", { object: "URL", property: "parse", message: "Chromium 122 lacks it." }] },
  },
  { files: ["benchmarks/**", "scripts/**", "tests/**"], languageOptions: { globals: globals.node } },
];
