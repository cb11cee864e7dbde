import { linkTo } from './link';
import { useRouter } from './router';

/** Links to a record by its id. The History view keeps its filters, list and scroll position. */
export function useRecordLink(): (id: string) => string {
  const params = Object.fromEntries(new URLSearchParams(useRouter().searches.history));
  return (record) => linkTo('history', { ...params, record });
}
