import { call as real, follow as following, transport } from "#client/transport.ts";
export { AT_A_FRIENDS, RefusedError } from "#client/transport.ts";
export const isStaticSite = () => transport.isSite;
export const guestLink = ({ urls }, route) => `${urls[0]}#/${transport.inviting(route)}`;
export const embedUrl = (parts) => `${location.origin}${location.pathname}#/embed/${parts}`;
export async function call(name, { host, ...fields }) {
  if (name === "network") return (await real("table", {})).network;
  if (name !== "keys") return real(name, fields);
  const stop = new AbortController();
  const { links } = await new Promise((view) => following(fields, stop.signal, { view, refused() {} }));
  stop.abort();
  return { id: fields.id, gm: fields.key, ...links };
}
export const follow = (subscription, signal, on) =>
  following(subscription, signal, { view: on.view, refused: (it) => (["wrong-key", "not-found"].includes(it.kind) ? on.refused(it) : on.lost(it.error)) });
