const NOT_NEEDED_ON_A_MAC = ["css-touch-action"];

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    "property-no-unknown": true,
    "declaration-property-value-no-unknown": true,
    "plugin/no-unsupported-browser-features": [
      true,
      { browsers: ["safari 15", "ios_saf 15"], ignorePartialSupport: true, ignore: NOT_NEEDED_ON_A_MAC },
    ],
  },
};
