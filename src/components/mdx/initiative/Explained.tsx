import { Show, untrack } from 'solid-js';
import { OrderList } from '../../../islands/initiative/OrderList.tsx';
import { Working } from '../../../islands/initiative/Working.tsx';
import { CitationsContext } from '../../../islands/ui/Cite.tsx';
import type { Turn } from '../../../tools/initiative/turn.ts';
import type { Citations } from '../../../tools/tool.ts';

/** The calculator's working on its own: the order if there is one, and otherwise the modifiers. */
export function Explained(props: { turn: Turn; citations: Citations }) {
  return (
    <CitationsContext.Provider value={untrack(() => props.citations)}>
      <Show when={props.turn.order} fallback={<Working turn={props.turn} />}>
        {(order) => <OrderList order={order()} />}
      </Show>
    </CitationsContext.Provider>
  );
}
