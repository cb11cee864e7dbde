import { linkTo } from './link';
import { useRouter } from './router';

/** Links to a record by its id. History keeps its filters, and so its list and its place. */
export function useRecordLink(): (id: string) => string {
  const params = Object.fromEntries(new URLSearchParams(useRouter().searches.history));
  return (record) => linkTo('history', { ...params, record });
}
