// Jinja writes this module as it is served, from templates/client/panels.html (web/assets/generated_js.py).
export const panelsMarkup: string;
