import { batch, createMemo, createSignal } from 'solid-js';
import { formatFaces } from '../../engine/dice/faces.ts';
import { downedBy } from '../../engine/dogfight/damage.ts';
import { formatGuns } from '../../tools/damage/gun-inputs.ts';
import { formatSheet, FRESH_SHEET } from '../../tools/damage/sheet-inputs.ts';
import { aimOf, gunsAfter, shotOf } from '../../tools/damage/shot.ts';
import type { Key } from '../../tools/damage/spec.ts';
import type { Inputs } from '../../tools/inputs.ts';
import type { DamageTool } from './tool.ts';

interface Step {
  readonly inputs: Inputs<Key>;
  readonly seed: string;
  readonly carried: Inputs<Key>;
  readonly firer?: string;
  readonly target?: string;
}

export type Fight = ReturnType<typeof createFight>;

/**
 * One shot after another. The inputs always hold the sheet and guns from before the present shot.
 * Any change after its dice are in starts the next shot, so damage once rolled is never rewritten.
 */
export function createFight(tool: DamageTool) {
  const [steps, setSteps] = createSignal<readonly Step[]>([]);
  const shot = createMemo(() => shotOf(tool.rules(), tool.state(), tool.seed()));
  const guns = createMemo(() => {
    const [before, now] = [tool.state().guns, shot()];
    return before && now?.outcome
      ? gunsAfter(tool.rules(), before, now.attack, now.outcome)
      : before;
  });

  function targetRecord() {
    const { target, sheet } = tool.state();
    return target && sheet && { target, sheet: shot()?.outcome?.sheet ?? sheet };
  }
  function firerRecord() {
    const [firer, now] = [tool.state().firer, guns()];
    return firer && now && { firer, guns: now };
  }

  /** The inputs with which the next shot starts. A downed target gives way to a fresh one. */
  function carried(): Inputs<Key> {
    const [hit, fired] = [shot()?.outcome?.sheet, guns()];
    if (!hit || !fired) return tool.inputs();
    const next = downedBy(hit) ? FRESH_SHEET : formatSheet(hit);
    return { ...tool.inputs(), ...next, ...formatGuns(fired), dice: '' };
  }

  function change(changes: Partial<Inputs<Key>>, seed = shot()?.outcome ? '' : tool.seed()): void {
    const [firer, target] = [tool.state().firer?.id, tool.state().target?.id];
    const step = { inputs: tool.inputs(), seed: tool.seed(), carried: carried(), firer, target };
    batch(() => {
      setSteps((earlier) => [...earlier, step]);
      tool.set({ ...step.carried, ...changes }, seed);
    });
  }

  /** With no step left, as in a link just opened, it takes back that link's dice. */
  function undo(): void {
    const last = steps().at(-1);
    const dice = tool.seed() ? [] : (tool.state().dice ?? []).slice(0, -1);
    batch(() => {
      setSteps((earlier) => earlier.slice(0, -1));
      tool.set(last?.inputs ?? { dice: formatFaces(dice) }, last?.seed ?? '');
    });
  }

  /** An aircraft's record as it was last seen in this role, so that several can take turns. */
  const lastSeen = (role: 'firer' | 'target', id: string) =>
    steps().findLast((step) => step[role] === id)?.carried;

  const nextAim = () => aimOf(tool.rules(), { ...tool.state(), guns: guns() });
  const canFire = () => Boolean(shot() && nextAim()?.fires);
  const untouched = () => steps().length === 0;
  const canUndo = () => !untouched() || Boolean(tool.seed() || tool.inputs().dice);
  return {
    tool,
    shot,
    guns,
    targetRecord,
    firerRecord,
    change,
    undo,
    nextAim,
    canFire,
    canUndo,
    untouched,
    lastSeen,
  };
}
