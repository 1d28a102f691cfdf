// Holds the page's styles to the `browserslist` of package.json. MDN's data and Can I Use's each miss some.

export default {
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [
      true,
      {
        allow: {
          partialImplementation: true,
          features: [
            // A browser that ignores these loses only polish or speed.
            "properties.-webkit-tap-highlight-color",
            "properties.contain",
            "properties.overscroll-behavior",
            "properties.resize",
            "properties.scrollbar-width",
            "selectors.focus-visible",
          ],
        },
      },
    ],
    "plugin/no-unsupported-browser-features": [
      true,
      {
        ignorePartialSupport: true,
        ignore: [
          "css-containment",
          "css-focus-visible",
          "css-overscroll-behavior",
          "css-resize",
          "css-scrollbar",
          // Only Safari on a Mac lacks it.
          "css-touch-action",
        ],
      },
    ],
    // Safari has these only since 15.4 and 16, which neither set of data tells.
    "declaration-property-value-disallowed-list": { "overflow-wrap": ["anywhere"], "/^overflow/": ["clip"] },
  },
};
