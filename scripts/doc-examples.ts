import { readFileSync } from 'node:fs';

/** Each JavaScript block of the engine's page, with the lines that its `// →` comments promise. */
export const engineExamples = (): { code: string; prints: string[] }[] =>
  [...readFileSync('docs/engine.md', 'utf8').matchAll(/^```js\n(.*?)^```/gms)].map(
    ([, code = '']) => ({
      code,
      prints: code.match(/(?<=\/\/ → ).*/g) ?? [],
    }),
  );

/** Each block of the authoring guide that follows "Create `file`:", "Add to `file`:" or "In `file`:". */
export const authoringSteps = (): { verb: string; file: string; text: string }[] =>
  [
    ...readFileSync('docs/authoring.md', 'utf8').matchAll(
      /(Create|Add to|In) `(content\/[^`]+)`:\n\n```\w*\n(.*?)^```/gms,
    ),
  ].map(([, verb = '', file = '', text = '']) => ({ verb, file, text }));
