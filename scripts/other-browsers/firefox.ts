import { launch } from 'puppeteer-core';
import { firstFound, onPath } from '../programs.ts';
import type { Tab } from './tab.ts';

export const packages = ['firefox-esr'];

export const find = (): string | undefined =>
  process.env.FIREFOX ||
  firstFound([
    ...onPath('firefox-esr', 'firefox'),
    '/Applications/Firefox.app/Contents/MacOS/firefox',
    `${process.env.PROGRAMFILES}/Mozilla Firefox/firefox.exe`,
  ]);

/** Through Puppeteer, since Playwright drives only its own patched Firefox. */
export async function start(executablePath: string): Promise<Tab> {
  const browser = await launch({ browser: 'firefox', executablePath });
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 900 });

  async function at(xpath: string) {
    const element = await page.$(`xpath/${xpath}`);
    if (!element) throw new Error(`Nothing matches ${xpath}`);
    return element;
  }

  return {
    open: (address) => page.goto(address),
    evaluate: (expression) => page.evaluate(expression),
    click: async (xpath) => (await at(xpath)).click(),
    type: async (xpath, text) => (await at(xpath)).type(text),
    async paste(xpath) {
      const modifier = process.platform === 'darwin' ? 'Meta' : 'Control';
      await (await at(xpath)).focus();
      await page.keyboard.down(modifier);
      await page.keyboard.press('v');
      await page.keyboard.up(modifier);
    },
    close: () => browser.close(),
  };
}
