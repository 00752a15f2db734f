import { Component, type ReactNode } from "react";
import { createRoot } from "react-dom/client";
import Counter from "./counter";

class Boundary extends Component<{ children: ReactNode }> {
  state = { failed: false };
  static getDerivedStateFromError = () => ({ failed: true });
  render() {
    return this.state.failed ? "Sorry" : this.props.children;
  }
}

createRoot(document.querySelector("main")!).render(<Boundary><Counter /></Boundary>);
