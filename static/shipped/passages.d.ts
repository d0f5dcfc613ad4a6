// Python writes this module as it is served, from hearts/rulebook.py and hearts/deal.py (web/shipped.py).
export type Passage = { text: string; when: string[]; unless: string[] };
export const ruleSections: {
  title: string;
  prices: { label: Passage; points: string; note: Passage | null; per_card: boolean }[];
  paragraphs: Passage[][];
  tips: Passage[];
}[];
export const sideWords: { alone: string; partners: string };
/** By variant, then by the number of players. */
export const deals: Record<
  string,
  Record<number, { each: number; removed: string[]; spare: number; first_lead: string }>
>;
