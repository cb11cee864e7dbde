import { linkTo } from './link';
import { useRouter } from './router';

/** Returns a function that links to a record by its id, keeping the History view's filters. */
export function useRecordLink(): (id: string) => string {
  const params = Object.fromEntries(new URLSearchParams(useRouter().searches.history));
  return (record) => linkTo('history', { ...params, record });
}
