import { type Accessor, createSignal, onCleanup, onMount } from 'solid-js';
import { type House, STANDARD } from '../../engine/house.ts';
import { activeHouse, onHouseChange } from '../../scripts/house.ts';

/** The reader's house rules; standard until mounted, as the server rendered it. */
export function createHouse(): Accessor<House> {
  const [house, setHouse] = createSignal(STANDARD, { equals: (a, b) => a.join() === b.join() });
  onMount(() => {
    setHouse(activeHouse());
    onCleanup(onHouseChange(() => setHouse(activeHouse())));
  });
  return house;
}
