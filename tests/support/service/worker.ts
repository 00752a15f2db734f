import { order, receipts, refund, spin } from "./prices.ts";

const first: number = order(1);
Object.assign(globalThis, { shop: { order, receipts, refund, spin, first } });

export default {
  fetch: (request: Request) => new Response(`${order(Number(new URL(request.url).searchParams.get("count")))}`),
};
