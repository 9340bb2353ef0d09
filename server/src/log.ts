/** Takes one line. */
export type Log = (line: string) => void;

const MAX_LINE_LENGTH = 500;
/** As long as a token, a ticket or a key. No word is. */
const OPAQUE = /[\w.+=-]{32,}/g;
const LINE_BREAKING = /[\p{Cc}\p{Zl}\p{Zp}]+/gu;

/** Whatever a request has put into a message, it stays one line and gives no secret away. */
export function safeLog(write: Log, now: () => number): Log {
  return (message) => {
    const line = message.replace(OPAQUE, '…').replace(LINE_BREAKING, ' ').slice(0, MAX_LINE_LENGTH);
    write(`${new Date(now()).toISOString()} ${line}`);
  };
}
