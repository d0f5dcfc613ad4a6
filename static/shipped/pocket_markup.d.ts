// Jinja writes this module as it is served, from templates/kit/pocket.html (web/assets/generated_js.py).
export const pocketMarkup: string;
