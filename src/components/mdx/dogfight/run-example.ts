import tables from 'virtual:dicta/dogfight';
import { type Habit, planRun } from '../../../engine/dogfight/run-of-shots.ts';
import { whole } from '../../attributes.ts';
import type { CalculatorProps } from '../../island-props.ts';
import { shotExample } from './shot-example.ts';

/** A run of shots: the damage roller's inputs, and these. */
export interface RunProps extends CalculatorProps {
  shots?: string;
  /** Straights flown between one shot and the next. */
  straights?: string;
  house?: string;
}

const MOST_SHOTS = 20;

export function runExample(props: RunProps, locals: App.Locals) {
  const { shots = '1', straights = '0', house, ...inputs } = props;
  const { attack } = shotExample(inputs, locals).shot;
  const run = {
    ...attack,
    shots: whole('shots', shots, [1, MOST_SHOTS], locals),
    straights: whole('straights', straights, [0, MOST_SHOTS], locals),
  };
  const plan = (changes: Partial<typeof run>, habit?: Habit) =>
    planRun(tables, house ? [house] : [], { ...run, ...changes }, habit);
  return { run, plan, upTo: Array.from({ length: run.shots }, (_, n) => n + 1) };
}
