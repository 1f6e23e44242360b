import type { BackgroundApi } from './background.ts';
import { type Caller, caller, NoAnswerError } from './messages.ts';

const ATTEMPTS = 3;

const call = caller<BackgroundApi>('background');

/** The browser may stop the background in the middle of a call. Calling again starts it again. */
export const callBackground: Caller<BackgroundApi> = async (method, ...parameters) => {
  for (let attempt = 1; ; attempt++) {
    try {
      return await call(method, ...parameters);
    } catch (error) {
      if (!(error instanceof NoAnswerError) || attempt === ATTEMPTS) throw error;
      await new Promise((resolve) => setTimeout(resolve, 50 * attempt));
    }
  }
};
