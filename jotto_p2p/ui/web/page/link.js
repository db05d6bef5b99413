// The WebSocket to the host, which comes back by itself until the host says that it has ended.

/**
 * @template State
 * @param {(message: Message<State>) => void} hear
 * @param {() => void} lost
 * @param {object} [hello] Sent first on each connection. A watcher has none.
 */
export function connect(hear, lost, hello) {
  /** @type {WebSocket} */
  let socket;
  let timer = 0;
  let silence = 10; // In seconds. The host's beats say how long it should be.

  function open() {
    socket = new WebSocket(`${document.baseURI.replace("http", "ws")}socket`);
    after(silence, retry);
    socket.onopen = () => hello && send(hello);
    socket.onclose = retry;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      silence = message.beat ?? silence;
      after(silence, retry);
      if (message.beat && hello) send({ type: "beat" });
      if (message.ended) hangUp();
      hear(message);
    };
  }

  function retry() {
    hangUp();
    lost();
    // A tab that nobody is looking at must not take the seat from one that is in use.
    const soon = () => after(0.5, () => (document.hidden ? soon() : open()));
    soon();
  }

  function hangUp() {
    clearTimeout(timer);
    socket.onmessage = socket.onclose = null;
    socket.close();
  }

  /** @param {number} seconds @param {() => void} then */
  function after(seconds, then) {
    clearTimeout(timer);
    timer = setTimeout(then, 1000 * seconds);
  }

  /** @param {object} message */
  function send(message) {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  open();
  return { send, hangUp };
}
