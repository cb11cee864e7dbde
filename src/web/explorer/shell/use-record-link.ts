import { linkTo } from './link';
import { useRouter } from './router';

/** The link to a record keeps the History view's filters. */
export function useRecordLink(): (id: string) => string {
  const params = Object.fromEntries(new URLSearchParams(useRouter().searches.history));
  return (record) => linkTo('history', { ...params, record });
}
