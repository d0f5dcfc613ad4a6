// scorekeeper/web/assets/generated_js.py writes this module as it is served.
export const problemTexts: Record<string, string>;
export const messageTexts: Record<string, string>;
export const passNames: Record<string, string>;

export type Passage = [text: string, ...conditions: string[]];
type Price = [label: Passage, points: string, note: string];
export const ruleSections: [title: string, paragraphs: Passage[][], prices: Price[], tips: Passage[]][];
