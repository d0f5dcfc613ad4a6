// Jinja writes this module as it is served, from templates/client/game.html (web/assets/generated_js.py).
export const gameMarkup: string;
