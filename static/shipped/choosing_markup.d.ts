// Jinja writes this module as it is served, from templates/kit/rules.html (web/shipped.py).
export const choosingMarkup: string;
