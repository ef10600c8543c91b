import { RELEASED_FIGURES, releasedTables } from '../compat/tables.ts';
import { ContentMistake } from '../data/mistake.ts';
import { type Setting, squeezed, valueAt } from '../settings/catalogue.ts';
import { readSet } from '../settings/read-set.ts';
import { settings, standard } from '../settings/site.ts';
import { ownHouseRule } from './own-house-rule.ts';

const startsWith = (steps: readonly string[], start: readonly (string | number)[]): boolean =>
  start.every((step, n) => squeezed(String(step)) === squeezed(steps[n] ?? ''));

/** The setting that `of` names, by its key or its place in the tables, and any entry of it. */
export function settingAt(of: string): { setting: Setting; part?: string } | undefined {
  const [, name = of, rest = ''] = /^(.*?)(\.(?:\d+|length))?$/.exec(of) ?? [];
  const steps = ((RELEASED_FIGURES.get(name) ?? name) + rest).split('.');
  for (const setting of settings) {
    const key = setting.key.split('.');
    const named = [key, [key[0] ?? '', ...setting.path]].some((start) => startsWith(steps, start));
    if (named && steps.length <= key.length + 1) return { setting, part: steps[key.length] };
  }
  return undefined;
}

/** A setting's value in the file being read. */
export const valueIn = ({ key, standard: value }: Setting, locals: App.Locals) =>
  ownHouseRule(locals)?.changes.find((change) => change.key === key)?.value ?? value;

/** A number in the tables that is not a setting, such as how many codes the chart has. */
export function plainFigure(of: string): number | undefined {
  const { airSupport, ...tables } = releasedTables(standard);
  const value = valueAt({ ...tables, 'air-support': airSupport }, of.split('.'));
  return typeof value === 'number' ? value : undefined;
}

export const notASetting = (tag: string, of: string, { file }: App.Locals) =>
  new ContentMistake(
    String(file),
    `<${tag} of="${of}"> is not a figure.`,
    `${readSet(settings, [[of, '']]).problems[0]?.message ?? ''} Your own figures go in content/data/club.`,
  );
