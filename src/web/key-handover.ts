// A new browser tab starts with empty session storage, and a key must never be put in a link. So a
// playground that opens in a new tab asks for the key, and the explorer that opened it answers.
import { KEY_NAME } from './saved-key';
import { serverUrl } from './server-url';

type Message = { readonly type: 'ask' } | { readonly type: 'key'; readonly key: string };

/** The three ways to follow a link: a click, the middle button, and the link's menu. */
const FOLLOWING = ['click', 'auxclick', 'contextmenu'];

/** Answers once for each link followed, so that another tab, with another key, stays silent. */
export function offerKey(currentKey: () => string | null): void {
  let isExpected = false;
  for (const type of FOLLOWING) {
    document.addEventListener(type, ({ target }) => {
      const link = target instanceof Element ? target.closest('a') : null;
      if (link?.href.split('#')[0] === serverUrl('graphql')) isExpected = true;
    });
  }

  const channel = new BroadcastChannel(KEY_NAME);
  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data.type !== 'ask' || !isExpected) return;
    isExpected = false;
    const key = currentKey();
    if (key !== null) channel.postMessage({ type: 'key', key } satisfies Message);
  };
}

/** Stays pending if no explorer opened this page. */
export function askForKey(): Promise<string> {
  const channel = new BroadcastChannel(KEY_NAME);
  channel.postMessage({ type: 'ask' } satisfies Message);
  return new Promise((resolve) => {
    channel.onmessage = ({ data }: MessageEvent<Message>) => {
      if (data.type === 'key') resolve(data.key);
      // Otherwise a later playground is asking, and the next answer is not for this one.
      channel.close();
    };
  });
}
