// Python writes this module as it is served (web/shipped.py).
export const variants: Record<
  string,
  { name: string; fewest: number; most: number; packs: number; hearts: number; penalties: Record<string, number> }
>;
export const constants: { bonusPoints: number; noTricksPoints: number; mostHands: number; mostPoints: number };
export const passNames: Record<string, string>;
export const sayings: Record<string, string>;
