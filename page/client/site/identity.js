// How a guest knows the host from other guests, who have the room's secret too and could otherwise collect keys.
// The secret is a digest of the host's public key, and the host signs its own end of each connection.

import { read, write } from "#legacy/storage.js";

const ITEM = "identity";
const SCHEME = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };

/** @typedef {{secret: string, key: JsonWebKey}} Identity */
/** @typedef {{x: string, y: string, signature: number[]}} Proof */

const encoded = (/** @type {string} */ text) => new TextEncoder().encode(text);

/** The secret of this browser's own room, if it has ever invited anyone. @returns {string | undefined} */
export function ownSecret() {
  return read(ITEM)?.secret;
}

/** It is made once, so links go on working. @returns {Promise<Identity>} */
export async function ownIdentity() {
  if (!ownSecret()) {
    const { privateKey } = await crypto.subtle.generateKey(SCHEME, true, ["sign"]);
    const key = await crypto.subtle.exportKey("jwk", privateKey);
    write(ITEM, { secret: await secretOf(key), key });
  }
  return read(ITEM);
}

/** 144 bits, like a seat's key. @param {{x?: string, y?: string}} publicKey */
async function secretOf({ x, y }) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", encoded(`${x}.${y}`)), 0, 18);
  return btoa(String.fromCharCode(...digest))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
}

/** The certificate of one end of a connection, which WebRTC itself verifies. @param {RTCSessionDescription | null} end */
function certificateOf(end) {
  const prints = end?.sdp.toLowerCase().match(/^a=fingerprint:.*$/gm);
  if (!prints) throw new Error("The connection has no certificate.");
  return encoded([...new Set(prints)].sort().join());
}

/** @param {Identity} identity @param {RTCPeerConnection} connection @returns {Promise<Proof>} */
export async function prove({ key }, { localDescription }) {
  const signer = await crypto.subtle.importKey("jwk", key, SCHEME, false, ["sign"]);
  const signature = await crypto.subtle.sign(SCHEME, signer, certificateOf(localDescription));
  return { x: key.x ?? "", y: key.y ?? "", signature: [...new Uint8Array(signature)] };
}

/** @param {Json} proof whatever a peer has sent @param {string} secret @param {RTCPeerConnection} connection */
export async function isHost(proof, secret, connection) {
  try {
    const { x, y, signature } = proof;
    const key = await crypto.subtle.importKey("jwk", { kty: "EC", crv: "P-256", x, y }, SCHEME, false, [
      "verify",
    ]);
    const signed = certificateOf(connection.remoteDescription);
    return (
      (await secretOf({ x, y })) === secret &&
      (await crypto.subtle.verify(SCHEME, key, Uint8Array.from(signature), signed))
    );
  } catch {
    return false;
  }
}
