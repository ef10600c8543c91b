import { ContentMistake } from '../data/mistake.ts';
import type { Parsed } from '../engine/parsed.ts';
import { parseChoice, parseWhole, type ToolSpec } from '../islands/ui/inputs.ts';

// Each of these reads a tag's attributes, or stops the build.

function demand<Value>(
  name: string,
  text: string | undefined,
  parse: (text: string) => Parsed<Value, string>,
  { file }: App.Locals,
): Value {
  const parsed = parse(String(text));
  if (parsed.ok) return parsed.value;
  throw new ContentMistake(
    String(file),
    `${name}="${text}" will not do.`,
    `Use ${parsed.problem}.`,
  );
}

export const chosen = <Choice extends string>(
  name: string,
  text: string | undefined,
  choices: readonly Choice[],
  locals: App.Locals,
): Choice => demand(name, text, (given) => parseChoice(given, choices), locals);

export const whole = (
  name: string,
  text: string,
  [least, most]: readonly [number, number],
  locals: App.Locals,
): number => demand(name, text, (given) => parseWhole(given, least, most), locals);

/** The figure that a tag's `of` names. */
export function namedFigure<Figure>(
  tag: string,
  figures: ReadonlyMap<string, Figure>,
  { props, locals }: { props: { of: string }; locals: App.Locals },
): Figure {
  const figure = figures.get(props.of);
  if (figure !== undefined) return figure;
  throw new ContentMistake(
    String(locals.file),
    `<${tag} of="${props.of}"> is not a figure.`,
    `Choose from: ${[...figures.keys()].join(', ')}.`,
  );
}

/** A calculator's inputs, as they would be in its address. */
export function presetOf<Key extends string>(
  spec: ToolSpec<Key>,
  given: Readonly<Record<string, unknown>>,
  file: string,
): Record<string, string> {
  const known = Object.keys(spec.defaults);
  const stranger = Object.keys(given).find((key) => !known.includes(key));
  if (stranger) {
    throw new ContentMistake(
      file,
      `the ${spec.id} calculator has no input "${stranger}".`,
      `Use one of: ${known.join(', ')}.`,
    );
  }
  return Object.fromEntries(
    Object.entries(given).map(([key, value]) => [key, String(value === true ? 1 : value)]),
  );
}
