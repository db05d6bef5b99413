import js from "@eslint/js";

const markup = ["innerHTML", "outerHTML", "insertAdjacentHTML", "setHTMLUnsafe"];

export default [
  { ignores: ["**/.*", "dist"] },
  js.configs.recommended,
  {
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
