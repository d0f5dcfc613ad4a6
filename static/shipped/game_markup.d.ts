// Jinja writes this module as it is served, from templates/kit/game.html (web/assets/generated_js.py).
export const gameMarkup: string;
