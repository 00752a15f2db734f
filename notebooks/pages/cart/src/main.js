import { total } from "./cart.js";

const items = [
  { name: "Sencha", price: 8, count: 2 },
  { name: "Assam", price: 4, count: 1 },
];

function checkOut(event) {
  event.preventDefault();
  const { shipping, coupon } = event.target.elements;
  const amount = total(items, shipping.value, coupon.value);
  document.querySelector("#total").textContent = `To pay: ${amount}`;
}

document.querySelector("form").addEventListener("submit", checkOut);
