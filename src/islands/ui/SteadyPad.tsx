import { DicePad } from './DicePad.tsx';

/** A die changes the words above the pad, so the page gives way and the pad stays under the finger. */
export function SteadyPad(props: { prompt: string; onFace: (face: number) => void }) {
  let pad: HTMLDivElement | undefined;
  const top = () => pad?.querySelector('button')?.getBoundingClientRect().top ?? 0;
  function enter(face: number): void {
    const was = top();
    props.onFace(face);
    if (!pad?.isConnected) return;
    pad.style.removeProperty('--slack');
    scrollBy({ top: top() - was, behavior: 'instant' });
    // At the top of the page there is no more to give.
    pad.style.setProperty('--slack', `${was - top()}px`);
  }
  return (
    <div ref={(element) => (pad = element)}>
      <DicePad prompt={props.prompt} onFace={enter} />
    </div>
  );
}
