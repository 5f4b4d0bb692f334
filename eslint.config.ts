// The site's scripts never turn text into markup or code. They and the
// styles keep to what the oldest browsers in package.json have.
import css from "@eslint/css";
import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import esx from "eslint-plugin-es-x";
import globals from "globals";
import ts from "typescript-eslint";
import browsers, { syntax } from "./eslint.browsers";

const MARKUP = ["innerHTML", "outerHTML", "insertAdjacentHTML"];
const SCRIPTS = "web/**/*.{js,ts,tsx}";
const WORKER = "web/standalone/worker*";

// Features that a page can do without, each under the name that the lint gives it, with the reason.
// Any other needs a fallback: in a style, @supports or an earlier declaration of the same property;
// in a script, a test for it and the comment `eslint-disable-next-line browsers/scripts -- why`.
const ENHANCEMENTS = {
  "api.History.pushState.unused_parameter": "it must be given, and may be ignored",
  "api.History.replaceState.unused_parameter": "it must be given, and may be ignored",
  "css.at-rules.page": "the browser's own margins will do",
  "css.properties.break-after": "a heading may end a printed page",
  "css.properties.cursor": "a touch screen has no cursor",
  "css.properties.hyphenate-limit-chars": "shorter words are hyphenated too",
  "css.properties.hyphens": "a long word goes whole to the next line",
  "css.properties.overscroll-behavior": "the page behind scrolls on",
  "css.properties.scrollbar-width": "the scroll bar keeps its usual width",
  "css.properties.text-wrap": "lines break less evenly",
  "css.selectors.-webkit-inner-spin-button": "a browser without it keeps its arrows",
};

export default defineConfig([
  { ignores: ["tests/released"] },
  {
    files: ["eslint.*", "tests/**/*.{js,ts}"],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: js.configs.recommended.rules,
  },
  {
    files: [SCRIPTS],
    plugins: { browsers, "es-x": esx },
    languageOptions: { ecmaVersion: 2022 },
    rules: {
      ...js.configs.recommended.rules,
      ...syntax,
      "browsers/scripts": ["error", ENHANCEMENTS],
      eqeqeq: ["error", "smart"],
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-restricted-properties": ["error", ...MARKUP.map((property) => ({ property }))],
      "no-var": "error",
      "prefer-const": "error",
    },
  },
  ...ts.configs.recommended.map((config) => ({ ...config, files: ["**/*.{ts,tsx}"] })),
  {
    files: ["**/*.{ts,tsx}"],
    rules: {
      "@typescript-eslint/ban-ts-comment": [
        "error",
        { "ts-expect-error": true, "ts-ignore": true, "ts-nocheck": true },
      ],
      "@typescript-eslint/no-explicit-any": "error",
      "@typescript-eslint/no-unused-expressions": "off",
    },
  },
  { files: [SCRIPTS], ignores: [WORKER], languageOptions: { globals: globals.browser } },
  {
    files: [WORKER],
    languageOptions: { globals: globals.serviceworker },
    rules: { "no-undef": "error" },
  },
  {
    files: ["web/**/*.css"],
    plugins: { browsers, css },
    language: "css/css",
    rules: { "browsers/styles": ["error", ENHANCEMENTS] },
  },
]);
