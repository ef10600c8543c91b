import { createContext, useContext } from 'solid-js';
import { permalink } from '../../scripts/base.ts';

/** What a link to each cited id says: a rule's number, or a house rule's title. */
export type Citations = Readonly<Record<string, string>>;

export const CitationsContext = createContext<Citations>({});

export function Cite(props: { rule: string }) {
  const citations = useContext(CitationsContext);
  return (
    <a class="cite" href={permalink(props.rule)} data-preview={permalink(props.rule)}>
      {citations[props.rule]}
    </a>
  );
}
