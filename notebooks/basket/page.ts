import { createPinia, defineStore } from "pinia";
import { createApp } from "vue";

const useBasket = defineStore("basket", {
  state: () => ({
    lines: [
      { name: "Assam", price: 4, count: 1 },
      { name: "Sencha", price: 6, count: 2 },
    ],
    coupon: "",
    total: null as number | null,
  }),
  getters: {
    subtotal: (state) => state.lines.reduce((sum, line) => sum + line.price * line.count, 0),
  },
  actions: {
    add(name: string) {
      this.lines.find((line) => line.name === name)!.count++;
    },
    async getQuote() {
      const order = { lines: this.lines, coupon: this.coupon };
      const response = await fetch("/quote", {
        method: "POST",
        headers: { "Content-Type": "application/json" },
        body: JSON.stringify(order),
      });
      this.total = (await response.json()).total;
    },
  },
});

createApp({ setup: () => ({ basket: useBasket() }) })
  .use(createPinia())
  .mount("#app");
