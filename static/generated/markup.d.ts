// scorekeeper/web/assets/generated_js.py writes this module as it is served.
/** All of templates/client/, rendered. */
export const markup: string;
