import { type Browser, browser } from 'wxt/browser';
import { attempt, ClipError, type Result, unwrap } from '../clip/failure.ts';

type Method = (...parameters: never[]) => unknown;

type Answer<Of> = Of extends (...parameters: never[]) => infer Value ? Awaited<Value> : never;

/** An API as another context sees it. */
export type Caller<Api extends Record<keyof Api, Method>> = <Name extends keyof Api & string>(
  method: Name,
  ...parameters: Parameters<Api[Name]>
) => Promise<Answer<Api[Name]>>;

/** `pages` is the little that the background lets a script in a web page ask of it. */
type Service = 'background' | 'host' | 'tab' | 'pages';

interface Message {
  service: Service;
  method: string;
  parameters: never[];
}

/** In Firefox the background and the host are one page, and a page does not get its own messages. */
const servedHere = new Map<Service, Record<string, Method>>();

export function serve(service: Exclude<Service, 'pages'>, api: Record<string, Method>): void {
  servedHere.set(service, api);
  listen(service, (sender) => (sender.url?.startsWith(browser.runtime.getURL('/')) === false ? undefined : api));
}

/** Serves the scripts in web pages. Each is given an API for its own tab. */
export function servePages(apiFor: (tab: Browser.tabs.Tab) => Record<string, Method>): void {
  listen('pages', ({ tab }) => tab && apiFor(tab));
}

function listen(
  service: Service,
  apiFor: (sender: Browser.runtime.MessageSender) => Record<string, Method> | undefined,
): void {
  browser.runtime.onMessage.addListener((message: Message, sender, respond) => {
    const api = message.service === service ? apiFor(sender) : undefined;
    if (!api) return false;
    void answer(api, message).then(respond);
    return true;
  });
}

async function answer(api: Record<string, Method>, { method, parameters }: Message): Promise<Result<unknown>> {
  return attempt(() => api[method]?.(...parameters));
}

/** Thrown when nothing answers: the other context is not there, or went away before it had finished. */
export class NoAnswerError extends ClipError {
  constructor(detail: string) {
    super('unexpected', detail);
  }
}

export function caller<Api extends Record<keyof Api, Method>>(service: Service, tabId?: number): Caller<Api> {
  const send = async (message: Message): Promise<Result<unknown> | undefined> => {
    const local = servedHere.get(service);
    if (local) return answer(local, message);
    return tabId === undefined
      ? browser.runtime.sendMessage(message)
      : browser.tabs.sendMessage(tabId, message, { frameId: 0 });
  };
  const call = async (method: string, ...parameters: never[]): Promise<unknown> => {
    const result = await send({ service, method, parameters }).catch((error: unknown) => {
      throw new NoAnswerError(String(error));
    });
    if (!result) throw new NoAnswerError(`No answer from the ${service}`);
    return unwrap(result);
  };
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- both ends are compiled against the same Api
  return call as Caller<Api>;
}
