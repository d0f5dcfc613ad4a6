// Jinja writes this module as it is served, from templates/kit/game.html (web/shipped.py).
export const gameMarkup: string;
