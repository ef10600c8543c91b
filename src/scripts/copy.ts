import { toast } from './toast.ts';

/** The old way, which must run within the reader's tap and so cannot be fetched when needed. */
function copySelected(text: string): boolean {
  const focused = document.activeElement;
  const field = document.createElement('textarea');
  field.value = text;
  // Read-only and fixed, so that a phone neither opens its keyboard nor scrolls.
  field.readOnly = true;
  field.style.cssText = 'position:fixed;top:0;opacity:0';
  (focused?.closest('dialog') ?? document.body).append(field);
  field.focus();
  field.setSelectionRange(0, text.length);
  const copied = document.execCommand('copy');
  field.remove();
  if (focused instanceof HTMLElement) focused.focus({ preventScroll: true });
  return copied;
}

/** If the browser refuses, the text is offered for copying by hand, unless `orByHand` is false. */
export async function copy(text: string, done: string, orByHand = true): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // A club's laptop serves plain HTTP, where browsers withhold the clipboard.
    if (!copySelected(text))
      return orByHand ? (await import('./copy-by-hand.ts')).copyByHand(text) : undefined;
  }
  toast(done);
}
