import type { LoadedHouseRule } from '../data/house-rules.ts';
import { ContentMistake } from '../data/mistake.ts';
import { checked } from '../data/read.ts';
import { isMissingId, type Shelf, WHOLE_SHELF } from '../data/shelf.ts';
import { readBooks } from './books.ts';
import { findTerm, readGlossary } from './glossary.ts';
import { readHouseRules } from './house-rules.ts';
import { essaySchema, markSchema } from './schemas.ts';
import { frontmatterOf, idFromName, placeOf, tagsNamed } from './source.ts';
import { Targets } from './targets.ts';
import type { Essay, Rule, Source } from './types.ts';

interface Content {
  readonly covers: ReadonlyMap<string, string>;
  readonly glossaries: ReadonlyMap<string, string>;
  readonly chapters: readonly Source[];
  readonly cards: readonly Source[];
  readonly houseRules: readonly Source[];
  readonly essays: readonly Source[];
  readonly briefings: readonly Source[];
  readonly loaded: readonly LoadedHouseRule[];
  readonly shelf?: Shelf;
}

/** Numbers the rules, joins up every reference, and stops at the first mistake. */
export function assemble(content: Content) {
  const { shelf = WHOLE_SHELF } = content;
  const targets = new Targets();
  const books = readBooks(content.covers, content.chapters, content.cards, targets).sort(
    (a, b) => shelf.order.indexOf(a.id) - shelf.order.indexOf(b.id),
  );
  const houseRules = readHouseRules(content.houseRules, content.loaded, targets, shelf);
  const glossary = readGlossary(content.glossaries, targets, shelf);
  const essays = content.essays
    .map(readEssay)
    .sort((a, b) => +b.date - +a.date || a.id.localeCompare(b.id));

  const others = [...content.cards, ...content.houseRules, ...content.essays, ...content.briefings];
  for (const source of others) {
    const [stray] = tagsNamed(source, 'Rule', 'Question');
    if (stray) {
      throw new ContentMistake(
        placeOf(source, stray),
        'only a chapter can hold this.',
        'Move it to a file in content/rules.',
      );
    }
  }

  const chapters = books.flatMap((book) => book.chapters.map((chapter) => chapter.source));
  for (const source of [...chapters, ...others]) {
    const essay = essays.find((candidate) => candidate.source === source);
    for (const tag of source.outline) {
      const place = placeOf(source, tag);
      const { to, of, as, on, off } = tag.attributes;
      if (tag.name === 'Ref' && !isMissingId(shelf, String(to)))
        cite(essay ?? (tag.rule ? targets.rule(tag.rule, place) : undefined), String(to), place);
      if (tag.name === 'Term') findTerm(glossary, String(of), place, shelf);
      if (tag.name === 'Marked') checked(place, markSchema, as);
      const named = tag.name === 'IfHouse' && (on ?? off);
      for (const id of named ? String(named).split(/[\s,]+/) : [])
        if (!isMissingId(shelf, id)) targets.find(id, place);
    }
  }

  function cite(citer: Rule | Essay | undefined, id: string, place: string): void {
    const target = targets.find(id, place);
    const cited = target.kind === 'question' ? target.rule : target;
    if (citer && citer !== cited) cited.citedBy.add(citer);
    if (citer?.kind === 'essay') citer.cites.add(cited);
  }

  const briefings = new Map(content.briefings.map((source) => [idFromName(source.file), source]));
  return { books, houseRules, essays, glossary, targets, briefings };
}

function readEssay(source: Source): Essay {
  const id = idFromName(source.file);
  return {
    ...frontmatterOf(source, essaySchema),
    kind: 'essay',
    id,
    path: `/variants/${id}/`,
    source,
    cites: new Set(),
  };
}
