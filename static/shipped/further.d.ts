// Python writes this module as it is served (web/shipped.py).
export const furtherSayings: Record<string, string>;
