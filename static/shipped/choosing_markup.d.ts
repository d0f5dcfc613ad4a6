// Jinja writes this module as it is served, from templates/kit/rules.html (web/assets/generated_js.py).
export const choosingMarkup: string;
