// Jinja writes this module as it is served, from templates/client/rules.html (web/assets/generated_js.py).
export const choosingMarkup: string;
