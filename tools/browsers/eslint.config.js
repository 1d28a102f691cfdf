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
    settings: {
      polyfills: [
        // Not polyfilled: the data count these as missing for what does not concern a phone.
        ...["KeyboardEvent.repeat", "TouchEvent"],
        // Used only where it is there.
        ...["navigator.wakeLock", "Navigator.wakeLock", "WakeLock"],
      ],
    },
    linterOptions: { reportUnusedDisableDirectives: "error" },
    languageOptions: { parser, parserOptions: { project: "jsconfig.json" } },
  },
];
