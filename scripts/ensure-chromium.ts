import { findChromium, findHeadlessShell } from './chromium.ts';
import { installOnDebian } from './programs.ts';

if (!findChromium()) installOnDebian('chromium', 'fonts-liberation');
if (!findChromium()) {
  console.error(
    'The browser tests need Chromium or Chrome: install one, or set CHROMIUM to its path.',
  );
  process.exit(1);
}
if (!findHeadlessShell() && !installOnDebian('chromium-headless-shell')) {
  console.log('The browser tests run about twice as fast with chrome-headless-shell on the PATH.');
}
