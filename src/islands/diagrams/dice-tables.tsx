import club, { houseRules } from 'virtual:dicta/club';
import { For, Show } from 'solid-js';
import type { DiceTable } from '../../engine/dice/table.ts';
import type { Ruleset } from '../../engine/ruleset.ts';
import {
  airSupportTables,
  clubTables,
  dogfightTables,
  tableNamed,
} from '../../tools/dice/tables.ts';
import { signed } from '../../words.ts';
import { AIR_SUPPORT } from '../air-support/rules.ts';
import { DOGFIGHT } from '../dogfight/rules.ts';
import { RollTable } from '../ui/RollTable.tsx';
import { type Book, useRules } from '../ui/rules.ts';

function Modifiers(props: { table: DiceTable }) {
  return (
    <Show when={props.table.modifiers[0]}>
      <table class="damage-table">
        <thead>
          <tr>
            <th scope="col">Modifier</th>
            <th scope="col" class="figure">
              Add
            </th>
          </tr>
        </thead>
        <tbody>
          <For each={props.table.modifiers}>
            {({ name: group, cases }) => (
              <For each={cases}>
                {({ name, add, changed }) => (
                  <tr>
                    <td>{cases[1] ? `${group}: ${name}` : name}</td>
                    <td class="figure" data-changed={changed}>
                      {signed(add)}
                    </td>
                  </tr>
                )}
              </For>
            )}
          </For>
        </tbody>
      </table>
    </Show>
  );
}

/** Draws one of a ruleset's tables as its rule prints it. */
function printer<Rules extends Ruleset>(
  book: Book<Rules>,
  tablesOf: (rules: Rules) => DiceTable[],
) {
  return function Printed(props: { of: string }) {
    const rules = useRules(book);
    return (
      <Show when={tableNamed(tablesOf(rules()), props.of)}>
        {(table) => (
          <>
            <RollTable table={table()} />
            {/* The dogfight's modifiers have a rule of their own. */}
            <Show when={rules().game === 'club'}>
              <Modifiers table={table()} />
            </Show>
          </>
        )}
      </Show>
    );
  };
}

export const DogfightTable = printer(DOGFIGHT, dogfightTables);
export const AirSupportTable = printer(AIR_SUPPORT, airSupportTables);
export const ClubTable = printer({ standard: club, houseRules }, clubTables);
