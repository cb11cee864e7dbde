import type { TestProject } from 'vitest/node';
import { startCluster } from '../support/cluster.js';

export default async function setup(project: TestProject) {
  const cluster = await startCluster();
  project.provide('postgresUrl', cluster.url);
  return cluster.destroy;
}
