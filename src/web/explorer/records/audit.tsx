import type { ReactElement } from 'react';
import { Checkpoint } from './checkpoint';
import { Verification } from './verification';

export function Audit(): ReactElement {
  return (
    <section className="card stack" aria-label="Audit">
      <h2>Audit</h2>
      <Verification />
      <Checkpoint />
    </section>
  );
}
