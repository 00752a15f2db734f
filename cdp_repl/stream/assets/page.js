import { Socket, followVisibility } from "./socket.js";
import { Viewer } from "./viewer.js";

const viewer = new Viewer((message) => stream.send(message));
const stream = Socket.here({ pacing: "ack" }, (message) => viewer.receive(message));
document.body.append(viewer.element);
followVisibility((isVisible) => (isVisible ? stream.open() : stream.close()));
