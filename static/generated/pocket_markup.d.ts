// Jinja writes this module as it is served, from templates/client/pocket.html (web/assets/generated_js.py).
export const pocketMarkup: string;
