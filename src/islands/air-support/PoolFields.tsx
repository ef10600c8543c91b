import { For } from 'solid-js';
import tables from 'virtual:dicta/air-support';
import { AIR_SUPPORT_LIMITS as LIMITS } from '../../engine/air-support/limits.ts';
import { SIDES } from '../../engine/sides.ts';
import { Choice, Select, Stepper } from '../ui/controls.tsx';
import { type AirTool, spec } from './spec.ts';
import { nameOf } from './words.ts';

const LEVELS = [{ name: 'None', dice: 0 }, ...tables.levels].map(({ name, dice }) => ({
  value: String(dice),
  label: name,
}));

const levelsWith = (value: string) =>
  LEVELS.some((level) => level.value === value) ? LEVELS : [...LEVELS, { value, label: 'Other' }];

const HABITS = [
  { value: 'never', label: 'Never' },
  { value: 'always', label: 'Always' },
];

export function PoolFields(props: { tool: AirTool }) {
  return (
    <div class="fields by-side">
      <For each={SIDES}>
        {(side) => (
          <Select
            label={`${nameOf(side)}’s support`}
            options={levelsWith(props.tool.inputs()[side])}
            {...props.tool.bind(side)}
          />
        )}
      </For>
      <For each={SIDES}>
        {(side) => (
          <Stepper
            label={`${nameOf(side)}’s dice`}
            least={0}
            most={LIMITS.pool}
            placeholder={spec.defaults[side]}
            {...props.tool.bind(side)}
          />
        )}
      </For>
      <Stepper
        label="Turns (A goes first)"
        least={1}
        most={LIMITS.turns}
        placeholder={spec.defaults.turns}
        {...props.tool.bind('turns')}
      />
    </div>
  );
}

export function HabitFields(props: { tool: AirTool }) {
  return (
    <div class="fields by-side">
      <For each={SIDES}>
        {(side) => (
          <Choice
            label={`${nameOf(side)} intercepts`}
            options={HABITS}
            {...props.tool.bind(`${side}-intercepts`)}
          />
        )}
      </For>
    </div>
  );
}
