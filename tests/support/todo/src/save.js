const began = Date.now();

export async function save(todos) {
  const response = await fetch(`index.html?todos=${todos}&since=${began}`);
  const outcome = response.ok ? "saved" : "lost";
  return `${todos.length} ${outcome}`;
}
