let timer: number | undefined;

export function toast(message: string): void {
  const bar = document.querySelector('#toast');
  if (!bar) return;
  bar.textContent = message;
  clearTimeout(timer);
  timer = window.setTimeout(() => (bar.textContent = ''), 4000);
}
