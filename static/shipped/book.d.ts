// Python writes this module as it is served (web/shipped.py).
export const variants: Record<string, { packs: number; hearts: number; penalties: Record<string, number> }>;
export const constants: { bonusPoints: number; mostHands: number; mostMoves: number; mostPoints: number };
/** Of the options that settings leave out at their default. */
export const laterDefaults: Record<string, unknown>;
export const passNames: Record<string, string>;
export const sayings: Record<string, string>;
