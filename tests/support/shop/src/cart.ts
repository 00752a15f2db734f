export interface Item {
  name: string;
  price?: { amount: number };
}

export function total(items: Item[]): number {
  let sum = 0;
  for (const item of items) {
    sum += item.price!.amount;
  }
  return sum;
}

export function refund(amount: number): string {
  const fee = amount * 0.1;
  return `Refunded ${amount - fee}`;
}

export function spin(milliseconds: number): number {
  let turns = 0;
  for (const end = Date.now() + milliseconds; Date.now() < end; ) turns++;
  return turns;
}
