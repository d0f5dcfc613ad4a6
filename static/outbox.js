// Hands wait here, on the phone, until the host has them. Each keeps its token, so a resend is harmless.
import { $, ask } from "./live.js";

const { uid, url } = $("game").dataset;
const unstorable = {};

export function load(name) {
  return name in unstorable ? unstorable[name] : JSON.parse(localStorage[`${name} ${uid}`] ?? null);
}

export function keep(name, value) {
  try {
    value ? localStorage.setItem(`${name} ${uid}`, JSON.stringify(value)) : localStorage.removeItem(`${name} ${uid}`);
    delete unstorable[name];
  } catch {
    unstorable[name] = value;
  }
}

for (const name of ["waiting", "draft"]) {
  try {
    load(name);
  } catch {
    unstorable[name] = null;
  }
}

export const waiting = () => load("waiting") ?? [];
export const store = (hands) => keep("waiting", hands.length ? hands : null);
export const newToken = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export function send({ path, fields, token, version }) {
  const body = new URLSearchParams(fields);
  body.set("token", token);
  body.set("version", version);
  return ask(url + path, 8, { method: "POST", body });
}
