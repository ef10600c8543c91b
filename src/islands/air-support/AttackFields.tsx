import { Show } from 'solid-js';
import tables from 'virtual:dicta/air-support';
import { AIR_SUPPORT_LIMITS as LIMITS } from '../../engine/air-support/limits.ts';
import { Problems } from '../ui/Answer.tsx';
import { Select, Stepper, Switch, TextField } from '../ui/controls.tsx';
import { isOn, type Problem } from '../ui/inputs.ts';
import { ATTACK_DEFAULTS } from './attack-inputs.ts';
import { GunFields } from './GunFields.tsx';
import type { AirTool } from './spec.ts';
import { SCORES } from './words.ts';

const SAVES = [{ value: 'none', label: 'None' }, ...SCORES];

export const isAboutAttack = ({ input }: Problem): boolean => input in ATTACK_DEFAULTS;

export function AttackFields(props: { tool: AirTool }) {
  const bind: AirTool['bind'] = (input) => props.tool.bind(input);
  const rangesIn = () => isOn(bind('cover').value) && !props.tool.house().includes('flat-cover');
  return (
    <>
      <div class="fields by-side">
        <Stepper
          label="Teams under the template"
          least={1}
          most={LIMITS.teams}
          placeholder={ATTACK_DEFAULTS.teams}
          {...bind('teams')}
        />
        <TextField
          label="Inches to the nearest friends"
          placeholder="far"
          inputMode="decimal"
          {...bind('friends')}
          value={bind('friends').value === 'far' ? '' : bind('friends').value}
        />
      </div>
      <div class="fields scores">
        <Select label="Score to hit" options={SCORES} {...bind('hit')} />
        <Select label="Teams’ save" options={SAVES} {...bind('save')} />
        <Select label="Firepower" options={SCORES} {...bind('firepower')} />
      </div>
      <div class="fields by-side">
        <Switch
          label="In cover"
          hint={`Wood or building within ${tables.coverInches}″`}
          {...bind('cover')}
        />
        <Show when={rangesIn() || bind('range-in').invalid}>
          <Select label="Score to range in" options={SCORES} {...bind('range-in')} />
        </Show>
      </div>
      <GunFields tool={props.tool} />
      <Problems problems={props.tool.state().problems.filter(isAboutAttack)} />
    </>
  );
}
