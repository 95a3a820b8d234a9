// The page's one connection. socket.go is its other end.

/** Three of the server's heartbeats, and a second to spare. */
const patience = 7000;

export class Socket {
  /** When the server was last heard. */
  heard = 0;
  token = "";
  #ws;
  #waitingSince = 0;
  #calls = new Map();
  #unsent = [];
  #lastID = 0;

  constructor() {
    // By the wall clock, because timers stand still while a laptop sleeps.
    const check = () => this.#ws && Date.now() - this.#waitingSince > patience && this.#drop();
    setInterval(check, 500);
    document.addEventListener("visibilitychange", check);
  }

  /** Starts a call, connecting if need be. It returns what cancels the call, after which nothing is called back. */
  call(method, request, onMessage, onEnd) {
    const id = ++this.#lastID;
    this.#calls.set(id, { onMessage, onEnd });
    this.#send({ id, method: `/mcsync.v1.${method}`, token: this.token, request });
    return () => this.#calls.delete(id) && this.#send({ id });
  }

  #send(order) {
    this.#ws ??= this.#connect();
    if (this.#ws.readyState === WebSocket.OPEN) this.#ws.send(JSON.stringify(order));
    else this.#unsent = order.method ? [...this.#unsent, order] : this.#unsent.filter(({ id }) => id !== order.id);
  }

  #connect() {
    const ws = new WebSocket(new URL("calls", location.href).href.replace(/^http/, "ws"));
    this.#waitingSince = Date.now();
    ws.onopen = () => this.#unsent.splice(0).forEach((order) => this.#send(order));
    ws.onmessage = (event) => this.#receive(JSON.parse(event.data));
    ws.onclose = () => this.#drop();
    return ws;
  }

  #receive({ id, message, code, error }) {
    this.heard = this.#waitingSince = Date.now();
    const call = this.#calls.get(id);
    if (!code) return call?.onMessage(message);
    this.#calls.delete(id);
    call?.onEnd(code === "OK" ? undefined : { code, message: error });
  }

  #drop() {
    const [ws, calls] = [this.#ws, this.#calls];
    [this.#ws, this.#calls, this.#unsent] = [undefined, new Map(), []];
    ws.onopen = ws.onmessage = ws.onclose = null;
    ws.close();
    for (const call of calls.values()) call.onEnd({ code: "Unavailable", message: "the server does not answer" });
  }
}
