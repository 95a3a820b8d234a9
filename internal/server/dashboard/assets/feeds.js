// Views ask for the calls that they need each time that they draw. A call that
// none has asked for is cancelled.

/** Asking again would get the same answer, and cost the server reads. */
const refusals = new Set(["NotFound", "PermissionDenied", "Unauthenticated", "InvalidArgument", "FailedPrecondition", "Unimplemented"]);

/** Changes gather for this long before what depends on them is read again. */
const gathering = 500;

/** One call, made again until it works. */
class Feed {
  value;
  /** With a refusal there is no value. With an outage, the value is as it was at outage.since. */
  refusal;
  outage;
  /** Counts the values so far. */
  version = 0;
  /** When it last got one, or a refusal. */
  readAt;
  #start;
  #stop;
  #failures = 0;
  #waiting = false;
  #cause;

  constructor(socket, source, request, changed) {
    this.#start = () => {
      const reader = source.reader();
      const take = (value) => {
        if (!value) return;
        Object.assign(this, { value, refusal: undefined, outage: undefined, version: this.version + 1, readAt: Date.now() });
        [this.#failures, this.#waiting] = [0, false];
        changed();
      };
      const end = (error) => {
        if (error) this.#fail(error, socket.heard);
        else take(reader.end?.());
        changed();
      };
      this.#stop = socket.call(source.method, request, (message) => take(reader.next(message)), end);
    };
    this.#waiting = true;
    this.#start();
  }

  #fail(error, heard) {
    if (refusals.has(error.code)) {
      Object.assign(this, { value: undefined, refusal: error, outage: undefined, readAt: Date.now() });
      this.#waiting = false;
      return;
    }
    this.outage = { ...error, since: this.outage?.since ?? heard };
    this.#restart(Math.min(500 * 2 ** this.#failures++, 4000));
  }

  #restart(delay) {
    this.stop();
    this.#waiting = true;
    const timer = setTimeout(this.#start, delay);
    this.#stop = () => clearTimeout(timer);
  }

  stop() {
    this.#stop();
  }

  again() {
    this.#restart(0);
  }

  /** Reads again whenever the cause is another. A read under way is left to finish first. All views of a feed must give the same cause. */
  after(cause) {
    if (this.version === 0 && !this.refusal) this.#cause ??= cause;
    else if (!this.#waiting && cause !== this.#cause) {
      this.#cause = cause;
      this.#restart(gathering);
    }
    return this;
  }

  /** A watch stays with the revision that a name led to. This moves it on to the context that is listed now. */
  follow(id) {
    if (id && !this.#waiting && id !== this.#cause) {
      this.#cause = id;
      if (this.value?.context.id !== id) this.#restart(0);
    }
    return this;
  }
}

export class Feeds {
  #socket;
  #changed;
  #kept = new Map();
  #asked = new Map();

  constructor(socket, changed) {
    [this.#socket, this.#changed] = [socket, changed];
  }

  get(source, request = {}) {
    const key = JSON.stringify([source.method, request]);
    const feed = this.#asked.get(key) ?? this.#kept.get(key) ?? new Feed(this.#socket, source, request, this.#changed);
    this.#asked.set(key, feed);
    return feed;
  }

  /** Ends a drawing, and returns the feeds that it used. */
  settle() {
    for (const [key, feed] of this.#kept) if (!this.#asked.has(key)) feed.stop();
    [this.#kept, this.#asked] = [this.#asked, new Map()];
    return [...this.#kept.values()];
  }
}
