import express from "express";

interface Order {
  lines: { price: number; count: number }[];
  coupon: string;
}

const coupons = new Map([["HALF", 0.5]]);

function totalOf(order: Order): number {
  const subtotal = order.lines.reduce((sum, line) => sum + line.price * line.count, 0);
  let discount = coupons.get(order.coupon) ?? 0;
  return subtotal * (1 - discount);
}

const server = express()
  .use(express.json(), express.static("public"))
  .post("/quote", (request, response) => {
    response.json({ total: totalOf(request.body) });
  })
  .listen(0, "127.0.0.1", () => console.log(`http://127.0.0.1:${server.address().port}/`));
