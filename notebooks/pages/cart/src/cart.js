const COUPONS = { SPRING: 0.1 };

export function total(items, shipping, coupon) {
  let sum = 0;
  for (const item of items) {
    sum += item.price * item.count;
  }
  if (coupon in COUPONS) {
    sum -= sum * COUPONS[coupon];
  }
  return sum + shipping;
}
