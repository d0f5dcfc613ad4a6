// Python writes this module as it is served (web/assets/generated_js.py).
import type { Settings } from "../hearts/rules.js";

export const options: Record<
  string,
  {
    default: unknown;
    says: Record<string, string>;
    words?: unknown[];
    span?: [number, number];
    longest?: number;
    unless?: Record<string, unknown>;
    always?: boolean;
  }
>;
export const variantDefaults: Record<string, Partial<Settings>>;
export const variantSizes: Record<string, { name: string; fewest: number; most: number }>;
export const presets: Record<string, { name: string; line: string; settings: Partial<Settings> }>;
export const longestName: number;
export const choiceLimits: { cards: number; cardPoints: [number, number]; seats: number; sets: number };
export const refusals: Record<string, string>;
export const gameFile: {
  format: string;
  version: number;
  largest: number;
  mostGames: number;
  longestId: number;
  longestNote: number;
  earliestYear: number;
};
