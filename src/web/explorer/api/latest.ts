/** A query's data, or while it loads the data before, so that the page does not flicker. */
export function latest<Data>(query: {
  loading: boolean;
  data?: Data;
  previousData?: Data;
}): Data | undefined {
  return query.loading ? (query.data ?? query.previousData) : query.data;
}
