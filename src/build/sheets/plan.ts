interface Sheet {
  readonly name: string;
  /** The stylesheets and components, by their paths in `src/`, whose rules it holds. */
  readonly files?: RegExp;
  /** The rules of `site.css` that it takes over, since few pages open with them. */
  readonly selectors?: RegExp;
}

export const SITE = 'site';

/**
 * The sheets that the styles are dealt into, in the order of the cascade. Which pages link each is
 * worked out from the pages, so a file in the wrong sheet costs only bytes.
 */
export const SHEETS: readonly Sheet[] = [
  { name: 'odds', files: /ui\/(charts|roll-table)|air-support\// },
  {
    name: 'dogfight',
    files: /islands\/(arcs|damage|diagrams|dogfight(?!\/move-chart))\/|RatingsTable|MissionMap/,
  },
  { name: 'kit', files: /islands\/ui\// },
  { name: 'initiative', files: /initiative\// },
  { name: 'moves', files: /islands\/move\/|move-chart|HexCompass/ },
  { name: SITE, files: /styles\/(site|tokens|rules)\.css/ },
  {
    name: 'aids',
    files: /islands\/(dice|planning)\//,
    selectors: /^\.(search-results.|floating|rule-box|copy-by-hand)|\.found\b/,
  },
  {
    name: 'pages',
    selectors:
      /^(span)?\.(difference|reworded|glossary|initials|house-rules|chapter-list|book-contents|title-page)\b/,
  },
];

export const sheetOfFile = (path: string): string =>
  SHEETS.find(({ files }) => files?.test(path))?.name ?? 'pages';

export const sheetOfRule = (all: readonly string[]): string =>
  SHEETS.find(({ selectors }) => all.every((one) => selectors?.test(one)))?.name ?? SITE;
