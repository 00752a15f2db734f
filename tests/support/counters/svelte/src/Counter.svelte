<script>
  let { step, unit = "kg" } = $props();
  let n = $state(1);
  let cart = $state({ items: ["tea"] });
  let double = $derived(n * 2);
  let unread = $derived(n * 3);

  function add() {
    console.log("first", n);
    n += step;
    cart.items.push("oak");
  }
</script>

<b>first {n} {double} {unit}</b>
<button id="more" onclick={add}>More</button>

<style>
  b { color: teal; }
</style>
