import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // SITE comes from ui/server/bundle.py. The year is the oldest supported browsers'.
  { languageOptions: { ecmaVersion: 2022, globals: { ...globals.browser, SITE: "readonly" } }, rules: { eqeqeq: "error" } },
  {
    files: ["**/boot.js"],
    languageOptions: { ecmaVersion: 5, sourceType: "script", globals: { TOO_OLD: "readonly", Promise: "readonly" } },
  },
];
