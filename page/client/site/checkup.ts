// Test my connection: it tries each server as a guest would need it, and says what follows.

import type { Finding } from "#client/transport.ts";
import { requireWebRtc } from "./rooms.ts";
import { loadTrystero, readServers } from "./servers.ts";

const PATIENCE_MS = 8000;

const good = (text: string) => ({ isGood: true, text });
const bad = (text: string) => ({ isGood: false, text });

/** Whether a message that is sent to it comes back. A relay may be open and pass nothing on. */
async function passesMessages(relay: string) {
  const { createEvent, subscribe } = await loadTrystero();
  const topic = crypto.randomUUID();
  const [event, socket] = [await createEvent(topic, "test"), new WebSocket(relay)];
  return new Promise<boolean>((resolve) => {
    setTimeout(resolve, PATIENCE_MS, false);
    socket.onclose = () => resolve(false);
    socket.onopen = () => socket.send(subscribe(topic, topic));
    socket.onmessage = ({ data }) => {
      const [type] = JSON.parse(data);
      if (type === "EOSE") socket.send(event);
      if (type === "EVENT") resolve(true);
    };
  }).finally(() => socket.close());
}

async function checkRelays(relays: string[]) {
  const answers = await Promise.all(relays.map((relay) => passesMessages(relay).catch(() => false)));
  const working = answers.filter(Boolean).length;
  return working
    ? good(`Relays that work: ${working} of ${relays.length}. One is enough for friends to find you.`)
    : bad("No relay works, so friends cannot find you. Check this device's clock, or try another network.");
}

/** The addresses at which these servers make this device reachable, and the codes of their errors. */
async function gather(iceServers: RTCIceServer[]) {
  const connection = new RTCPeerConnection({ iceServers });
  const [candidates, errors]: [RTCIceCandidate[], number[]] = [[], []];
  connection.createDataChannel("test");
  connection.onicecandidateerror = ({ errorCode }) => errors.push(errorCode);
  await new Promise((done, fail) => {
    setTimeout(done, PATIENCE_MS);
    connection.onicecandidate = ({ candidate }) => (candidate ? candidates.push(candidate) : done(null));
    connection.setLocalDescription().catch(fail);
  });
  connection.close();
  return { candidates, errors };
}

const isTurn = ({ urls }: RTCIceServer) => /^turns?:/.test(`${urls}`);

async function checkDirectRoute(iceServers: RTCIceServer[]) {
  const { candidates } = await gather(iceServers.filter((server) => !isTurn(server)));
  const outside = candidates.filter(({ type }) => type === "srflx");
  if (!outside.length)
    return bad(
      "No STUN server gave this device an outside address, so other networks may not reach it directly.",
    );
  // Such a network gives each server another port, so no peer can learn the one that is for it.
  if (
    outside.some((one) => outside.some(({ address, port }) => address === one.address && port !== one.port))
  )
    return bad(
      "This network seems to block direct connections, as many mobile networks do. Try Wi-Fi, and no VPN.",
    );
  return good("This network allows direct connections.");
}

async function checkTurn(iceServers: RTCIceServer[]) {
  if (!iceServers.some(isTurn))
    return bad("This site has no TURN server, so a friend on mobile data may have to change to Wi-Fi.");
  const { candidates, errors } = await gather(iceServers.filter(isTurn));
  if (candidates.some(({ type }) => type === "relay"))
    return good("The TURN server works, so friends get through even with no direct connection.");
  return errors.includes(401)
    ? bad("The TURN server refuses this site's password. Tell whoever publishes the site.")
    : bad("The TURN server does not answer. Try another network, or tell whoever publishes the site.");
}

export async function testConnection(): Promise<Finding[]> {
  requireWebRtc();
  const { relays, iceServers } = await readServers();
  return Promise.all([checkRelays(relays), checkDirectRoute(iceServers), checkTurn(iceServers)]);
}
