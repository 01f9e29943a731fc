// Checks the style sheets against the browsers in package.json.

// Features that some of those browsers lack, to no harm. The names are from MDN's compatibility data.
const HARMLESS = [
  // Safari 16.0 draws it, but with square corners.
  "properties.outline",
  // Safari needs -webkit-user-select beside it.
  "properties.user-select",
  // Each turns off a touch effect that only the browsers with the property have.
  "properties.-webkit-tap-highlight-color",
  "properties.-webkit-touch-callout",
  // Only phones enlarge text of their own accord, and iOS has the prefixed form.
  "properties.text-size-adjust",
  // Safari has no forced colours to opt out of.
  "properties.forced-color-adjust",
  // Without it a control keeps the system's colour.
  "properties.accent-color",
  // Safari needs -webkit-hyphens beside it. Without either, a long word moves to the next line.
  "properties.hyphens",
];

// The plugin misses many functions and units, light-dark() and cqw among them, so only those named here pass.
// Add one when all the browsers have it.
const FUNCTIONS = [
  /^(var|env|url|attr|counters?|format|local)$/,
  /^(calc|min|max|clamp|minmax|repeat|fit-content)$/,
  /^(rgba?|hsla?|hwb|(repeating-)?(linear|radial|conic)-gradient)$/,
  /^((translate|scale|rotate)([XYZ]|3d)?|skew[XY]?|matrix(3d)?|perspective|cubic-bezier|steps)$/,
  /^(blur|brightness|contrast|drop-shadow|grayscale|hue-rotate|invert|opacity|saturate|sepia)$/,
  /^(inset|circle|ellipse|polygon)$/,
];
const UNITS = ["px", "em", "rem", "ch", "ex", "%", "fr", "vw", "vh", "vmin", "vmax", "s", "ms", "deg", "turn", "dppx"];

export default {
  plugins: ["stylelint-browser-compat"],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    // Without `prefix: false`, a property passes even where only its prefixed form works.
    "plugin/browser-compat": [true, { allow: { features: HARMLESS, prefix: false } }],
    "function-allowed-list": FUNCTIONS,
    "unit-allowed-list": UNITS,
    // The plugin also misses nesting, relative colours and keyword values.
    "max-nesting-depth": [0, { ignoreAtRules: ["keyframes", "supports"] }],
    "selector-disallowed-list": [/&/],
    "declaration-property-value-disallowed-list": { "/.*/": [/\(\s*from\s/, /\b(subgrid|allow-discrete)\b/] },
  },
};
