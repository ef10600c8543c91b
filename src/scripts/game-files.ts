import type { Game } from '../engine/referee/game.ts';
import { formatSave } from '../saves/file.ts';
import { download } from './download.ts';

export function fileName({ title, mission }: Game): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['dogfight'];
  return `${words.join('-')}-mission-${mission}`;
}

export const exportFile = (name: string, file: string): void =>
  download(`${name}.json`, new Blob([file], { type: 'application/json' }));

export const exportGame = (game: Game): void => exportFile(fileName(game), formatSave(game));
