// Jinja writes this module as it is served, from templates/kit/pocket.html (web/shipped.py).
export const pocketMarkup: string;
