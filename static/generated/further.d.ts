// Python writes this module as it is served (web/assets/generated_js.py).
export const furtherSayings: Record<string, string>;
