/** What selectors can take hold of: `.class`, `data-name`, and `data-name=value` or `data-name=*`. */
export type Hooks = ReadonlySet<string>;

export function hooksInHtml(html: string): string[] {
  // An empty list is waiting for a script, which will bring its own styles.
  const shown = html.replace(/<ol[^>]*><\/ol>/g, '');
  return [...shown.matchAll(/ (class|data-[\w-]+)(?:="([^"]*)")?/g)].flatMap(
    ([, name = '', value = '']) =>
      name === 'class' ? value.split(/\s+/).map((word) => `.${word}`) : [name, `${name}=${value}`],
  );
}

const CLASSES =
  /\bclass(?:Name|List)?(?:=|: |\.\w+\()("[^"]*"|'[^']*'|\{(?:[^{}]|\{[^}]*\})*\}|.*)/g;

/** Every word that a script's source might give as a class, and every data attribute that it names. */
export const hooksInScript = (source: string): string[] => [
  ...[...source.matchAll(CLASSES)].flatMap(([, given = '']) =>
    (given.match(/[\w-]+/g) ?? []).map((word) => `.${word}`),
  ),
  ...(source.match(/\bdata-[\w-]+(?==)/g) ?? []).flatMap((name) => [name, `${name}=*`]),
];

const INNERMOST = /:([\w-]+)\(([^()]*)\)/;

/** False only if the selector needs a class or a data attribute that is not there. */
export function mayMatch(selector: string, hooks: Hooks): boolean {
  const [call, name = '', list = ''] = INNERMOST.exec(selector) ?? [];
  if (call) {
    const fails =
      ['is', 'where', 'has'].includes(name) && !list.split(',').some((one) => mayMatch(one, hooks));
    return mayMatch(selector.replace(call, fails ? '.-' : ''), hooks);
  }
  const classes = selector.replace(/\[[^\]]*\]/g, '').match(/\.[\w-]+/g) ?? [];
  return (
    classes.every((hook) => hook !== '.-' && hooks.has(hook)) &&
    [...selector.matchAll(/\[(data-[\w-]+)(?:="?([^\]"]*))?/g)].every(
      ([, attribute = '', value]) =>
        value === undefined
          ? hooks.has(attribute)
          : hooks.has(`${attribute}=${value}`) || hooks.has(`${attribute}=*`),
    )
  );
}
