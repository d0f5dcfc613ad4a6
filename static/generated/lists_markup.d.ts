// Jinja writes this module as it is served, from templates/client/lists.html (web/assets/generated_js.py).
export const listsMarkup: string;
