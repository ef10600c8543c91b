import { setTimeout as pause } from 'node:timers/promises';

/** The little that the jobs ask of a browser. Elements are named by XPath, which both drivers know. */
export interface Tab {
  open(address: string): Promise<unknown>;
  /** Runs an expression in the page, and waits for its value. */
  evaluate(expression: string): Promise<unknown>;
  click(xpath: string): Promise<unknown>;
  type(xpath: string, text: string): Promise<unknown>;
  /** Presses Ctrl+V in a field. */
  paste(xpath: string): Promise<unknown>;
  close(): Promise<unknown>;
}

/** Tries until nothing is thrown, as a reader waits for a page to catch up. */
export async function eventually<Value>(
  attempt: () => Promise<Value>,
  seconds = 30,
): Promise<Value> {
  const deadline = Date.now() + seconds * 1000;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await pause(100);
    }
  }
}
