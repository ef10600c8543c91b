import assert from 'node:assert/strict';
import { eventually, type Tab } from './tab.ts';

const named = (name: string) =>
  `normalize-space()="${name}" or starts-with(@aria-label, "${name}")`;

/** What a reader does, by the words on the page. */
export function readerOf(tab: Tab, site: string) {
  const shows = (words: RegExp, seconds?: number) =>
    eventually(
      async () =>
        assert.ok(
          words.test(String(await tab.evaluate('document.body.innerText'))),
          `The page never showed ${words}`,
        ),
      seconds,
    );

  const open = (path: string) => tab.open(site + path.slice(1));

  async function openTool(path: string): Promise<void> {
    await open(path);
    await eventually(async () =>
      assert.ok(
        await tab.evaluate(`!!document.querySelector('[data-ready]')`),
        `${path} never woke`,
      ),
    );
  }

  /** Presses a button that copies, and pastes as the reader would into a forum. */
  async function copied(button: string): Promise<string> {
    await tab.evaluate(`document.querySelector('#toast').textContent = ''`);
    await press(button);
    await shows(/copied/);
    await tab.evaluate(
      `document.body.insertAdjacentHTML('afterbegin', '<textarea id="forum"></textarea>')`,
    );
    await tab.paste('//*[@id="forum"]');
    const text = await eventually(async () => {
      const pasted = await tab.evaluate('forum.value');
      assert.ok(pasted, 'Nothing was pasted');
      return String(pasted);
    });
    await tab.evaluate('forum.remove()');
    return text;
  }

  const press = (name: string) =>
    eventually(() =>
      tab.click(`//button[not(@disabled or @aria-disabled="true")][${named(name)}]`),
    );

  const fill = (label: string, text: string) =>
    eventually(() =>
      tab.type(`//label[contains(., "${label}")]//textarea | //input[${named(label)}]`, text),
    );

  const result = (name: string) =>
    tab.evaluate(`document.querySelector('[data-result="${name}"]')?.dataset.value`);

  return { tab, open, openTool, shows, press, fill, result, copied };
}

export type Reader = ReturnType<typeof readerOf>;
