import { Column, Entity, Index, PrimaryColumn } from 'typeorm';
import type { Entry, ReplayOutcome, RequestNames, Status } from '../format/record.js';
import { DIGEST, OPTIONAL_TEXT, TIME } from './columns.js';

@Entity('computation')
@Index('computation_id', ['id'], { unique: true })
@Index('computation_created_at', ['createdAt', 'sequence'])
@Index('computation_request_id', ['requestId', 'sequence'])
@Index('computation_input_hash', ['inputHash', 'sequence'])
@Index('computation_caller', ['caller', 'sequence'], { where: '"caller" IS NOT NULL' })
@Index('computation_replay_of', ['replayOf', 'sequence'], { where: '"replayOf" IS NOT NULL' })
export class Computation implements Entry, RequestNames {
  @PrimaryColumn('integer') sequence!: number;
  @Column('integer') version!: Entry['version'];
  @Column('text') id!: string;
  @Column(TIME) createdAt!: number;
  @Column('text') kind!: string;
  @Column('text') status!: Status;
  @Column('double precision') durationMs!: number;
  @Column('text') solverVersion!: string;
  @Column('text') responseKey!: string;
  @Column(OPTIONAL_TEXT) replayOf!: string | null;
  @Column(OPTIONAL_TEXT) replayOutcome!: ReplayOutcome | null;
  @Column(OPTIONAL_TEXT) caller!: string | null;
  @Column('text') inputSummary!: string;
  @Column(OPTIONAL_TEXT) summary!: string | null;

  @Column(DIGEST) inputHash!: string;
  @Column(DIGEST) outcomeHash!: string;
  @Column(DIGEST) requestHash!: string;
  @Column(DIGEST) previousHash!: string;
  @Column(DIGEST) hash!: string;

  @Column('text') requestId!: string;
  @Column(OPTIONAL_TEXT) operationName!: string | null;
  @Column(OPTIONAL_TEXT) clientName!: string | null;

  // Each of these is a StoredText: canonical JSON, or a reference to a Payload.
  @Column('text') document!: string;
  @Column('text') variables!: string;
  @Column('text') input!: string;
  @Column('text') outcome!: string;
}
