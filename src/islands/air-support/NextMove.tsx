import { Show } from 'solid-js';
import { certain } from '../../engine/dice/distribution.ts';
import { SIDES } from '../../engine/sides.ts';
import { dice, nameOf } from '../../tools/air-support/words.ts';
import { Dice, DicePad } from '../ui/Dice.tsx';
import { AttackFields } from './AttackFields.tsx';
import { AttackWorking } from './AttackWorking.tsx';
import { InterceptFields } from './PoolFields.tsx';
import type { AirTool } from './rules.ts';
import type { Table } from './table.ts';

/** The controls for whatever the game is waiting for. One main button serves throughout. */
export function NextMove(props: { tool: AirTool; table: Table }) {
  let main: HTMLButtonElement | undefined;
  const halt = () => props.table.turn()?.halt ?? { wants: 'nothing' as const };
  const spare = () => props.table.turn()?.spare ?? [];
  const diceWanted = (now = halt()) => (now.wants === 'dice' ? now.dice - spare().length : 0);
  const flight = (now = halt()) => (now.wants === 'attack' ? now.aircraft : 0);

  /** A move can remove the control that made it, or the long form above it. */
  function move(make?: () => void): void {
    const wasAttack = flight() > 0;
    make?.();
    if (document.activeElement === document.body) main?.focus({ preventScroll: true });
    if (wasAttack)
      main?.closest('.tool')?.querySelector('.answers')?.scrollIntoView({ block: 'nearest' });
  }

  function enter(face: number): void {
    const { table } = props;
    move(() => table.enter(face));
  }

  function supposition(): string {
    const keen = SIDES.filter((side) => props.tool.state().intercepts?.[side]).map(nameOf);
    const later = ['nobody intercepts', `only ${keen[0]} intercepts`, 'both sides intercept'];
    return `The advice supposes that ${later[keen.length]} later`;
  }

  function mainMove(): { label: string; make?: () => void } {
    const { attack } = props.tool.state();
    const { roll, choose, restart } = props.table;
    return {
      dice: { label: `Roll ${dice(diceWanted())}`, make: roll },
      intercept: { label: 'Intercept', make: () => choose({ intercept: true }) },
      attack: { label: 'Attack', make: attack && (() => choose({ attack })) },
      nothing: { label: 'New game', make: restart },
    }[halt().wants];
  }

  return (
    <>
      <Show when={flight()}>
        <AttackFields tool={props.tool} />
        <Show when={props.tool.state().attack}>
          {(attack) => (
            <AttackWorking
              rules={props.tool.rules()}
              attack={attack()}
              flight={certain(flight())}
            />
          )}
        </Show>
      </Show>
      <p class="row air-actions">
        <button
          type="button"
          class="primary"
          ref={(button) => (main = button)}
          disabled={!mainMove().make}
          onClick={() => move(mainMove().make)}
        >
          {mainMove().label}
        </button>
        <Show when={halt().wants === 'intercept'}>
          <button
            type="button"
            onClick={() => move(() => props.table.choose({ intercept: false }))}
          >
            Let it through
          </button>
        </Show>
        <button
          type="button"
          aria-disabled={!props.table.canUndo()}
          onClick={() => move(props.table.undo)}
        >
          Undo
        </button>
      </p>
      <Show when={diceWanted()}>
        <DicePad
          prompt={
            spare().length > 0
              ? `Enter ${diceWanted()} more`
              : `Or enter the ${dice(diceWanted())} you threw`
          }
          onFace={enter}
        />
        <Dice faces={spare()} />
      </Show>
      <Show when={halt().wants === 'intercept'}>
        <details>
          <summary class="hint">{supposition()}</summary>
          <InterceptFields tool={props.tool} />
        </details>
      </Show>
    </>
  );
}
