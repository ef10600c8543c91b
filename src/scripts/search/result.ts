import { withBase } from '../../base.ts';
import { element } from '../element.ts';
import { wordingInForce } from './in-force.ts';
import { highlight } from './highlight.ts';
import type { Card } from './index.ts';
import type { Query } from './query.ts';
import { wordingOf } from './wording.ts';

/**
 * One result; the best gives its rule whole. Any page but a rule gives only its summary, since
 * its text may argue from a rule that the reader does not play.
 */
export async function resultFor(card: Card, best: boolean, query?: Query): Promise<HTMLLIElement> {
  const { href, number, title, place, summary, id, house } = card;
  const link = element(
    'a',
    {},
    ...(number ? [element('span', { className: 'number' }, number), ' '] : []),
    element('b', {}, title),
  );
  link.setAttribute('href', withBase(href));
  const standing = house && (wordingInForce().includes(house) ? ', in force' : ', not in force');

  const words = element(
    'div',
    { className: 'found' },
    ...(id ? await wordingOf(id, best) : [element('p', {}, summary ?? '')]),
  );
  if (query) for (const part of [link, words]) highlight(part, query);
  const where = element('small', {}, place, standing ?? '');
  return element('li', { className: best ? 'best' : '' }, link, where, words);
}
