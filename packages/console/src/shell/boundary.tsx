import { Component, type ReactNode } from 'react';
import { Failure } from '../ui/states.tsx';

/** Catches a page that fails to load, as happens when the server was upgraded while the tab was open. */
export class Boundary extends Component<{ children: ReactNode }> {
  override state = { failed: false };

  static getDerivedStateFromError(): { failed: boolean } {
    return { failed: true };
  }

  override render(): ReactNode {
    if (!this.state.failed) return this.props.children;
    return <Failure error={{ detail: 'This page could not be shown.' }} retry={() => location.reload()} />;
  }
}
