export { createApp } from './app.ts';
export { clientSignal, eventStreams, type EventStream } from './event-stream.ts';
export { bodyTooLarge, jsonBodyBytes, jsonReader, refuseEndlessBody } from './json-body.ts';
export { logFeeds, type LogFeeds } from './log-feeds.ts';
export { markup, sendPage, type HtmlPage, type Markup } from './page.ts';
export { authenticate, authenticateToken, callOf, surfaceOf } from './request.ts';
export { sendJson } from './respond.ts';
export { listen, readAddress, serverFor, type Address } from './server.ts';
export { listenForProbes } from './probes.ts';
