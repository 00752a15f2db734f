"use client";
import { useState } from "react";

function twice(n: number): number {
  const total = n * 2;
  console.log("first", total);
  return total;
}

export default function Counter() {
  const [count, setCount] = useState(1);
  if (count < 0) throw new Error("Below zero");
  return (
    <p>
      <b>first {count}</b>
      <button id="more" onClick={() => setCount(twice(count))}>More</button>
      <button id="less" onClick={() => setCount(-1)}>Less</button>
      <button id="fail" onClick={() => JSON.parse("{")}>Fail</button>
    </p>
  );
}
