import { linkTo } from './link';
import { useRoute } from './route';

/** Links to a record by its id. History keeps its filters, and so its list and its place. */
export function useRecordLink(): (id: string) => string {
  const params = Object.fromEntries(new URLSearchParams(useRoute().searches.history));
  return (record) => linkTo('history', { ...params, record });
}
