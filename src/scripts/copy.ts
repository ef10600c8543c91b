import { toast } from './toast.ts';

export async function copy(text: string, done: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(done);
  } catch {
    // A club's laptop serves plain HTTP, where browsers withhold the clipboard.
    prompt('Copy this:', text);
  }
}
