self.onmessage = function count({ data: titles }) {
  let letters = 0;
  for (const title of titles) letters += title.length;
  self.postMessage(letters);
};
