import { icon, make } from "../../stream/assets/dom.js";
import { Socket, followVisibility } from "../../stream/assets/socket.js";
import { Questions } from "./questions.js";
import { Session } from "./session.js";
import { SessionList } from "./session_list.js";

const sessions = new SessionList((row, actions) => new Session(row, actions), show);
const cards = make("nav", { ariaLabel: "Sessions" });
const count = make("span.count");
const main = make("main");
const questions = new Questions();
const listing = Socket.here({}, (message) => {
  questions.update(message.sessions ?? []);
  if (message.type === "sessions") sessions.update(message.sessions);
  else if (message.type === "closed") {
    sessions.disconnect();
    cards.replaceChildren();
    explain("The dashboard has stopped", "Start it again, and open the new address.", [
      "cdp-repl dashboard start",
    ]);
  }
});

function explain(heading, text, lines) {
  if (main.querySelector(".empty h1")?.textContent === heading) return;
  const examples = lines.map((line) => make("code", {}, line));
  main.replaceChildren(make("div.empty", {}, make("h1", {}, heading), make("p", {}, text), ...examples));
}

function show() {
  const { all, chosen, wanted } = sessions;
  const shown = all.map((each) => each.card);
  const isSame = shown.length === cards.children.length && shown.every((card) => card.isConnected);
  if (!isSame) cards.replaceChildren(...shown);
  count.textContent = all.filter((each) => !each.hasStopped).length || "";
  if (chosen) {
    if (!chosen.workspace.isConnected) main.replaceChildren(chosen.workspace);
  } else if (wanted) explain(`${wanted} is not running`, "It appears here when it starts.", []);
  else if (all.length) explain("No session is chosen", "Choose one from the list.", []);
  else {
    explain("No session is running", "Start one in a shell, or open a notebook's kernel to it.", [
      "cdp-repl open example.com",
      "%cdp bridge start",
    ]);
  }
}

const brand = make("header", {}, make("span.logo", {}, icon("prompt")), "cdp_repl");
document.body.classList.add("cdp-theme");
document.body.append(make("aside", {}, brand, make("h2", {}, "Sessions", count), cards), main, questions.element);
followVisibility((isVisible) => {
  if (isVisible) return listing.open();
  listing.close();
  sessions.disconnect();
});
