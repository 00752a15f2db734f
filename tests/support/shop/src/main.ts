import { type Item, refund, spin, total } from "./cart";

const items: Item[] = [{ name: "Oak 🌳", price: { amount: 12 } }];

function showTotal(): void {
  const amount = total(items);
  console.log("total", amount);
  document.querySelector(".total")!.textContent = String(amount);
}

document.querySelector("#total")!.addEventListener("click", showTotal);
document.querySelector("#broken")!.addEventListener("click", () => {
  items.push({ name: "Elm" });
  showTotal();
});
Object.assign(window, { shop: { refund, spin, total } });
