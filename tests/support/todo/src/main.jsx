import { useState } from "react";
import { createRoot } from "react-dom/client";

function Todo({ title, onDone }) {
  const label = title.toUpperCase();
  return <li onClick={() => onDone(title)}>{label}</li>;
}

function App() {
  const [todos, setTodos] = useState(["tea"]);
  const [status, setStatus] = useState("");
  function addTodo() {
    const longer = [...todos, `task ${todos.length}`];
    setTodos(longer);
    setStatus("added");
  }
  async function saveTodos() {
    const { save } = await import("./save.js");
    const outcome = await save(todos);
    setStatus(outcome);
  }
  function countLetters() {
    const worker = new Worker("count.js", { type: "module" });
    worker.onmessage = ({ data }) => setStatus(`${data} letters`);
    worker.postMessage(todos);
  }
  const finish = (title) => setTodos(todos.filter((each) => each !== title));
  return (
    <main>
      <button id="add" onClick={addTodo}>Add</button>
      <button id="save" onClick={saveTodos}>Save</button>
      <button id="count" onClick={countLetters}>Count</button>
      <ul>{todos.map((title) => <Todo key={title} title={title} onDone={finish} />)}</ul>
      <p>{status}</p>
    </main>
  );
}

createRoot(document.querySelector("#root")).render(<App />);
