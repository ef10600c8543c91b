import type { Level } from '../engine/referee/events.ts';
import type { ComputerPilot } from './pilot.ts';
import { roughPilot } from './rough-pilot.ts';

export const PILOTS: Readonly<Record<Level, ComputerPilot>> = {
  cadet: roughPilot,
  regular: roughPilot,
  ace: roughPilot,
};
