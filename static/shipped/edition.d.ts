// Python writes this module as it is served (web/shipped.py).
export const edition: string;
export const files: string[];
