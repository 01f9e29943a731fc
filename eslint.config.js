import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

const WORKER = "static/js/service-worker.js";

// The compat plugin sees only globals and their members, and tsc knows whatever two engines had in 2022.
// These are the likely ones among the rest.
const UNSUPPORTED = [
  {
    selector: "MemberExpression[property.name=/^(inert|aria[A-Z].*)$/]",
    message: "Firefox 105 has no `inert` and no ARIA properties. Set ARIA attributes with setAttribute.",
  },
  {
    selector: "AssignmentExpression > MemberExpression.left[property.name='role']",
    message: "Firefox 105 has no `role` property. Use setAttribute.",
  },
  {
    selector: "MemberExpression[property.name=/^(requestFullscreen|getCoalescedEvents|attachInternals)$/]",
    message: "Safari 16.0 lacks this method.",
  },
  { selector: "NewExpression[callee.name='CSSStyleSheet']", message: "Safari 16.0 cannot construct a style sheet." },
  { selector: "StaticBlock", message: "Safari 16.0 cannot parse a static block." },
];

const MODULE_STATE = {
  selector: ":matches(Program, ExportNamedDeclaration) > VariableDeclaration[kind!='const']",
  message: "Keep changing state in an object or a function, not in a module-level variable.",
};

const NESTED_TEMPLATE = {
  selector: "TemplateLiteral TemplateLiteral",
  message: "rjsmin, which takes the comments out as the files are served, cannot read a nested template literal.",
};

export default [
  { ignores: ["static/vendor/", ".venv/", ".tools/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  {
    files: ["static/js/**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    plugins: { compat },
    settings: { lintAllEsApis: true },
    rules: {
      "compat/compat": "error",
      "no-restricted-syntax": ["error", MODULE_STATE, NESTED_TEMPLATE, ...UNSUPPORTED],
      // A `var` in a top-level block would be a module-level variable too.
      "no-var": "error",
    },
  },
  { files: ["static/js/**/*.js"], ignores: [WORKER], languageOptions: { globals: globals.browser } },
  { files: [WORKER], languageOptions: { sourceType: "script", globals: globals.serviceworker } },
  { files: ["tests/js/**/*.js"], languageOptions: { globals: globals.nodeBuiltin } },
];
