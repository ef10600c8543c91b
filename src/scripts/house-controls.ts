import { BASE, withBase } from './base.ts';
import { copy } from './copy.ts';
import { delegate } from './delegate.ts';
import {
  activeHouse,
  chooseHouse,
  houseIsFromLink,
  onHouseChange,
  savedHouse,
  visitWithHouse,
  withHouse,
} from './house.ts';
import { toast } from './toast.ts';

const switches = () => document.querySelectorAll<HTMLInputElement>('input[data-house-switch]');

function show(): void {
  const house = activeHouse();
  for (const box of switches()) box.checked = house.includes(box.value);

  const { houseUnknown = '', houseClash } = document.documentElement.dataset;
  const unknown = document.querySelector('#unknown-house q');
  if (unknown) unknown.textContent = houseUnknown.slice(0, 120);
  if (houseUnknown) unknown?.parentElement?.setAttribute('role', 'alert');
  if (houseClash) document.querySelector('#clashing-house')?.setAttribute('role', 'alert');
}

delegate<HTMLInputElement>('change', 'input[data-house-switch]', (box) => {
  const rivals = box.checked ? (box.dataset.excludes ?? '').split(' ') : [];
  const house = activeHouse();
  const dropped = [...switches()].find((other) => other.checked && rivals.includes(other.value));
  const kept = house.filter((id) => id !== box.value && !rivals.includes(id));
  chooseHouse(box.checked ? [...kept, box.value] : kept);
  if (dropped) toast(`${dropped.dataset.houseSwitch} is now off: the two exclude each other.`);
});

const ACTIONS: Record<string, () => void> = {
  standard: () => (houseIsFromLink() ? visitWithHouse : chooseHouse)([]),
  keep: () => chooseHouse(activeHouse()),
  mine: () => visitWithHouse(savedHouse()),
  share: () => void copy(withHouse(withBase('/house-rules/')), 'Link to your ruleset copied.'),
};
delegate('click', '[data-house-action]', (button) => ACTIONS[button.dataset.houseAction ?? '']?.());

// A link's rules last for the visit by travelling in the links that the reader follows from it.
const carrying = new WeakMap<HTMLAnchorElement, { plain: string; carried: string }>();
for (const type of ['pointerdown', 'click'] as const) {
  delegate<HTMLAnchorElement>(type, `a[href^="${BASE}"]:not([download])`, (link) => {
    const last = carrying.get(link);
    const now = link.getAttribute('href') ?? '';
    const plain = last?.carried === now ? last.plain : now;
    if (/[?&]house=/.test(plain)) return;
    const carried = houseIsFromLink() ? withHouse(plain).slice(location.origin.length) : plain;
    carrying.set(link, { plain, carried });
    link.setAttribute('href', carried);
  });
}

for (const box of switches()) box.disabled = false;
show();
onHouseChange(show);
