// What every request passes through. On Node, building a whole `Request` or `Response` with its streams costs a
// quarter of a request's time, and Hono's middleware does that, so it is kept for the requests that need it.
import type { MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { cors } from 'hono/cors';
import { deny } from '../refusals.js';

const LOOPBACK_ORIGIN = /^https?:\/\/(localhost|127\.0\.0\.1|\[::1\])(:\d+)?$/;
const PREFLIGHT_SECONDS = 7200;

/** Lets the allowed origins read each answer, and nobody cache it. */
export function setHeaders(origins: string[] | undefined): MiddlewareHandler {
  const isAllowed = (origin: string) =>
    origins ? origins.includes('*') || origins.includes(origin) : LOOPBACK_ORIGIN.test(origin);
  const preflight = cors({
    origin: (origin) => (isAllowed(origin) ? origin : null),
    allowHeaders: ['authorization', 'content-type'],
    maxAge: PREFLIGHT_SECONDS,
  });
  return (c, next) => {
    if (c.req.method === 'OPTIONS') return preflight(c, next);
    const origin = c.req.header('origin');
    if (origin && isAllowed(origin)) {
      c.header('access-control-allow-origin', origin);
      c.header('access-control-expose-headers', 'retry-after');
    }
    c.header('vary', 'Origin');
    c.header('cache-control', 'no-store');
    c.header('x-content-type-options', 'nosniff');
    return next();
  };
}

export function limitBodies(maxSize: number): MiddlewareHandler {
  const limit = bodyLimit({ maxSize, onError: () => deny('too-large') });
  return (c, next) => {
    const isDeclaredSmall = Number(c.req.header('content-length')) <= maxSize && !c.req.header('transfer-encoding');
    return c.req.method === 'GET' || isDeclaredSmall ? next() : limit(c, next);
  };
}
