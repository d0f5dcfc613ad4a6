// Python writes this module as it is served (web/assets/generated_js.py).
export const variants: Record<string, { packs: number; hearts: number; penalties: Record<string, number> }>;
export const constants: {
  bonusPoints: number;
  mostHands: number;
  mostMoves: number;
  mostPoints: number;
  mostMixes: number;
  mostShares: number;
};
/** Of the options that settings leave out at their default. */
export const laterDefaults: Record<string, unknown>;
/** The options that make the sum of a hand's points vary, each with the value at which it doesn't. */
export const sumKeepingValues: Record<string, unknown>;
export const passNames: Record<string, string>;
export const sayings: Record<string, string>;
