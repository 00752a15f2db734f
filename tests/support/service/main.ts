import { order, receipts, refund, spin } from "./prices.ts";

const timer = setInterval(() => {}, 1000);
const first: number = order(1);
Object.assign(globalThis, { shop: { order, receipts, refund, spin, first, stop: () => clearInterval(timer) } });
