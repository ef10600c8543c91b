import { element } from './element.ts';

/** Where the browser will not copy at all, shows the whole text, selected. */
export function copyByHand(text: string): void {
  const field = element('textarea', { value: text, readOnly: true, rows: 8 });
  const box = element(
    'dialog',
    { className: 'copy-by-hand', ariaLabel: 'Copy by hand', onclose: () => box.remove() },
    element('label', {}, 'This browser would not copy it for you. Copy it from here:', field),
    element('button', { type: 'button', onclick: () => box.close() }, 'Done'),
  );
  document.body.append(box);
  box.showModal();
  field.setSelectionRange(0, text.length, 'backward');
  field.scrollTop = 0;
}
