export interface Line {
  name: string;
  price: number;
  count: number;
}

export class Receipt {
  constructor(public total: number) {}
}

export function totalOf(lines: Line[]): number {
  let sum: number = 0;
  for (const line of lines) {
    sum += line.price * line.count;
  }
  if (sum < 0) {
    throw new RangeError("negative total");
  }
  return sum;
}

export function refund(receipt: Receipt): number {
  const amount: number = -receipt.total;
  return amount;
}

export function spin(rounds: number): number {
  let value: number = 0;
  for (let round = 0; round < rounds; round++) value = (value * 31 + round) % 1009;
  return value;
}

export const receipts: Receipt[] = [];

export function order(count: number): number {
  const total: number = totalOf([{ name: "tea", price: 4, count }]);
  receipts.push(new Receipt(total));
  console.log("ordered", { total });
  return total;
}
