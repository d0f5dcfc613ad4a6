// Python writes this module as it is served, from text/rules_page_text.py and hearts/deal.py (web/assets/generated_js.py).
export type Passage = [text: string, ...conditions: string[]];
type Price = [label: Passage, points: string, note: string];
export const ruleSections: [title: string, paragraphs: Passage[][], prices: Price[], tips: Passage[]][];
/** By variant, then by the number who play. */
export const usuallyRemoved: Record<string, Record<number, string[]>>;
