import { Answer, Problems } from '../ui/Answer.tsx';
import { createTool, type ToolProps } from '../ui/tool.ts';
import { ToolFrame } from '../ui/ToolFrame.tsx';
import { spec } from './spec.ts';
import { Verdict } from './Verdict.tsx';
import './damage.css';

export function Damage(props: ToolProps) {
  const tool = createTool(spec, props);
  return (
    <ToolFrame tool={tool}>
      <Answer tool={tool}>{(house) => <Verdict tool={tool} house={house()} />}</Answer>
      <Problems problems={tool.state().problems} />
    </ToolFrame>
  );
}
