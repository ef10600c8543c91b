import { Show, untrack } from 'solid-js';
import { OrderList } from '../../../islands/initiative/OrderList.tsx';
import type { Turn } from '../../../islands/initiative/turn.ts';
import { Working } from '../../../islands/initiative/Working.tsx';
import { type Citations, CitationsContext } from '../../../islands/ui/Cite.tsx';

/** The calculator's working on its own: the order if there is one, and otherwise the modifiers. */
export function Explained(props: { turn: Turn; rules: Citations }) {
  return (
    <CitationsContext.Provider value={untrack(() => props.rules)}>
      <Show when={props.turn.order} fallback={<Working turn={props.turn} />}>
        {(order) => <OrderList order={order()} />}
      </Show>
    </CitationsContext.Provider>
  );
}
