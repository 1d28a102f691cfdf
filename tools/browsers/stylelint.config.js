// Holds the page's styles to the `browserslist` of package.json. MDN's data and Can I Use's each miss some.

export default {
  plugins: ["stylelint-browser-compat", "stylelint-no-unsupported-browser-features"],
  rules: {
    "plugin/browser-compat": [
      true,
      {
        allow: {
          partialImplementation: true,
          features: [
            // A browser that ignores these loses only polish.
            "properties.-webkit-tap-highlight-color",
            "properties.overscroll-behavior",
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
        ignore: ["css-focus-visible", "css-overscroll-behavior", "css-scrollbar", "css-touch-action"],
      },
    ],
    // Safari has these only since 15.4 and 16, which neither set of data tells.
    "declaration-property-value-disallowed-list": { "overflow-wrap": ["anywhere"], "/^overflow/": ["clip"] },
  },
};
