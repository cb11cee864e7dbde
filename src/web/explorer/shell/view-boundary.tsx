import { Component, type ReactNode } from 'react';
import { forgetAttempts } from '../api/questions';
import type { View } from './link';

interface Props {
  readonly view: View;
  readonly search: string;
  readonly children: ReactNode;
}

interface State {
  readonly error?: string;
}

/** This error boundary keeps an exception in one view from blanking the whole page. */
export class ViewBoundary extends Component<Props, State> {
  override state: State = {};

  static getDerivedStateFromError(error: unknown): State {
    return { error: String(error) };
  }

  override componentDidUpdate(before: Props, { error }: State): void {
    if (error && before.search !== this.props.search) this.setState({ error: undefined });
  }

  /** The cached answers are dropped, since one of them may have caused the error. */
  private readonly startAgain = (): void => {
    forgetAttempts(() => true);
    this.setState({ error: undefined });
  };

  override render(): ReactNode {
    if (this.state.error === undefined) return this.props.children;
    return (
      <p role="alert" className="notice bad">
        This view has failed. {this.state.error}{' '}
        <a href={`#${this.props.view}`} onClick={this.startAgain}>
          Start again
        </a>
      </p>
    );
  }
}
