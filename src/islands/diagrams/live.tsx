import { type Component, createComponent, untrack } from 'solid-js';
import { render } from 'solid-js/web';
import { type Chosen, type Ruleset, RULESETS } from '../../engine/ruleset.ts';
import { idsIn, variantOf } from '../../settings/site.ts';
import { RulesContext } from '../ui/rules.ts';
import { AirHitChances, RangingAttempts, SupportLevels } from './air-support.tsx';
import { BlankDamage, BlankGuns, BlankLog } from './aircraft-sheet.tsx';
import { AirSupportTable, ClubTable, DogfightTable } from './dice-tables.tsx';
import { Arcs, AttackTable, BlankMap } from './dogfight.tsx';
import { InitiativeModifiers } from './initiative.tsx';
import { BriefingMap, TargetArea } from './missions/BriefingMap.tsx';
import { BriefingOrders, BriefingPieces, MissionsTable } from './missions/briefing.tsx';
import { GroundScene } from './missions/GroundScene.tsx';
import { AbilitiesTable, BombingTable, GroundFireTable, PiecesTable } from './missions/tables.tsx';
import { StartingLines } from './StartingLines.tsx';
import { Following } from './Following.tsx';

/** The tables and diagrams that are drawn again under a reader's rules. A figure may be of any game. */
const BY_GAME = {
  dogfight: {
    AbilitiesTable,
    Arcs,
    AttackTable,
    BlankDamage,
    BlankGuns,
    BlankLog,
    BlankMap,
    BombingTable,
    BriefingMap,
    BriefingOrders,
    BriefingPieces,
    DogfightTable,
    GroundFireTable,
    GroundScene,
    MissionsTable,
    PiecesTable,
    StartingLines,
    TargetArea,
  },
  initiative: { InitiativeModifiers },
  'air-support': { AirHitChances, AirSupportTable, RangingAttempts, SupportLevels },
  club: { ClubTable },
  any: { Following },
};

export type LiveName = {
  [Game in keyof typeof BY_GAME]: keyof (typeof BY_GAME)[Game];
}[keyof typeof BY_GAME];

export const gameOf = (name: string) => RULESETS.find((game) => name in BY_GAME[game]);

const DRAWINGS: Record<string, Component<object>> = Object.assign({}, ...Object.values(BY_GAME));

export function Drawn(props: { name: string; with: object; rules: Ruleset }) {
  const rules = untrack(() => props.rules);
  return (
    <RulesContext.Provider value={() => rules}>
      {createComponent(DRAWINGS[props.name] ?? (() => undefined), props.with)}
    </RulesContext.Provider>
  );
}

/** Replaces what the build drew in a `data-live` element. */
export function redraw(element: HTMLElement, chosen: Chosen): void {
  const { live = '', props = '{}', underHouse } = element.dataset;
  const { rules } = variantOf({ ...chosen, house: [...idsIn(underHouse), ...chosen.house] });
  element.replaceChildren();
  render(
    () => <Drawn name={live} with={JSON.parse(props)} rules={rules[gameOf(live) ?? 'dogfight']} />,
    element,
  );
}
