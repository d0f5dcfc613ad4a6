// Jinja writes this module as it is served, from templates/kit/lists.html (web/shipped.py).
export const listsMarkup: string;
