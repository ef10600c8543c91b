import { expect, test } from 'vitest';
import { usualPlaces } from '../../../scripts/chromium.ts';

test('Chrome is looked for where macOS and Windows install it', () => {
  expect(usualPlaces('darwin', {})).toContain(
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  );
  expect(usualPlaces('win32', { PROGRAMFILES: 'C:\\Program Files' })).toContain(
    'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  );
});
