// How a guest knows the table from other guests, who have the room's secret too and could otherwise collect keys.
// The secret is a digest of the table's public key, and the table signs its own end of each connection.

import { read, write } from "#client/storage.ts";

const ITEM = "identity";
/** Where Restore puts a backup's identity, since the browser that made it may still answer to it. */
const FORMER = "former-identity";
const SCHEME = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };

export type Identity = { secret: string; key: JsonWebKey };
type Proof = { x: string; y: string; signature: number[] };

const encoded = (text: string) => new TextEncoder().encode(text);

/** The secret of this browser's own room, if it has ever invited anyone. */
export function ownSecret(): string | undefined {
  return read(ITEM)?.secret;
}

/** It is made once, so links go on working. */
export async function ownIdentity(): Promise<Identity> {
  if (!ownSecret()) write(ITEM, await newIdentity());
  return read(ITEM);
}

/** Its secret has only letters and digits, since chats take _ and - for markup or for the end of a link. */
async function newIdentity(): Promise<Identity> {
  const { privateKey } = await crypto.subtle.generateKey(SCHEME, true, ["sign"]);
  const key = await crypto.subtle.exportKey("jwk", privateKey);
  const secret = await secretOf(key);
  return /[_-]/.test(secret) ? newIdentity() : { secret, key };
}

/** Whether a backup has brought another browser's links, and this one has given out none of its own. */
export function mayTakeOverLinks() {
  return Boolean(read(FORMER)?.secret) && !ownSecret();
}

export function takeOverLinks() {
  write(ITEM, read(FORMER));
  leaveLinks();
}

export function leaveLinks() {
  write(FORMER, null);
}

/** 144 bits, like a seat's key. */
async function secretOf({ x, y }: { x?: string; y?: string }) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", encoded(`${x}.${y}`)), 0, 18);
  return btoa(String.fromCharCode(...digest))
    .replaceAll("+", "-")
    .replaceAll("/", "_");
}

/** The certificate of one end of a connection, which WebRTC itself verifies. */
function certificateOf(end: RTCSessionDescription | null) {
  const prints = end?.sdp.toLowerCase().match(/^a=fingerprint:.*$/gm);
  if (!prints) throw new Error("The connection has no certificate.");
  return encoded([...new Set(prints)].sort().join());
}

export async function prove({ key }: Identity, { localDescription }: RTCPeerConnection): Promise<Proof> {
  const signer = await crypto.subtle.importKey("jwk", key, SCHEME, false, ["sign"]);
  const signature = await crypto.subtle.sign(SCHEME, signer, certificateOf(localDescription));
  return { x: key.x ?? "", y: key.y ?? "", signature: [...new Uint8Array(signature)] };
}

/** `proof` is whatever a peer has sent. */
export async function isTable(proof: Json, secret: string, connection: RTCPeerConnection) {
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
