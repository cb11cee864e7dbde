/** What a tab holds, as the text of its editors. */
export interface Operation {
  query: string;
  variables: string;
}
