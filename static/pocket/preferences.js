// Small things that the pocket edition remembers besides its games. Losing one loses no game.

/** Part of every storage key, so that two pocket editions on one origin stay apart. */
export const HOME = new URL(".", location.href).pathname;

/** @param {string} name @param {() => Storage} [storage] */
export function recall(name, storage = () => localStorage) {
  try {
    return JSON.parse(storage().getItem(`pocket ${HOME} ${name}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} name @param {unknown} value @param {() => Storage} [storage] */
export function remember(name, value, storage = () => localStorage) {
  try {
    storage().setItem(`pocket ${HOME} ${name}`, JSON.stringify(value));
  } catch {
    // Storage is full or turned off, which the front page says.
  }
}
