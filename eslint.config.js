import js from "@eslint/js";
import compat from "eslint-plugin-compat";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe"];

export default [
  { ignores: ["**/.*", "dist"] },
  js.configs.recommended,
  compat.configs["flat/recommended"], // For the browsers that package.json lists.
  {
    languageOptions: { ecmaVersion: 2022 },
    settings: { lintAllEsApis: true },
    rules: {
      "no-undef": "off", // The type check knows the browser's names.
      "no-restricted-properties": [
        "error",
        ...markup.map((property) => ({ property, message: "Text is set as text." })),
      ],
      eqeqeq: "error",
      "no-eval": "error",
      "prefer-const": "error",
    },
  },
];
