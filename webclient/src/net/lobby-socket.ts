/** One socket to the lobby: it greets, answers probes, and matches each request with its answer. */
import { type ClientMessage, PROTOCOL_VERSION, type ServerMessage } from "../generated/protocol";
import { strings } from "../strings";
import type { Dial, Wire } from "./wire";

const ANSWER_TIMEOUT_MS = 15_000;
/** A proxy may have chosen a frozen node, and a browser opens no other socket there while this one waits. */
const GREETING_TIMEOUT_MS = 5000;

/** The server's own word on a request. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    text: string,
  ) {
    super(text);
  }
}

export interface SocketListener {
  /** Hears answers too, before their requests resolve. */
  received(message: ServerMessage): void;
  /** An error that answers no request. */
  warned(refusal: Refusal): void;
  ended(cause: unknown): void;
}

export type AnswerTest = (message: ServerMessage) => boolean;

interface Exchange {
  isAnswer: AnswerTest;
  resolve(): void;
  reject(cause: unknown): void;
  timeout: ReturnType<typeof setTimeout>;
}

export class LobbySocket {
  readonly greeted: Promise<void>;
  private readonly wire: Wire;
  private exchange: Exchange | null = null;
  private ending: { cause: unknown } | null = null;

  constructor(
    dial: Dial,
    private readonly listener: SocketListener,
  ) {
    this.wire = dial("ws", {
      opened: () => this.wire.send({ type: "hello", version: PROTOCOL_VERSION }),
      received: (message) => this.receive(message),
      closed: () => this.end(new Error(strings.errors.unreachable)),
      failed: (cause) => this.end(cause),
    });
    this.greeted = this.expect(({ type }) => type === "greeting", GREETING_TIMEOUT_MS);
  }

  /** An error does not name its request, so make only one at a time. */
  async ask(request: ClientMessage, isAnswer: AnswerTest): Promise<void> {
    if (this.ending) throw this.ending.cause;
    this.wire.send(request);
    return this.expect(isAnswer, ANSWER_TIMEOUT_MS);
  }

  end(cause: unknown): void {
    if (this.ending) return;
    this.ending = { cause };
    this.wire.close();
    this.takeExchange()?.reject(cause);
    this.listener.ended(cause);
  }

  private expect(isAnswer: AnswerTest, timeoutMs: number): Promise<void> {
    return new Promise((resolve, reject) => {
      const timeout = setTimeout(() => this.end(new Error(strings.errors.unreachable)), timeoutMs);
      this.exchange = { isAnswer, resolve, reject, timeout };
    });
  }

  private takeExchange(): Exchange | null {
    const { exchange } = this;
    this.exchange = null;
    clearTimeout(exchange?.timeout);
    return exchange;
  }

  private receive(message: ServerMessage): void {
    if (message.type === "error") {
      const refusal = new Refusal(message.code, message.text);
      if (message.fatal) this.end(refusal);
      else if (this.exchange) this.takeExchange()?.reject(refusal);
      else this.listener.warned(refusal);
      return;
    }
    if (message.type === "probe") this.wire.send({ type: "echo", stamp: message.stamp });
    this.listener.received(message);
    if (this.exchange?.isAnswer(message)) this.takeExchange()?.resolve();
  }
}
