import { useEffect, useState } from "preact/hooks";
import { token } from "../identity.js";
import { patched } from "./patch.js";

/** @import { Screen } from "../types.js" */

const RETRY_MS = 1000;

/**
 * Follows a match, and finds it again by itself after a sleep or a restart of the server.
 * @param {string} id
 * @param {number | null} alone the seat that has a shared screen to itself
 * @param {string} language
 */
export function useLiveScreen(id, alone, language) {
  const [state, setState] = useState(/** @type {{screen?: Screen, failure?: string}} */ ({}));
  const [lost, setLost] = useState(false);

  useEffect(() => {
    /** @type {WebSocket} */
    let socket;
    let retry = 0;
    const connect = () => {
      socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/matches/${encodeURIComponent(id)}/live`);
      socket.onopen = () => socket.send(JSON.stringify({ type: "follow", token: token(), language, alone }));
      socket.onmessage = (message) => {
        const { screen, patch, refusal } = JSON.parse(message.data);
        setState((last) => ({ screen: patch ? patched(last.screen, patch) : screen, failure: refusal?.reason }));
        setLost(false);
      };
      socket.onclose = () => {
        setLost(true);
        retry = setTimeout(connect, RETRY_MS);
      };
    };
    connect();
    return () => {
      clearTimeout(retry);
      socket.onmessage = null;
      socket.onclose = null;
      // Closing a socket that is still connecting is reported as an error.
      socket.onopen = () => socket.close();
      if (socket.readyState === WebSocket.OPEN) socket.close();
    };
  }, [id, alone, language]);

  // A screen that was drawn for other eyes is never shown, not even while the right one is on its way.
  return { screen: state.screen?.alone === alone ? state.screen : undefined, failure: state.failure, lost };
}
