/**
 * Puts the house rules in force on `<html>` before first paint. It is inlined as source text, so
 * it can use nothing from outside its own body.
 *
 * @param exclusions each house rule's id, with the ids that it excludes
 */
export function applyHouseRules(exclusions: [string, string[]][], storageKey: string): void {
  const page = document.documentElement.dataset;
  const excludes = new Map(exclusions);

  const read = (list: string) => {
    const asked = new Set(list.toLowerCase().match(/[^\s,;]+/g));
    const [on, unknown, clashing]: [string[], string[], string[]] = [[], [], []];
    for (const id of asked) {
      const rivals = excludes.get(id);
      (!rivals ? unknown : rivals.some((rival) => on.includes(rival)) ? clashing : on).push(id);
    }
    return { on: on.sort().join(' '), unknown: unknown.join(', '), clashing: clashing.join(' ') };
  };

  const apply = () => {
    let saved = '';
    try {
      saved = localStorage.getItem(storageKey) ?? '';
    } catch {
      // With storage blocked, the address alone carries the choice.
    }
    const { on, unknown, clashing } = read(
      new URLSearchParams(location.search).get('house') ?? saved,
    );
    Object.assign(page, { house: on, houseUnknown: unknown, houseClash: clashing });
    page.houseSaved = read(saved).on;
    page.houseFrom = on === page.houseSaved ? 'reader' : 'link';
    dispatchEvent(new Event('dicta:house'));
  };

  apply();
  for (const change of ['dicta:choose', 'storage', 'pageshow']) addEventListener(change, apply);
  if (location.search || page.house) page.pending = '';
}
