import { Socket, followVisibility } from "./socket.js";
import { Viewer } from "./viewer.js";

const viewer = new Viewer((message) => stream.send(message));
const stream = Socket.here({ pacing: "ack", viewer: 1 }, (message) => viewer.receive(message));
document.body.append(viewer.element);
followVisibility((isVisible) => {
  viewer.liveness.reconnecting(isVisible);
  if (isVisible) stream.open();
  else stream.close();
});
