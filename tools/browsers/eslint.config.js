// Holds the page's syntax and its use of the browser to the `browserslist` of package.json.

import tscompat from "@koddsson/eslint-plugin-tscompat";
import parser from "@typescript-eslint/parser";
import browserslist from "browserslist";
import compat from "eslint-plugin-compat";
import escompat from "eslint-plugin-escompat";

export default [
  escompat.configs["flat/recommended"],
  compat.configs["flat/recommended"],
  {
    plugins: { tscompat },
    rules: { "tscompat/tscompat": ["error", { browserslist: browserslist() }] },
    // Not polyfilled: the data count these as missing for what does not concern a phone.
    settings: { polyfills: ["KeyboardEvent.repeat", "TouchEvent"] },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    languageOptions: { parser, parserOptions: { project: "jsconfig.json" } },
  },
];
