import {
  type Accessor,
  batch,
  createEffect,
  createMemo,
  createSignal,
  on,
  onCleanup,
  onMount,
} from 'solid-js';
import type { House } from '../../engine/house.ts';
import { formatQuery, withBase } from '../../scripts/base.ts';
import type { Citations } from './Cite.tsx';
import { createHouse } from './house.ts';
import { type Inputs, type Reading, spelledOut, type ToolSpec, withDefaults } from './inputs.ts';

export interface ToolProps {
  readonly preset: Readonly<Record<string, string>>;
  readonly rules: Citations;
  readonly seed?: string;
  readonly compare?: string;
  readonly ownPage?: boolean;
}

/** What the shared frame needs of any tool. */
export interface Framed {
  readonly props: ToolProps;
  readonly house: Accessor<House>;
  readonly ready: Accessor<boolean>;
  /** The address of its own page with every input, the seed and the house rules. */
  readonly address: Accessor<string>;
}

export interface Tool<Key extends string, State extends Reading> extends Framed {
  readonly inputs: Accessor<Inputs<Key>>;
  readonly state: Accessor<State>;
  /** Empty until something is rolled. */
  readonly seed: Accessor<string>;
  readonly set: (changes: Partial<Inputs<Key>>, seed?: string) => void;
  /** The props that tie a control to one input: `<Select {...tool.bind('aircraft')} />`. */
  readonly bind: (input: Key) => Bound;
}

export interface Bound {
  readonly value: string;
  readonly invalid?: boolean;
  readonly onChange: (value: string) => void;
}

export const newSeed = (): string => String(crypto.getRandomValues(new Uint32Array(1))[0]);

export function toolAddress(
  id: string,
  inputs: Readonly<Record<string, string>>,
  house?: House,
): string {
  const query = new URLSearchParams(house ? { house: house.join(','), ...inputs } : inputs);
  return `${withBase(`/tools/${id}/`)}?${formatQuery(query)}`;
}

export function createTool<Key extends string, State extends Reading>(
  spec: ToolSpec<Key, State>,
  given: ToolProps,
): Tool<Key, State> {
  const [inputs, setInputs] = createSignal(spelledOut(spec, withDefaults(spec, given.preset)));
  const [seed, setSeed] = createSignal(given.seed ?? '');
  const [ready, setReady] = createSignal(false);
  const [edited, setEdited] = createSignal(false);
  const state = createMemo(() => spec.parse(inputs()));
  const compared = given.compare ? [given.compare] : undefined;
  const house = compared ? () => compared : createHouse();

  function address(): string {
    const all = Object.entries<string>(spelledOut(spec, inputs()));
    const stated = all.filter(([key, value]) => value || Reflect.get(spec.defaults, key));
    // With no input at all, the address would open the worked example instead.
    const query = Object.fromEntries(stated.length > 0 ? stated : all);
    return toolAddress(spec.id, seed() ? { ...query, seed: seed() } : query, house());
  }

  onMount(() => {
    const query = given.ownPage ? Object.fromEntries(new URLSearchParams(location.search)) : {};
    if (Object.keys(spec.defaults).some((key) => key in query))
      setInputs(() => spelledOut(spec, withDefaults(spec, query)));
    if (query.seed) setSeed(query.seed.trim());
    setReady(true);
  });

  createEffect(
    on([edited, inputs, seed, house], () => {
      if (!given.ownPage || !edited()) return;
      // Safari refuses more than a hundred changes of address in a few seconds, as a drag would make.
      const timer = setTimeout(() => history.replaceState(history.state, '', address()), 100);
      onCleanup(() => clearTimeout(timer));
    }),
  );

  const set: Tool<Key, State>['set'] = (changes, nextSeed) =>
    batch(() => {
      setInputs((now) => ({ ...now, ...changes }));
      if (nextSeed !== undefined) setSeed(nextSeed);
      setEdited(true);
    });

  const bind = (input: Key): Bound => ({
    get value() {
      return inputs()[input];
    },
    get invalid() {
      return state().problems.some((problem) => problem.input === input);
    },
    onChange: (value) => set({ ...inputs(), [input]: value }),
  });

  return { props: given, inputs, state, seed, set, bind, house, ready, address };
}
