import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { Builder, By, Key } from 'selenium-webdriver';
import { firstFound, onPath } from '../programs.ts';
import { eventually, type Tab } from './tab.ts';

export const packages = ['webkit2gtk-driver', 'xvfb'];

export const find = (): string | undefined =>
  firstFound(onPath('Xvfb')) && firstFound(onPath('WebKitWebDriver'));

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK has no headless mode, so it gets a screen, and with it a clipboard, of its own. */
export async function start(program: string): Promise<Tab> {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1280x1000x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [display] = await once(screen.stdout, 'data');
  const port = await freePort();
  const service = spawn(program, ['--host=127.0.0.1', `--port=${port}`], {
    stdio: 'ignore',
    env: {
      ...process.env,
      DISPLAY: `:${String(display).trim()}`,
      GDK_BACKEND: 'x11',
      WEBKIT_DISABLE_COMPOSITING_MODE: '1',
    },
  });
  const stop = () => [service, screen].forEach((child) => child.kill());

  try {
    const server = `http://127.0.0.1:${port}`;
    await eventually(() => fetch(`${server}/status`));
    const [binary] = globSync('/usr/{lib/*,lib,libexec}/webkit*/MiniBrowser');
    const driver = await new Builder()
      .usingServer(server)
      .withCapabilities({
        browserName: 'MiniBrowser',
        'webkitgtk:browserOptions': { binary, args: ['--automation'] },
      })
      .build();
    const at = (xpath: string) => driver.findElement(By.xpath(xpath));
    return {
      open: (address) => driver.get(address),
      evaluate: (expression) => driver.executeScript(`return (${expression})`),
      click: (xpath) => at(xpath).click(),
      type: (xpath, text) => at(xpath).sendKeys(text.replaceAll('\n', Key.ENTER)),
      paste: (xpath) => at(xpath).sendKeys(Key.CONTROL, 'v'),
      close: () => driver.quit().finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
