import type { Game } from '../engine/referee/game.ts';
import { formatSave } from '../saves/file.ts';

export function download(name: string, contents: Blob): void {
  const href = URL.createObjectURL(contents);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function fileName({ title, mission }: Game): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['dogfight'];
  return `${words.join('-')}-mission-${mission}`;
}

export const exportFile = (name: string, file: string): void =>
  download(`${name}.json`, new Blob([file], { type: 'application/json' }));

export const exportGame = (game: Game): void => exportFile(fileName(game), formatSave(game));
