// Jinja writes this module as it is served, from templates/kit/panels.html (web/shipped.py).
export const panelsMarkup: string;
