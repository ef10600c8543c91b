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
import type { Ruleset } from '../../engine/ruleset.ts';
import { showAddress } from '../../scripts/chosen.ts';
import { resolve } from '../../settings/resolve.ts';
import { toolAddress } from '../../tools/address.ts';
import type { Inputs } from '../../tools/inputs.ts';
import {
  type Citations,
  fitted,
  spelledOut,
  type Tool,
  type ToolSpec,
  type ToolState,
  withDefaults,
} from '../../tools/tool.ts';
import { type Book, createReadersRules } from './rules.ts';

export interface ToolProps {
  readonly preset: Readonly<Record<string, string>>;
  readonly citations: Citations;
  readonly seed?: string;
  /** Rules to show beside the standard ones, in place of the reader's. */
  readonly compare?: Pick<Ruleset, 'changes' | 'chosen'>;
  readonly ownPage?: boolean;
}

/** What the shared frame needs of any tool. */
export interface Framed {
  readonly props: ToolProps;
  readonly rules: Accessor<Ruleset>;
  readonly ready: Accessor<boolean>;
  /** The address of its own page with every input, the seed and the rules. */
  readonly address: Accessor<string>;
}

/** A tool on a page. */
export type Calculator<Key extends string, State extends ToolState, Rules extends Ruleset> = Tool<
  Key,
  State,
  Rules
> &
  Omit<Framed, 'rules'> & {
    readonly standard: Rules;
    /** What the same inputs come to under the standard rules. */
    readonly standardState: Accessor<State>;
    /** The props that tie a control to one input: `<Select {...tool.bind('aircraft')} />`. */
    readonly bind: (input: Key) => Bound;
  };

export type CalculatorFor<Spec> =
  Spec extends ToolSpec<infer Key, infer State, infer Rules>
    ? Calculator<Key, State, Rules>
    : never;

export interface Bound {
  readonly value: string;
  readonly invalid?: boolean;
  readonly onChange: (value: string) => void;
}

export function createTool<Key extends string, State extends ToolState, Rules extends Ruleset>(
  spec: ToolSpec<Key, State, Rules>,
  book: Book<Rules>,
  given: ToolProps,
): Calculator<Key, State, Rules> {
  const { standard } = book;
  const compared = given.compare && {
    ...resolve(standard, [], given.compare.changes),
    ...given.compare,
  };
  const readers = createReadersRules(book);
  const rules = createMemo(() => compared ?? readers() ?? standard);
  const [linked, setLinked] = createSignal<Record<string, string>>();
  const [edited, setEdited] = createSignal<Inputs<Key>>();
  const [seed, setSeed] = createSignal(given.seed ?? '');
  function opening(under: Rules, query = linked()): Inputs<Key> {
    return query ? withDefaults(spec, query, under) : fitted(spec, given.preset, under);
  }
  const inputs = createMemo(() => edited() ?? spelledOut(spec, opening(rules()), rules()));
  const state = createMemo(() => spec.parse(inputs(), rules()));
  const standardState = () => spec.parse(edited() ?? opening(standard), standard);

  function address(): string {
    const defaults = spec.defaults(rules());
    const all = Object.entries<string>(spelledOut(spec, inputs(), rules()));
    const stated = all.filter(([key, value]) => value || Reflect.get(defaults, key));
    // With no input at all, the address would open the worked example instead.
    const query = Object.fromEntries(stated.length > 0 ? stated : all);
    return toolAddress(spec.id, seed() ? { ...query, seed: seed() } : query, rules().chosen);
  }

  onMount(() => {
    const query = given.ownPage ? Object.fromEntries(new URLSearchParams(location.search)) : {};
    if (Object.keys(spec.defaults(standard)).some((key) => key in query)) setLinked(query);
    if (query.seed) setSeed(query.seed.trim());
  });

  createEffect(
    on([edited, seed, rules], () => {
      if (!given.ownPage || !edited()) return;
      // Safari refuses more than a hundred changes of address in a few seconds, as a drag would make.
      const timer = setTimeout(() => showAddress(address()), 100);
      onCleanup(() => clearTimeout(timer));
    }),
  );

  const set: Tool<Key, State, Rules>['set'] = (changes, nextSeed) =>
    batch(() => {
      setEdited((now) => ({ ...(now ?? inputs()), ...changes }));
      if (nextSeed !== undefined) setSeed(nextSeed);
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

  const ready = createMemo(() => Boolean(readers()));
  return {
    props: given,
    inputs,
    state,
    standard,
    standardState,
    seed,
    set,
    bind,
    rules,
    ready,
    address,
  };
}
