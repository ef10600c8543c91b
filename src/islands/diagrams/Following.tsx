import { useContext } from 'solid-js';
import {
  type Attributes,
  type FigureTag,
  type Worked,
  workOut,
} from '../../tools/measures/tags.ts';
import { RulesContext } from '../ui/rules.ts';
import { WorkedOut } from './WorkedOut.tsx';

/** A figure, chart or table under the reader's own rules. */
export function Following(props: { tag: FigureTag; attributes: Attributes }) {
  const rules = useContext(RulesContext);
  function worked(): Worked {
    const result = workOut(props.tag, props.attributes, rules?.().chosen);
    return result.ok ? result.value : { kind: 'figure', words: 'none under your rules' };
  }
  return <WorkedOut worked={worked()} />;
}
